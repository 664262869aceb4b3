import { expect, test } from "vitest";
import { blankPosition } from "../game/position.ts";
import type { MatchGame } from "../mybot/match.ts";
import { levelAfter, opponents, rungWon } from "./ladder.ts";

const position = blankPosition({ width: 1, height: 1 });

/** So many games that My bot, as Red, ends with a lead. */
const games = (count: number, lead: number): MatchGame[] =>
  Array.from({ length: count }, (_, seed) => ({
    seed,
    side: "red",
    frames: [{ position, outcome: { ending: "countdown", scores: { blue: 9, red: 9 + lead } } }],
  }));

test("a whole match with more wins than losses beats its level", () => {
  expect(rungWon("level3", [...games(11, 1), ...games(9, -1)])).toBe(3);
  expect(rungWon("level3", [...games(1, 1), ...games(19, 0)])).toBe(3);
  expect(rungWon("best", games(20, 1))).toBe(8);
});

test("a tied match, a stopped one and one against a level off the ladder beat none", () => {
  expect(rungWon("level3", [...games(10, 1), ...games(10, -1)])).toBe(0);
  expect(rungWon("level3", games(19, 1))).toBe(0);
  expect(rungWon("greedy", games(20, 1))).toBe(0);
});

test("a newcomer meets level 1 first, and each win leads to the next", () => {
  expect([0, 3, 8].map(levelAfter)).toEqual(["level1", "level4", "level8"]);
  expect(opponents.slice(0, 2)).toEqual(["level1", "level2"]);
  expect(opponents.indexOf("greedy")).toBeGreaterThan(opponents.indexOf("level8"));
});
