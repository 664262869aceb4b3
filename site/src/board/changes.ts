import { type Findings, findAt, first, gridAt, never, type Point, placeOf, type Settings } from "../engine/analysis.ts";
import type { Core } from "../engine/core.ts";
import { step } from "../engine/play.ts";
import type { Commands } from "../game/game.ts";
import { other, type Position, type Side, sameSize, type XY, xyOf } from "../game/position.ts";

/** A board, and the orders on it. */
export interface Moment {
  readonly position: Position;
  readonly commands?: Commands | null;
}

/** What an edit, an order or a turn has done for the side in view. */
export interface Changes {
  readonly side: Side;
  /** The lasting tiles that another side now reaches first, each with the side that is better off for it. */
  readonly tiles: readonly { readonly at: XY; readonly gainer: Side }[];
  /** The collision points that the side now has or is in time for, and those that it no longer is. */
  readonly gained: readonly XY[];
  readonly lost: readonly XY[];
  /** The change in its expected margin. */
  readonly value: number;
}

type Seen = Pick<Findings, "analysis"> & { readonly margin: number };

/** 1 if a tile will be the side's, -1 if the foe's, and otherwise 0. */
function worthOf({ analysis }: Seen, at: XY): number {
  const who = gridAt(analysis.grassAt, at) === never ? gridAt(analysis.first, at) : never;
  return Number(who === first.me) - Number(who === first.foe);
}

const isOurs = (point?: Point) => point?.status === "owned" || point?.status === "covered";

/** The points that are the side's in one analysis, and that in the other are at stake and not its own, or the foe's. */
function pointsWon(from: Seen, to: Seen): XY[] {
  const wasLost = (at: XY) => {
    const old = findAt(from.analysis.points, at);
    return old ? !isOurs(old) : worthOf(from, at) < 1;
  };
  return to.analysis.points.filter(isOurs).map(placeOf).filter(wasLost);
}

/** Compares two boards, or, if the board is the same, the turns that two sets of orders would play on it. */
export async function changesBetween(core: Core, before: Moment, after: Moment, settings: Settings): Promise<Changes> {
  const { side } = settings;
  async function look({ position, commands }: Moment): Promise<Seen> {
    const turn =
      before.position === after.position ? await step(core, position, commands ?? { blue: "", red: "" }) : null;
    const own = turn?.bad.length === 0 ? turn.frame.commands?.[side] : undefined;
    const { margin, yours } = await core.call("evaluate", { side, commands: own }, position);
    return {
      margin: yours ?? margin,
      analysis: await core.analyze(turn?.frame.position ?? position, { ...settings, to: undefined }),
    };
  }
  const [was, is] = [await look(before), await look(after)];
  const places = sameSize(before.position, after.position)
    ? after.position.tiles.map((_, i) => xyOf(after.position, i))
    : [];
  const tiles = places.flatMap((at) => {
    const shift = worthOf(is, at) - worthOf(was, at);
    return shift === 0 ? [] : { at, gainer: shift > 0 ? side : other(side) };
  });
  return { side, tiles, gained: pointsWon(was, is), lost: pointsWon(is, was), value: is.margin - was.margin };
}
