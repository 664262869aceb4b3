import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { loadCore, wasmFile } from "../../build/node-core.ts";
import type { Frame } from "../game/game.ts";
import { sides } from "../game/position.ts";
import { examples } from "../playground/open/examples.ts";
import { levels, planTurn, resolveTurn } from "./play.ts";

const core = await loadCore();
const root = new URL("../../../", import.meta.url);
const folder = mkdtempSync(join(tmpdir(), "scrapline-"));
const native = join(folder, "scrapline");
const patience = 300_000;

beforeAll(() => void execFileSync("go", ["build", "-o", native, "./cmd/scrapline"], { cwd: root }), patience);
afterAll(() => rmSync(folder, { recursive: true }));

function positions(): string[] {
  const seeds = ["-9223372036854775808", "9223372036854775807", ...Array.from({ length: 20 }, (_, i) => String(i))];
  const referee = new URL("testdata/referee/analysis.jsonl.gz", root);
  const lines = gunzipSync(readFileSync(referee)).toString().trim().split("\n");
  return [
    ...Object.values(examples).map(({ text }) => text),
    ...seeds,
    ...lines.map((line) => JSON.parse(line).position),
  ];
}

test("the wasm and the native build give the same analysis", { timeout: patience }, async () => {
  for (const input of positions()) {
    const { position } = await core.read(input);
    for (const side of sides) {
      const flags = ["analyze", "-", "--json", "--side", side, "--distance-to", "2,1"];
      const want = JSON.parse(execFileSync(native, flags, { input, encoding: "utf8" }));
      const got = await core.analyze(position, { side, to: [2, 1], chainGraph: true });
      const steps = { chains: true, spawns: true, late: true };
      expect({ ...got, side, steps, version: expect.any(String) }).toEqual(want);
    }
  }
});

test.each(levels)(
  "%s plays the same in wasm as natively, given an effort and a seed",
  { timeout: patience },
  async (level) => {
    const bot = { level, effort: 3, seed: 7 };
    let frame: Frame = { position: (await core.read("seed=2")).position };
    let [input, output] = ["", ""];
    while (!frame.outcome && frame.position.turn <= 40) {
      const { position } = frame;
      const blue = (await planTurn(core, position, "blue", bot)).commands;
      const red = (await planTurn(core, position, "red", { level: "greedy", effort: 1 })).commands;
      const text = await core.write(position, "protocol", "");
      // Only the first turn has the size.
      input += input ? text.slice(text.indexOf("\n") + 1) : text;
      output += `${blue}\n`;
      ({ frame } = await resolveTurn(core, position, { blue, red }));
    }
    const flags = ["bot", ...Object.entries(bot).map(([flag, value]) => `--${flag}=${value}`)];
    expect(execFileSync(native, flags, { input, encoding: "utf8" })).toBe(output);
  },
);

test("the wasm is at most 2,000 kB gzipped", () => {
  expect(gzipSync(readFileSync(wasmFile)).length).toBeLessThanOrEqual(2_000_000);
});
