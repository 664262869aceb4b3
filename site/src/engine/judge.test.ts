import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { sides } from "../game/position.ts";
import { openDocument } from "./play.ts";

const core = await loadCore();
const root = new URL("../../../", import.meta.url);
const folder = mkdtempSync(join(tmpdir(), "scrapline-"));
const native = join(folder, "scrapline");
const patience = 300_000;
const run = (...args: string[]) => execFileSync(native, args, { cwd: root, encoding: "utf8" });

beforeAll(() => void execFileSync("go", ["build", "-o", native, "./cmd/scrapline"], { cwd: root }), patience);
afterAll(() => rmSync(folder, { recursive: true }));

test("the wasm and the native build give the same evaluation", { timeout: patience }, async () => {
  for (const turn of ["1", "12"]) {
    const input = run("convert", "testdata/replays/site-shape.json", "--turn", turn, "--format", "link").trim();
    const { position } = await core.read(input);
    for (const side of sides) {
      const want = JSON.parse(run("evaluate", input, "--side", side, "--commands", "WAIT", "--effort", "2", "--json"));
      expect(await core.call("evaluate", { side, commands: "WAIT", recyclers: true, effort: 2 }, position)).toEqual(
        want,
      );
    }
  }
});

test("call by call, the wasm gives the native build's review", { timeout: patience }, async () => {
  run("arena", "greedy", "mcts", "--games", "1", "--seed", "25", "--effort", "1", "--save", folder);
  const file = join(folder, "seed25-blue.json");
  const { file: _, names, ...want } = JSON.parse(run("review", file, "--effort", "2", "--json")).games[0];
  expect(want.turns.length).toBeGreaterThan(20);
  const { frames } = (await openDocument(core, readFileSync(file))).game;
  const args = {
    effort: 2,
    commands: frames.flatMap(({ commands }) => commands ?? []),
    outcome: frames.at(-1)?.outcome,
  };
  const positions = frames.map(({ position }) => position);
  let got = await core.call("reviewMore", args, positions);
  while (got.progress < 1) got = await core.call("reviewMore", args, positions);
  expect(got.review).toEqual(want);
});
