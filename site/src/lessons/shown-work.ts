import type { Scene } from "../board/scene.ts";
import { gameFrom } from "../game/game.ts";
import { frameOf, studyOf, withOrders } from "../game/study.ts";
import type { Work } from "../work/work.ts";

/** A figure's work as one of its boards shows it, for the playground, where scrap and coming grass are never hidden. */
export function shownWork(work: Work, { position, view, commands, settings, findings }: Scene): Work {
  const study = position === frameOf(work.study).position ? work.study : studyOf(gameFrom(position));
  // A link has no keys for a search's dials or the score's weights, so a plan that came of those is spelled out.
  const spelled = findings && !view.assign && (settings?.search || settings?.weights);
  return {
    ...work,
    ...(commands?.blue ? { study: withOrders(study, "blue", commands.blue), mode: "play" } : { study }),
    view: { ...view, hide: [], ...(spelled && { solver: null, assign: findings.analysis.assign }) },
  };
}
