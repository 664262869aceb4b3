import { settingsOf } from "../board/ask-scene.ts";
import { type Findings, gridAt, never } from "../engine/analysis.ts";
import type { Core } from "../engine/core.ts";
import { Fault } from "../engine/fault.ts";
import { resolveSide } from "../engine/play.ts";
import type { Commands } from "../game/game.ts";
import { type Position, sameSize, sameXY, type XY } from "../game/position.ts";
import { badValue } from "../keys/key.ts";
import { readView } from "../keys/view-keys.ts";
import { allLayers } from "../layers/all.ts";
import { assignmentOf, isByHand } from "../view/assignment.ts";
import type { Goal } from "../view/goal.ts";
import type { View } from "../view/view.ts";
import { appraiseFarm } from "./farm.ts";
import { appraisePosition, appraiseTurn } from "./play.ts";

// These names are in people's posts, so they never change.
export const figureModes = ["look", "edit", "assign", "play"] as const;
export type FigureMode = (typeof figureModes)[number];

const modeFor = { secure: "assign", first: "edit", farm: "play", best: "play", win: "play" } as const;

/** The mode of a figure that names none. */
export function usualModeOf(view: View): FigureMode {
  const goal = [view, ...view.steps].find((each) => each.goal)?.goal;
  return goal ? modeFor[goal.kind] : "look";
}

/** Where the reader assigns the robots, they begin with no routes unless the author has said otherwise. */
export const viewInMode = (view: View, mode: FigureMode): View =>
  mode === "assign" && !isByHand(view) && !view.solver ? { ...view, ...assignmentOf([], null) } : view;

/** All that a reader can have changed. The figure's mode says which part counts. */
export interface Attempt {
  readonly position: Position;
  readonly view: View;
  /** The reader's own line. */
  readonly orders: string;
}

/** How an attempt stands to its goal. Turns are those on which each side is on a tile, or `never`. */
export type Progress =
  | { readonly kind: "secure"; readonly findings: Findings }
  | { readonly kind: "first"; readonly at: XY; readonly own: number; readonly foe: number }
  | { readonly kind: "farm"; readonly site?: { readonly matter: number; readonly eaten: readonly XY[] } }
  | { readonly kind: "chance"; readonly chance: number; readonly best: number; readonly tilesShort: number };

export interface Appraisal {
  readonly met: boolean;
  readonly progress: Progress;
  /** How the game goes on from a turn, the turn itself first. */
  readonly line?: readonly Commands[];
}

/** The turn on which some route is on a tile. */
function arrivalByRoute({ analysis }: Findings, at: XY): number {
  const turns = analysis.routes.flatMap(({ start, path }) =>
    path.flatMap((tile, i) => (sameXY(tile, at) ? start + i : [])),
  );
  return turns.length > 0 ? Math.min(...turns) : never;
}

async function findingsFor(core: Core, { position, view }: Omit<Attempt, "orders">): Promise<Findings> {
  const settings = settingsOf({ position, view, layers: allLayers });
  return { position, settings, analysis: await core.analyze(position, settings) };
}

function appraiseRace(goal: Goal & { kind: "secure" | "first" }, findings: Findings, mode: FigureMode): Appraisal {
  const { summary, me, foe } = findings.analysis;
  if (goal.kind === "secure") {
    return { met: summary.secured >= goal.count, progress: { kind: "secure", findings } };
  }
  const own = mode === "assign" ? arrivalByRoute(findings, goal.at) : gridAt(me, goal.at);
  const foes = gridAt(foe, goal.at);
  return { met: own !== never && (foes === never || own < foes), progress: { ...goal, own, foe: foes } };
}

export async function appraise(core: Core, goal: Goal, mode: FigureMode, attempt: Attempt): Promise<Appraisal> {
  const { position, view, orders } = attempt;
  if (goal.kind === "farm") return appraiseFarm(core, attempt);
  if (goal.kind === "secure" || goal.kind === "first") {
    if (mode !== "play") return appraiseRace(goal, await findingsFor(core, attempt), mode);
    // The foe is taken to go straight for the same tiles, so its distances are those from before the turn, less one.
    const { frame } = await resolveSide(core, position, view.side, orders);
    const [before, after] = [
      await findingsFor(core, attempt),
      await findingsFor(core, { position: frame.position, view }),
    ];
    const me = after.analysis.me.map((row) => row.map((turns) => (turns === never ? never : turns + 1)));
    return appraiseRace(goal, { ...after, analysis: { ...after.analysis, me, foe: before.analysis.foe } }, mode);
  }
  if (mode === "play") return appraiseTurn(core, goal.kind, position, view.side, orders);
  if (mode === "edit" && goal.kind === "win") return appraisePosition(core, position, view.side);
  const { commands } = (await findingsFor(core, attempt)).analysis;
  return { ...(await appraiseTurn(core, goal.kind, position, view.side, commands)), line: undefined };
}

/** The attempt that an exercise's answer stands for. Rejects with a Fault if that cannot be read. */
export async function answered(core: Core, mode: FigureMode, start: Attempt): Promise<Attempt> {
  const { answer } = start.view;
  if (mode === "play") return { ...start, orders: answer.replace(/;?\s*\n\s*/g, ";") };
  if (mode !== "edit") {
    const { view, problems } = readView({ [mode === "assign" ? "assign" : "use"]: answer }, start.view);
    if (problems[0]) throw new Fault(badValue("answer", answer, problems[0].args?.expected ?? ""));
    return { ...start, view };
  }
  const { position } = await core.read(answer);
  const { width, height } = start.position;
  if (!sameSize(position, start.position)) throw new Fault(badValue("answer", answer, `${width} × ${height}`));
  return { ...start, position: { ...start.position, tiles: position.tiles } };
}
