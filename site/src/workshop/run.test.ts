import { describe, expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { loadSandbox } from "../../build/node-sandbox.ts";
import { botFileOf, scriptsUpTo, sourceOf } from "../mybot/sources.ts";
import { type Code, type ExerciseName, exerciseNames, noCode } from "../work/code.ts";
import { boardCount, boardsFor, firstBoard } from "./boards.ts";
import { check, tryBot, tryExercise } from "./run.ts";

const [core, sandbox] = await Promise.all([loadCore(), loadSandbox()]);
const job = { stopped: new AbortController().signal, report() {} };
const model = (exercise: ExerciseName) => sourceOf(exercise, "model", "en");
const programOf = (exercise: ExerciseName, texts: Code["texts"]) => ({
  exercise,
  scripts: scriptsUpTo({ ...noCode, texts }, exercise, "en"),
});
const checked = (exercise: ExerciseName, texts: Code["texts"]) => check(core, sandbox, programOf(exercise, texts), job);

function altered(exercise: ExerciseName, from: string, to: string): string {
  expect(model(exercise)).toContain(from);
  return model(exercise).replace(from, to);
}

describe.each(exerciseNames)("%s", (exercise) => {
  test("the starter runs, and fails Check on a small board", async () => {
    const { failed } = await checked(exercise, {});
    expect(failed?.trouble).toBeUndefined();
    expect(failed?.flaws.length).toBeGreaterThan(0);
    expect(failed?.position.tiles.length).toBeLessThanOrEqual(40);
  });

  test("the model answer passes", async () => {
    const { failed, tallies } = await checked(exercise, { [exercise]: model(exercise) });
    expect(failed?.trouble ?? failed?.flaws).toBeUndefined();
    const [yours, nearest, , best] = tallies ?? [];
    if (!yours || !nearest || !best) return;
    expect(yours.secured).toBeGreaterThan(exercise === "nearest" ? 0.9 * nearest.secured : nearest.secured);
    expect(yours.secured).toBeLessThanOrEqual(best.secured);
  });

  test("the languages differ only in their comments", () => {
    for (const version of ["starter", "model"] as const) {
      const [en = "", ja = ""] = (["en", "ja"] as const).map((language) => sourceOf(exercise, version, language));
      expect(ja).toMatch(/\/\/ .*[ぁ-ん]/);
      expect(ja.replace(/^ *\/\/ .*\n/gm, "")).toBe(en.replace(/^ *\/\/ .*\n/gm, ""));
    }
  });
});

test("there are dozens of boards, the smallest first, and the core takes them as they are", async () => {
  const boards = await boardsFor(core, "turn");
  const areas = boards.map(({ tiles }) => tiles.length);
  expect([boards.length, areas]).toEqual([boardCount, areas.toSorted((a, b) => a - b)]);
  expect(await core.call("check", {}, boards)).toBe(true);
});

test.each<[ExerciseName, string, string, object]>([
  ["distances", "turn: 1 }", "turn: 0 }", { kind: "distance" }],
  ["distances", " && !tile.recycler", "", { kind: "distance", right: "Infinity" }],
  ["distances", "=== owner", '=== "me"', { kind: "distance", side: "red" }],
  ["grass", "next.scrap >= tile.scrap", "next.scrap > tile.scrap", { kind: "grass", yours: "Infinity" }],
  ["grass", "turn < grassTurn", "turn <= grassTurn", { kind: "distance" }],
  ["points", "<= 2", "<= 3", { kind: "noPoint" }],
  ["points", "- 1 :", ":", { kind: "deadline" }],
  ["nearest", "<= deadline", "<= deadline + 1", { kind: "miss", miss: { reason: "late" } }],
  ["nearest", "<= deadline", "< deadline", { kind: "open" }],
  ["nearest", "points.length === 0", "true", { kind: "miss" }],
  ["chains", "route.arrival[tile.index]", "0", { kind: "miss", miss: { reason: "late" } }],
  ["spawns", " && matter >= 10", "", { kind: "miss", miss: { reason: "noMatter" } }],
  ["turn", "`MOVE 1", "`move 1", { kind: "bad" }],
  ["turn", "matter >= 10 && edge", "matter >= 0 && edge", { kind: "skipped", skip: { reason: "noMatter" } }],
])("Check finds the mistake in %s of %j for %j", async (exercise, from, to, flaw) => {
  const { failed } = await checked(exercise, { [exercise]: altered(exercise, from, to) });
  expect(failed?.flaws[0]).toMatchObject(flaw);
});

test.each(["spawns", "search"] as const)("%s opens on a board that its starter gets wrong", async (exercise) => {
  const board = firstBoard(exercise, (await core.read("25")).position);
  const flawsOf = async (texts: Code["texts"]) =>
    (await tryExercise(core, sandbox, programOf(exercise, texts), board)).flaws;
  expect(await flawsOf({})).not.toEqual([]);
  expect(await flawsOf({ [exercise]: model(exercise) })).toEqual([]);
});

test.each<Code["texts"]>([
  { distances: altered("distances", "function isOpen(tile, turn) {", "const isOpen = (tile, turn) => {") },
  { grass: altered("grass", "function isOpen(tile, turn) {", "let isOpen = function (tile, turn) {") },
  { distances: model("distances").replaceAll("spread", "wave") },
  {
    distances: `const N = 1;\n${altered("distances", "] + 1", "] + N")}`,
    points: `const { N } = { N: 2 };\n${altered("points", "<= 2", "<= ({ N }).N")}`,
  },
])("right steps do not trip later ones, apart or as one file: %#", async (texts) => {
  const board = firstBoard("grass", (await core.read("25")).position);
  for (const exercise of ["grass", "points", "chains"] as const) {
    const program = programOf(exercise, { [exercise]: model(exercise), ...texts });
    const { trouble, flaws } = await tryExercise(core, sandbox, program, board);
    expect([trouble, flaws]).toEqual([undefined, []]);
  }
  const played = (texts: Code["texts"]) => tryBot(core, sandbox, botFileOf({ ...noCode, texts }, "en"), board);
  expect(await played(texts)).toEqual(await played({}));
});

test("an exercise runs on the user's earlier ones, and an error names the exercise and line that it is on", async () => {
  const { position } = await core.read("25");
  const distances = `console.log("mine");\nfunction distances(board) {\n  return board.nothing.length;\n}`;
  const { trouble, log } = await tryExercise(core, sandbox, programOf("points", { distances }), position);
  expect([trouble?.kind, trouble?.at, log]).toEqual(["error", { part: "distances", line: 3 }, ["mine"]]);
});

test.each(exerciseNames)("whatever %s returns is judged or refused, and breaks nothing", async (exercise) => {
  const { position } = await core.read("8b1 8 8 8 8r1");
  const names = "distances grassTurn collisionPoints nearestRoutes chainRoutes spawnRoutes playTurn bestOf".split(" ");
  const values = [
    "undefined",
    "[null]",
    "[1, 'a', {}, NaN, []]",
    "[{ tile: { x: 99, y: 0 }, from: { x: 1e21, y: 0 }, points: [{ x: 0, y: 0 }] }]",
    "Array(900).fill({ tile: board.tiles[1], from: board.tiles[0], turn: 7, points: [board.tiles[4]] })",
  ];
  for (const value of values) {
    const text = `function manyAssignments() { return [] }\n${names.map((name) => `function ${name}(board) { return ${value} }`).join("\n")}`;
    const { trouble, flaws } = await tryExercise(core, sandbox, programOf(exercise, { [exercise]: text }), position);
    expect(trouble ?? flaws[0], value).toBeDefined();
  }
});
