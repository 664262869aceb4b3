import type { Side } from "../game/position.ts";
import type { Judgement } from "./bridge.ts";

export type { Judgement };

/** A judgement from one side's view. The core gives Blue's unless it is asked for another's. */
export type SidesJudgement = Judgement & { readonly side: Side };

/** How many play-outs a firm judgement rests on. */
export const firmPlayOuts = 8;

const mirrors = { win: "loss", better: "worse", even: "even", draw: "draw", worse: "better", loss: "win" } as const;

/** The judgement alone, out of anything that has one, from a side's view. */
export function judgementFor(side: Side, from: Judgement & { readonly side?: Side }): SidesJudgement {
  const { margin, doubt, winChance, standing, exact, proved, playOuts } = from;
  const own = { side, margin, doubt, winChance, standing, exact, proved, playOuts };
  if (side === (from.side ?? "blue")) return own;
  return {
    ...own,
    margin: 0 - margin,
    winChance: Math.round(1000 * (1 - winChance)) / 1000,
    standing: mirrors[standing],
  };
}

/** From the view of the side that is likelier to win. */
export function favouritesJudgement(judgement: Judgement & { readonly side?: Side }): SidesJudgement {
  const blues = judgementFor("blue", judgement);
  const isBlues = blues.winChance === 0.5 ? blues.margin >= 0 : blues.winChance > 0.5;
  return isBlues ? blues : judgementFor("red", blues);
}
