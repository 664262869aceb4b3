import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { sides } from "../game/position.ts";
import { positionOf } from "./core.ts";

const core = await loadCore();
const root = new URL("../../../", import.meta.url);
const folder = mkdtempSync(join(tmpdir(), "scrapline-"));
const native = join(folder, "scrapline");
const patience = 300_000;
const run = (...args: string[]) => execFileSync(native, args, { cwd: root, encoding: "utf8" });

beforeAll(() => void execFileSync("go", ["build", "-o", native, "./cmd/scrapline"], { cwd: root }), patience);
afterAll(() => rmSync(folder, { recursive: true }));

test("the wasm and the native build give the same evaluation", { timeout: patience }, async () => {
  for (const turn of ["1", "6", "12", "18"]) {
    const input = run("convert", "testdata/replays/site-shape.json", "--turn", turn, "--format", "link").trim();
    const { position } = await core.read(input);
    for (const side of sides) {
      const want = JSON.parse(run("evaluate", input, "--side", side, "--commands", "WAIT", "--json"));
      expect(await core.call("evaluate", { side, commands: "WAIT", recyclers: true }, position)).toEqual(want);
    }
  }
});

test("turn by turn, the wasm gives the native build's review", { timeout: patience }, async () => {
  run("arena", "greedy", "mcts", "--games", "1", "--seed", "25", "--effort", "1", "--save", folder);
  const file = join(folder, "seed25-blue.json");
  const { outputs } = JSON.parse(readFileSync(file, "utf8"));
  const { turns } = JSON.parse(run("review", file, "--json")).games[0];
  expect(turns.length).toBeGreaterThan(20);
  let { position } = await core.read("25");
  for (const [i, want] of turns.entries()) {
    const commands = { blue: outputs[0][i], red: outputs[1][i] };
    expect(await core.call("reviewTurn", { commands }, position)).toEqual(want);
    position = positionOf((await core.call("step", commands, position)).frame.position);
  }
});
