import type { Job } from "../engine/ask.ts";
import type { Comparison } from "../engine/bridge.ts";
import { positionOf } from "../engine/core.ts";
import { adviser, type Caller } from "../engine/play.ts";
import { type Frame, frameAt, type Two } from "../game/game.ts";
import type { Position } from "../game/position.ts";
import { type Line, sharedLength } from "../game/study.ts";

/** The frames to compare: those at an index if both lines reach it, but each only from after its own change. */
export function startsOf([a, b]: Two<Line>, index: number): Two<Frame> {
  const parting = sharedLength(a.frames, b.frames);
  const both = Math.min(index, a.frames.length - 1, b.frames.length - 1);
  // A finished game has nothing left to play, so what is wanted of it is its parting.
  const asked = [a, b].some(({ frames }) => frameAt(frames, both).outcome) ? 0 : both;
  const startOf = ({ frames, changed }: Line) => frameAt(frames, Math.max(asked, parting, changed));
  return [startOf(a), startOf(b)];
}

/** A glance at each turn, so that a game takes a fraction of a second. The seed makes the games differ. */
const quickBot = { ...adviser, effort: 1 };

async function endOf(core: Caller, { position, outcome }: Frame, seed: number): Promise<Position> {
  // A forfeit says nothing of the board, so that is played on.
  if (outcome && outcome.ending !== "forfeit") return position;
  return positionOf(await core.call("playOut", { ...quickBot, seed }, position));
}

export interface Playout {
  /** The numbers of the two lines. */
  readonly lines: Two<number>;
  readonly starts: Two<Frame>;
  /** The games to play from each line. */
  readonly games: number;
}

/** Plays games from two lines, and reports how they compare so far. */
export async function playOut(core: Caller, { starts, games }: Playout, job: Job<Comparison | null>) {
  const ends: Two<Position[]> = [[], []];
  let comparison: Comparison | null = null;
  for (let played = 1; played <= games; played++) {
    for (const i of [0, 1] as const) {
      job.stopped.throwIfAborted();
      // A single line is compared with itself.
      ends[i].push((i === 1 && starts[0] === starts[1] && ends[0].at(-1)) || (await endOf(core, starts[i], played)));
    }
    if (played > 1) comparison = await core.call("compare", {}, ends.flat());
    job.report(played / games, comparison);
  }
  return comparison;
}
