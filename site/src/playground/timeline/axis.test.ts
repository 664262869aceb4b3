import { expect, test } from "vitest";
import type { Judgement } from "../../engine/judgement.ts";
import { axisOf, indexNearest } from "./axis.ts";

const game = Array.from({ length: 60 }, (_, i) => ({ winChance: i < 12 ? 0.6 : 1, exact: i >= 12 }) as Judgement);

test("the turns that were open get most of the width, and every turn can be reached", () => {
  const axis = axisOf(61, game);
  expect([axis[0], axis.at(-1)]).toEqual([0, 1]);
  expect(axis[12]).toBeGreaterThan(0.6);
  expect(axis.map((share) => indexNearest(axis, share))).toEqual([...axis.keys()]);
  expect(axisOf(5, [])).toEqual([0, 0.25, 0.5, 0.75, 1]);
});
