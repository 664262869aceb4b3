import wasmSize from "virtual:wasm-size";
import { onTryAgain } from "./ask.ts";
import { Fault } from "./fault.ts";

/** A download that brings nothing for this long has hung. */
const patienceMs = 15_000;

const triedAgain = Symbol("tried again");

const serverFault = (message: string) => new Fault({ code: "download", message, args: { reached: "yes" } });

/** Not a constant, since a saved HTML file may be shown at an address that nothing can be relative to. */
export const coreAddress = (): string => new URL("./generated/core.wasm", import.meta.url).href;

/** Fetches the wasm, reporting the share that has arrived. */
export async function downloadCore(onProgress: (share: number) => void): Promise<ArrayBuffer> {
  const stopper = new AbortController();
  const giveUp = () => stopper.abort(serverFault("the server stopped sending"));
  let watchdog = setTimeout(giveUp, patienceMs);
  // A download that began after the one that failed may hang too, and Try again must not wait for it.
  const stopListening = onTryAgain(() => stopper.abort(triedAgain));
  let arrived = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      clearTimeout(watchdog);
      watchdog = setTimeout(giveUp, patienceMs);
      arrived += chunk.length;
      onProgress(Math.min(arrived / wasmSize, 1));
      controller.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(coreAddress(), { signal: stopper.signal });
    if (!response.ok || !response.body) throw serverFault(`HTTP ${response.status}`);
    return await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  } catch (error) {
    if (stopper.signal.reason === triedAgain) return downloadCore(onProgress);
    throw stopper.signal.reason ?? error;
  } finally {
    clearTimeout(watchdog);
    stopListening();
  }
}
