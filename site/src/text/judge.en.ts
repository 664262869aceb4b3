import type { Losses, Mistake, Trait, Verdict } from "../engine/bridge.ts";
import { favouritesJudgement, type SidesJudgement } from "../engine/judgement.ts";
import type { Side } from "../game/position.ts";
import { percent, some } from "./format.ts";

const side = { blue: "Blue", red: "Red" };

const standings = {
  win: "a win",
  better: "the better game",
  even: "an even game",
  draw: "a draw",
  worse: "the worse game",
  loss: "a loss",
};

const grades = { inaccuracy: "an inaccuracy", mistake: "a mistake", blunder: "a blunder" };

function forecast(judgement: SidesJudgement): string {
  const { side: of, standing, margin, exact, proved } = favouritesJudgement(judgement);
  if (exact) return margin === 0 ? "A draw" : `${side[of]} wins by ${some(Math.abs(margin), "tile")}`;
  if (standing === "win") return proved ? `${side[of]} wins with good play` : `${side[of]} should win`;
  return standing === "better"
    ? `${side[of]} has the better game`
    : standing === "draw"
      ? "It should be a draw"
      : "An even game";
}

function grounds(judgement: SidesJudgement): string {
  const { side: of, winChance, margin, doubt, exact } = judgement;
  if (exact) return "This is exact.";
  const tiles = Math.round(Math.abs(margin));
  const end = tiles === 0 ? "about level" : `about ${some(tiles, "tile")} ${margin > 0 ? "ahead" : "behind"}`;
  return `${side[of]}’s chance is ${percent(winChance)}. With good play it ends ${end}, give or take ${doubt}.`;
}

const fall = ({ was, became, before, after }: Verdict): string =>
  was === became
    ? `the chance fell from ${percent(before)} to ${percent(after)}`
    : `${standings[was]} became ${standings[became]}`;

function verdict(of: Side, judged: Verdict): string {
  const tiles = Math.round(judged.cost);
  if (judged.grade) return `${side[of]}’s turn is ${grades[judged.grade]}: ${fall(judged)}`;
  if (!judged.checked && judged.before - judged.after >= 0.1)
    return `At a glance, ${side[of]}’s turn lowers its chance`;
  if (tiles === 0) return `${side[of]}’s turn is as good as the best`;
  return `${side[of]}’s turn keeps its chance, and ends about ${some(tiles, "tile")} below the best`;
}

/** The words of the bot's judgement, wherever a board shows it. */
export const judgeEn = {
  ...{ forecast, grounds, fall, verdict },
  outlook: (judgement: SidesJudgement) => `${forecast(judgement)}. ${grounds(judgement)}`,
  grades: { inaccuracy: "Inaccuracy", mistake: "Mistake", blunder: "Blunder" },
  trait: ({ text }: Trait) => text.charAt(0).toUpperCase() + text.slice(1),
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
  sentences: (parts: readonly string[]) => parts.map((part) => `${part}.`).join(" "),
};
