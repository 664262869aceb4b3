import { afterEach, expect, test, vi } from "vitest";
import { tryAgain } from "./ask.ts";
import { downloadCore } from "./download.ts";

afterEach(() => void vi.unstubAllGlobals());

test("Try again does not wait for a download that hangs, and starts none once it is over", async () => {
  const hang = (_: string, { signal }: { signal: AbortSignal }) =>
    new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  const fetch = vi.fn().mockImplementationOnce(hang).mockResolvedValueOnce(new Response("wasm"));
  vi.stubGlobal("fetch", fetch);
  const download = downloadCore(() => {});
  tryAgain();
  expect(new TextDecoder().decode(await download)).toBe("wasm");
  tryAgain();
  expect(fetch).toHaveBeenCalledTimes(2);
});
