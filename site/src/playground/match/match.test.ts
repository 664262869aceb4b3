import { expect, test } from "vitest";
import { loadCore } from "../../../build/node-core.ts";
import { resolveTurn } from "../../engine/play.ts";
import { type BySide, gameFrom } from "../../game/game.ts";
import { frameOf, type Player, type Study, studyOf, withTurn } from "../../game/study.ts";
import { inMode, isMatch, newMatch, rematch, rungBeaten } from "./match.ts";

const core = await loadCore();

/** A game's last turn, in which a person is Blue. `bots` are those that gave its orders. */
async function ended(board: string, foe: Player, bots: BySide<Player>): Promise<Study> {
  const { position } = await core.read(`turn 200\n${board}`);
  const { frame } = await resolveTurn(core, position, { blue: "WAIT", red: "WAIT" });
  return withTurn({ ...studyOf(gameFrom(position)), players: { blue: "person", red: foe } }, { ...frame, bots });
}

test("a level is beaten only by a person's win in a game that it played", async () => {
  const [won, lost, drawn] = ["8b1 8b 8r1", "8b1 8r 8r1", "8b1 8 8r1"];
  const games = [
    ended(won, "level3", { blue: "", red: "level3" }),
    ended(lost, "level3", { blue: "", red: "level3" }),
    ended(drawn, "level3", { blue: "", red: "level3" }),
    ended(won, "level8", { blue: "", red: "level1" }),
    ended(won, "level3", { blue: "level8", red: "level3" }),
  ];
  expect((await Promise.all(games)).map(rungBeaten)).toEqual([3, 0, 0, 0, 0]);
});

test("a match is on a small map with no plan on show, and its rematch is the same again", async () => {
  const match = await newMatch(core, "level2");
  expect([isMatch(match), match.view.layers]).toEqual([true, []]);
  expect(frameOf(match.study).position.width).toBeLessThanOrEqual(14);
  expect(rematch(match)).toEqual(match);
  expect(inMode(match, "draw").view.layers).toContain("points");
});
