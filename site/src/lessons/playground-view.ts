import { assignmentOf, pinsIn, solvers, usualSolver } from "../board/assignment.ts";
import type { Scene } from "../board/scene.ts";
import { stepNames, type View } from "../board/view.ts";

/** The view in which the playground shows the very plan of a lesson's scene. */
export function playgroundView({ view, findings }: Scene): View {
  if (!findings) return { ...view, hidden: [] };
  const { solver, search, weights, errands, noChains, noSpawns, noLate, to = null } = findings.settings;
  const { assign, routes } = findings.analysis;
  const off = { chains: noChains, spawns: noSpawns, late: noLate };
  const pins = pinsIn(assign).filter((pin) => pin.includes("block") || routes.some((route) => route.assign === pin));
  // A link has no keys for a search's dials or the score's weights. Such a plan is spelled out, as is a part of one.
  const spelled = search || weights || errands || pins.length < pinsIn(assign).length;
  const named = solvers.find((known) => known === solver) ?? usualSolver;
  const assignment = spelled ? assignmentOf(pins, null) : assignmentOf([], named);
  return {
    ...view,
    hidden: [],
    selected: to,
    steps: stepNames.filter((step) => !off[step]),
    assignment: view.layers.includes("routes") ? assignment : view.assignment,
  };
}
