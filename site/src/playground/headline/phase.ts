import { type Findings, gridAt, never } from "../../engine/analysis.ts";
import { type BySide, bySide } from "../../game/game.ts";
import { neighboursOf, sides, tileAt, xyOf } from "../../game/position.ts";

/** The sides have met by now on any official map, even if they do not touch at the moment. */
const lastRacingTurn = 12;

/** `empty` lacks a side. On a `sealed` board no tile that outlasts the recyclers can be reached by both. */
export type Phase = "empty" | "race" | "fight" | "sealed";

export function phaseOf({ position, analysis }: Findings): Phase {
  const tiles = position.tiles.map((tile, index) => ({ ...tile, at: xyOf(position, index) }));
  if (!sides.every((side) => tiles.some(({ owner }) => owner === side))) return "empty";
  const { grassAt, me, foe } = analysis;
  if (!tiles.some(({ at }) => gridAt(grassAt, at) === never && gridAt(me, at) !== never && gridAt(foe, at) !== never)) {
    return "sealed";
  }
  const touch = tiles.some(
    ({ owner, at }) => owner === "blue" && neighboursOf(at).some((next) => tileAt(position, next).owner === "red"),
  );
  return touch || position.turn > lastRacingTurn ? "fight" : "race";
}

/** The final count if it is certain, or else the tiles that outlast the recyclers and that each side reaches first. */
export function landOf({ analysis: { summary, final }, settings }: Findings): BySide<number> {
  const { me, foe } = final ?? { me: summary.predictedMe, foe: summary.predictedFoe };
  return bySide((side) => (side === settings.side ? me : foe));
}
