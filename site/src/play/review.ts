import type { Job } from "../engine/ask.ts";
import type { GameReview, ReviewSoFar, Verdict } from "../engine/bridge.ts";
import type { Caller } from "../engine/play.ts";
import { flatten } from "../game/flat.ts";
import { bySide, type Frames, frameAt } from "../game/game.ts";
import { other, type Side, sides } from "../game/position.ts";

/** Has the core review a line, and reports each piece: first every turn's judgement, and then the checks. */
export async function reviewLine(core: Caller, frames: Frames, job: Job<ReviewSoFar>): Promise<ReviewSoFar> {
  const commands = frames.slice(1).map((frame) => frame.commands ?? bySide(() => ""));
  const [args, positions] = [
    { commands, outcome: frameAt(frames, Infinity).outcome },
    frames.map(({ position }) => position),
  ];
  for (;;) {
    job.stopped.throwIfAborted();
    const soFar = await core.call("reviewMore", args, positions);
    if (soFar.progress >= 1) return soFar;
    job.report(soFar.progress, soFar);
  }
}

/** The same for two lines only if they are the same game, so that a stored review finds its line. */
export const signatureOf = (frames: Frames): string =>
  JSON.stringify(frames.map(({ position, commands, drawn }) => (commands && !drawn ? commands : flatten(position))));

export interface MarkedTurn {
  readonly index: number;
  readonly turn: number;
  readonly side: Side;
  readonly verdict: Verdict;
  /** Whether the game was lost on it. */
  readonly decisive: boolean;
}

function loserOf({ result }: GameReview): Side | null {
  const [blue = 0, red = 0] = result?.scores ?? [];
  return blue === red ? null : other(blue > red ? "blue" : "red");
}

/** The turn that lost the game, and then the others that have a grade, the gravest first. */
export function markedTurns(review: GameReview): MarkedTurn[] {
  const loss = ({ decisive, verdict }: MarkedTurn) => Number(decisive) + verdict.before - verdict.after;
  return review.turns
    .flatMap(({ turn, ...verdicts }, index) =>
      sides.flatMap((side) => {
        const [verdict, decisive] = [verdicts[side], turn === review.lostOn && side === loserOf(review)];
        return verdict?.grade || (verdict?.checked && decisive) ? [{ index, turn, side, verdict, decisive }] : [];
      }),
    )
    .sort((a, b) => loss(b) - loss(a));
}
