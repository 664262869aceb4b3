import { expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { appraise, usualModeOf, viewInMode } from "../exercise/attempt.ts";
import { exerciseFaults } from "../exercise/faults.ts";
import { wordAppraisal } from "../exercise/words.ts";
import { readView } from "../keys/view-keys.ts";
import { defaultView } from "../view/view.ts";
import { attributesOf, lessonOfTheme, type Puzzle, puzzleAfter, puzzleOfDay, puzzles } from "./puzzles.ts";

const core = await loadCore();

// core/internal/puzzles checks every answer, natively.
test.each(Object.keys(lessonOfTheme))(
  "the easiest and the hardest of %s are sound exercises",
  async (theme) => {
    const ofTheme = puzzles.filter((puzzle) => puzzle.theme === theme);
    const ends = ofTheme.filter((_, index) => index === 0 || index === ofTheme.length - 1);
    expect(ends).toHaveLength(2);
    for (const puzzle of ends) {
      const { view, problems } = readView(attributesOf(puzzle, "en"), defaultView);
      expect(problems).toEqual([]);
      const [mode, { position }] = [usualModeOf(view), await core.read(puzzle.board)];
      expect(mode).toBe(["race", "chain"].includes(theme) ? "assign" : "play");
      expect(await exerciseFaults(core, mode, { position, view: viewInMode(view, mode), orders: "" })).toEqual([]);
    }
  },
  60_000,
);

test("a day keeps its puzzle, and all come round before any comes again", () => {
  expect(puzzleOfDay(new Date(2027, 0, 1, 0, 0))).toBe(puzzleOfDay(new Date(2027, 0, 1, 23, 59)));
  const days = puzzles.map((_, day) => puzzleOfDay(new Date(2027, 0, 1 + day)));
  expect(new Set(days).size).toBe(puzzles.length);
});

test("solving each next puzzle meets them all, and the first forty never repeat a theme", () => {
  const met: Puzzle[] = [];
  for (let next = puzzles[0]; next && !met.includes(next); next = puzzleAfter(next, (each) => met.includes(each))) {
    met.push(next);
  }
  expect(met).toHaveLength(puzzles.length);
  expect(met.slice(0, 40).filter(({ theme }, index) => theme === met[index + 1]?.theme)).toEqual([]);
});

test("a wrong farm is told what it eats, or that it is not the richest", async () => {
  const { position } = await core.read("matter 20 10\n9b 4b 8b 2b 9 9r");
  const view = { ...defaultView, goal: { kind: "farm" } } as const;
  const told = async (orders: string) => {
    const appraisal = await appraise(core, view.goal, "play", { position, view, orders });
    return [appraisal.met, wordAppraisal(appraisal, "blue", "en").replace(/\s/g, " ")];
  };
  expect(await told("BUILD 1 0")).toEqual([true, "It brings 12 matter."]);
  expect(await told("BUILD 3 0")).toEqual([false, "It brings 6 matter. Another site brings more."]);
  expect(await told("BUILD 2 0")).toEqual([false, "It brings 14 matter. But it turns (1, 0) and (3, 0) to grass."]);
  expect(await told("BUILD 1 0;BUILD 3 0")).toEqual([false, "Build exactly one recycler."]);
});
