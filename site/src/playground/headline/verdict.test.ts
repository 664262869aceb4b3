import { expect, test } from "vitest";
import { loadCore } from "../../../build/node-core.ts";
import { evaluationOf } from "../../layers/evaluation.ts";
import { en } from "../../text/en.ts";
import { verdictOn } from "./verdict.ts";

const core = await loadCore();

async function headlines(board: string) {
  const { position } = await core.read(board);
  const settings = { side: "red" } as const;
  const findings = { position, settings, analysis: await core.analyze(position, settings) };
  const evaluation = await evaluationOf(core, position, { side: "red", quick: true });
  return { judged: verdictOn(findings, evaluation, en), unjudged: verdictOn(findings, null, en) };
}

test("a result that the core has proved is given as exact, with or without the bar", async () => {
  const exact = ["Sealed: Blue will win 6 to 3", "This result is exact."];
  expect(await headlines("8b1 8 8 8 8 8 . 8r 8r 8r1")).toEqual({ judged: exact, unjudged: exact });
});

test.each([
  ["the last turn", "turn 200\n8b1 8 8 8 8 8 . 8r 8r 8r1", "Red", "1 tile ahead"],
  ["the countdown", "matter 0 0\ncountdown 1\n8b 8 8 8 8 8 . 8r 8r 8r1", "Red", "2 tiles ahead"],
  ["a last recycler", "matter 20 0\nturn 50\n. 3b* .\n2b2 1b 1r1", "Blue", "2 tiles behind"],
])("where %s decides a sealed board, the land names no winner", async (_, board, winner, margin) => {
  const { judged, unjudged } = await headlines(board);
  expect(judged).toEqual([`${winner} should win`, expect.stringContaining(margin)]);
  expect(unjudged[0]).toBe("The board is sealed");
});
