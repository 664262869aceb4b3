import type { Job } from "../engine/ask.ts";
import type { Comparison } from "../engine/bridge.ts";
import type { Caller } from "../engine/play.ts";
import { type Frame, frameAt, type Two } from "../game/game.ts";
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

export interface Playout {
  /** The numbers of the two lines. */
  readonly lines: Two<number>;
  readonly starts: Two<Frame>;
  /** The games to play from each line. */
  readonly games: number;
}

/** Plays games from two lines, and reports how they compare so far. */
export async function playOut(core: Caller, { starts, games }: Playout, job: Job<Comparison | null>) {
  const positions = starts.map(({ position }) => position);
  let comparison: Comparison | null = null;
  for (let played = 2; played <= games; played++) {
    job.stopped.throwIfAborted();
    comparison = await core.call("compare", { playOuts: played }, positions);
    job.report(played / games, comparison);
  }
  return comparison;
}
