import type { Findings } from "../../engine/analysis.ts";
import { other } from "../../game/position.ts";
import type { Evaluated } from "../../layers/evaluation.ts";
import type { Messages } from "../../text/en.ts";
import { percent } from "../../text/format.ts";
import { landOf, phaseOf } from "./phase.ts";

/** What matters most in this phase of the game, and why. */
export function verdictOn(
  findings: Findings,
  evaluation: Evaluated | null | undefined,
  say: Messages["summary"],
): [headline: string, detail: string] {
  const [{ analysis, settings }, land] = [findings, landOf(findings)];
  const leader = land.blue >= land.red ? "blue" : "red";
  const [most, least] = [land[leader], land[other(leader)]];
  const { secured, toSecure } = analysis.summary;
  switch (phaseOf(findings)) {
    case "empty":
      return [say.noFront, say.noFrontWhy];
    case "sealed":
      if (analysis.final) return [say.sealed(leader, most, least), say.exact];
      return evaluation ? forecastOf(evaluation, say) : [say.unsettled, say.unsettledWhy];
    case "fight":
      return evaluation ? forecastOf(evaluation, say) : [say.leads(leader, most - least), say.leadsWhy];
    case "race":
      return toSecure > 0
        ? [say.secures(settings.side, secured, toSecure), say.nearest(analysis.nearestSecures ?? 0)]
        : [say.nothingToSecure(settings.side), ""];
  }
}

/** A count of land knows nothing of armies or clocks, and must not contradict the bar. */
export function forecastOf({ side, margin, winChance, exact }: Evaluated, say: Messages["summary"]): [string, string] {
  const [favoured, chance] = margin >= 0 ? [side, winChance] : [other(side), 1 - winChance];
  return [say.leads(favoured, Math.round(Math.abs(margin))), exact ? say.exact : say.expected(percent(chance))];
}
