import type { Job } from "../engine/ask.ts";
import type { TurnReview } from "../engine/bridge.ts";
import type { Caller } from "../engine/play.ts";
import type { Frame, Frames } from "../game/game.ts";
import type { Side } from "../game/position.ts";

/** By the frame that the turn led to, so that variations share their turns and a game that grows by one costs one. */
const known = new WeakMap<Frame, TurnReview>();

/** Judges each turn of a line, and reports those that are done. An ended game's last position is no turn. */
export async function reviewLine(core: Caller, frames: Frames, job: Job<readonly TurnReview[]>): Promise<TurnReview[]> {
  const turns: TurnReview[] = [];
  for (const [index, { position, outcome }] of frames.entries()) {
    if (outcome) break;
    const next = frames[index + 1];
    const old = next && known.get(next);
    if (!old) job.report(index / frames.length, [...turns]);
    job.stopped.throwIfAborted();
    const turn = old ?? (await core.call("reviewTurn", { commands: next?.commands, quick: true }, position));
    if (next) known.set(next, turn);
    turns.push(turn);
  }
  return turns;
}

export interface CostlyTurn {
  readonly index: number;
  readonly turn: number;
  readonly side: Side;
  readonly cost: number;
}

/** A side's three dearest turns, the dearest first, as core.Review lists them. */
export const costliest = (turns: readonly TurnReview[], side: Side): CostlyTurn[] =>
  turns
    .map(({ turn, [side]: verdict }, index) => ({ index, turn, side, cost: verdict?.cost ?? 0 }))
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, 3);
