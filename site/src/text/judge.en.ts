import type { Evaluation, Losses, Mistake } from "../engine/bridge.ts";
import { other, type Side } from "../game/position.ts";
import { percent, some } from "./format.ts";

const side = { blue: "Blue", red: "Red" };

export type Outlook = Pick<Evaluation, "margin" | "winChance" | "exact"> & { readonly side: Side };

function outlook({ side: of, margin, winChance, exact }: Outlook): string {
  const leader = margin >= 0 ? of : other(of);
  if (exact)
    return margin === 0
      ? "A draw. This is exact."
      : `${side[leader]} wins by ${some(Math.abs(margin), "tile")}. This is exact.`;
  return `Expected: ${side[leader]} by ${Math.abs(margin).toFixed(1)} tiles. Chance of winning: ${percent(leader === of ? winChance : 1 - winChance)}.`;
}

/** The words of the bot's judgement, wherever a board shows it. */
export const judgeEn = {
  outlook,
  /** The core words each mistake in English itself. */
  mistake: ({ text }: Mistake) => text.charAt(0).toUpperCase() + text.slice(1),
  causes: {
    lostRace: "lost the race",
    brokenThrough: "was broken through",
    ateLand: "ate its own land",
    outFarmed: "was out-farmed",
    stalled: "stalled",
    forfeited: "forfeited",
  } satisfies Record<Losses["cause"], string>,
  cost: (of: Side, tiles: number) =>
    tiles < 0.05
      ? `${side[of]}’s orders are as good as the best`
      : `${side[of]}’s orders cost ${tiles.toFixed(1)} tiles`,
  sentences: (parts: readonly string[]) => parts.map((part) => `${part}.`).join(" "),
};
