import type { Findings } from "../../engine/analysis.ts";
import type { SidesJudgement } from "../../engine/judgement.ts";
import { other } from "../../game/position.ts";
import type { Messages } from "../../text/en.ts";
import { landOf, phaseOf } from "./phase.ts";

/** What matters most in this phase of the game, and why. */
export function verdictOn(
  findings: Findings,
  judgement: SidesJudgement | "off" | null,
  text: Messages,
): [headline: string, detail: string] {
  const [say, forecast] = [text.summary, judgement && judgement !== "off" && forecastOf(judgement, text)];
  const [{ analysis, settings }, land] = [findings, landOf(findings)];
  const leader = land.blue >= land.red ? "blue" : "red";
  const [most, least] = [land[leader], land[other(leader)]];
  const { secured, toSecure } = analysis.summary;
  switch (phaseOf(findings)) {
    case "empty":
      return [say.noFront, say.noFrontWhy];
    case "sealed":
      if (analysis.final) return [say.sealed(leader, most, least), say.exact];
      return forecast || [say.unsettled, say.unsettledWhy];
    case "fight":
      return forecast || [say.fight, judgement === "off" ? say.fightWhy : ""];
    case "race":
      return toSecure > 0
        ? [say.secures(settings.side, secured, toSecure), say.nearest(analysis.nearestSecures ?? 0)]
        : [say.nothingToSecure(settings.side), ""];
  }
}

export const forecastOf = (judgement: SidesJudgement, { judge }: Messages): [headline: string, detail: string] => [
  judge.forecast(judgement),
  judge.grounds(judgement),
];
