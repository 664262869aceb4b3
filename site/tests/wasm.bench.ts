import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { wasmFile } from "../build/node-core.ts";
import { flatten } from "../src/game/flat.ts";
import { inRepository } from "./files.ts";
import { core, test } from "./playground.ts";
import { checkerboard, midGames } from "./positions.ts";
import { quantile } from "./timing.ts";

const rounds = 3;
const requests = 320;

function nativeMs(folder: string, benchmark: string): number {
  const flags = ["test", folder, "-run", "^$", "-bench", benchmark, "-benchtime", `${requests}x`];
  return (
    Number(execFileSync("go", flags, { cwd: inRepository(""), encoding: "utf8" }).match(/(\d+) ns\/op/)?.[1]) / 1e6
  );
}

/** Runs in the page's own worker, and gives it requests as the page would. */
function timeRequests({ positions, requests }: { positions: number[][]; requests: number }) {
  const request = JSON.stringify({ op: "analyze", args: { side: "blue" } });
  const payloads = positions.map((flat) => new Uint8Array(new Int32Array(flat).buffer));
  let answered = 0;
  globalThis.postMessage = ({ text }: { text?: string }) => {
    if (text?.startsWith('{"result"')) answered++;
  };
  const start = performance.now();
  for (let i = 0; i < requests; i++) {
    dispatchEvent(new MessageEvent("message", { data: { request, payload: payloads[i % payloads.length] } }));
  }
  return { ms: (performance.now() - start) / requests, answered };
}

for (const [name, boards] of Object.entries({ midgame: midGames, checkerboard: [checkerboard] })) {
  test(`the analysis in wasm and natively: ${name}`, async ({ app, page }) => {
    test.setTimeout(600_000);
    await app.open();
    const positions = await Promise.all(boards.map(async (board) => flatten((await core.read(board)).position)));
    const times: Record<"wasm" | "request" | "alone", number[]> = { wasm: [], request: [], alone: [] };
    for (let round = 0; round < rounds; round++) {
      const run = await page.workers()[0]?.evaluate(timeRequests, { positions, requests });
      expect(run?.answered).toBe(requests);
      times.wasm.push(run?.ms ?? NaN);
      times.request.push(nativeMs("./wasm/bridge", `Request/${name}`));
      times.alone.push(nativeMs("./core", `Analyze$/${name}`));
    }
    const wasm = quantile(times.wasm, 0.5);
    const against = (native: number) => `${native.toFixed(2)} (${(wasm / native).toFixed(2)} times)`;
    console.log(
      `${name}, ms: a request in wasm ${wasm.toFixed(2)}, natively ${against(quantile(times.request, 0.5))},`,
      `core.Analyze alone ${against(quantile(times.alone, 0.5))}`,
    );
  });
}

test("the size of the wasm and of embed.js", () => {
  for (const [name, file] of Object.entries({ wasm: wasmFile, "embed.js": inRepository("site/dist/embed.js") })) {
    const bytes = readFileSync(file);
    console.log(`${name}: ${bytes.length} bytes, ${gzipSync(bytes).length} gzipped`);
  }
});
