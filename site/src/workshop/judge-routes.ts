import { type Analysis, findAt, placeOf, type Settings } from "../engine/analysis.ts";
import type { Miss } from "../engine/bridge.ts";
import type { Core } from "../engine/core.ts";
import { fieldsOf } from "../game/packed.ts";
import { limits, type Position, tileAt, type XY, xyOf } from "../game/position.ts";
import { tileIn } from "./judge-fields.ts";
import type { Flaw, Judged } from "./trial.ts";

// An assignment has many right answers. It is right if all that it plans can be done, and it leaves open no defence
// point that the exercise's own idea could still secure. How good it is beyond that is its score.

const methods = {
  nearest: { noChains: true, noSpawns: true },
  chains: { noSpawns: true },
  spawns: {},
  search: {},
} as const;
export type RouteExercise = keyof typeof methods;

/** The exercises ask only for defence points, so nothing else may add to the solvers' scores. */
const settingsOf = (exercise: RouteExercise): Settings => ({
  side: "blue",
  noLate: true,
  weights: { contested: 0, attacked: 0, land: 0 },
  ...methods[exercise],
});

interface Route {
  readonly from: XY;
  /** That of its spawn, or 0. */
  readonly turn: number;
  readonly points: readonly XY[];
}

/** More than this cannot be an assignment of any board, and the core would refuse its text. */
const mostTiles = 2000;

function routesIn(result: unknown, position: Position): Route[] | null {
  if (!Array.isArray(result)) return null;
  const routes: Route[] = [];
  for (const { from, turn = 0, points } of result.map(fieldsOf)) {
    const [start, ...stops] = Array.isArray(points) ? [from, ...points].map((tile) => tileIn(tile, position)) : [];
    if (!start || !Number.isInteger(turn) || Number(turn) < 0 || Number(turn) > 200) return null;
    if (!stops.every((stop) => stop !== null)) return null;
    if (stops.length > 0) routes.push({ from: start, turn: Number(turn), points: stops });
  }
  return routes.flatMap(({ from, points }) => [from, ...points]).length <= mostTiles ? routes : null;
}

/** A route is credited with the points that it names, and not with those that it happens to pass. */
const spell = (routes: readonly Route[]): string =>
  routes
    .map(({ from, turn, points }) => ["only", ...(turn > 0 ? [`spawn@${turn}`] : []), from, ...points].join(" "))
    .join("; ") || "none";

const harmless: readonly Miss["reason"][] = ["alreadyCovered", "alreadyMine"];

/** The open defence points that the core secures once it is allowed one more use of the exercise's idea. */
async function stillSecurable(
  core: Core,
  position: Position,
  exercise: RouteExercise,
  routes: Route[],
  scored: Analysis,
) {
  const open = scored.points.filter(({ kind, status }) => kind === "defence" && status === "uncovered").map(placeOf);
  if (open.length === 0) return [];
  const own = position.tiles.flatMap(({ owner }, index) => (owner === "blue" ? [xyOf(position, index)] : []));
  const isFree = (at: XY) =>
    routes.filter(({ from, turn }) => turn === 0 && `${from}` === `${at}`).length < tileAt(position, at).robots;
  const spawns = routes.filter(({ turn }) => turn > 0).length;
  const canPay = !("noSpawns" in methods[exercise]) && position.matter.blue >= 10 * (spawns + 1);
  const more = [
    ...routes.map((route) => (exercise === "nearest" ? route : { ...route, points: [...route.points, ...open] })),
    ...own.filter(isFree).map((from) => ({ from, turn: 0, points: open })),
    ...(canPay ? own.map((from) => ({ from, turn: 1, points: open })) : []),
  ];
  // Every site is tried at once, which takes more matter than one spawn.
  const rich = { ...position, matter: { ...position.matter, blue: limits.matter } };
  const { points } = await core.analyze(rich, { ...settingsOf(exercise), assign: spell(more) });
  return open.filter((at) => findAt(points, at)?.status === "covered");
}

export async function judgeRoutes(core: Core, position: Position, result: unknown, exercise: RouteExercise) {
  const routes = routesIn(result, position);
  if (!routes) return null;
  const settings = { ...settingsOf(exercise), assign: spell(routes) };
  const analysis = await core.analyze(position, settings);
  const misses = analysis.missed.filter(({ reason }) => !harmless.includes(reason));
  const flaws: Flaw[] =
    misses.length > 0
      ? misses.map((miss) => ({ kind: "miss", at: placeOf(miss), miss }))
      : (await stillSecurable(core, position, exercise, routes, analysis)).map((at) => ({ kind: "open", at }));
  return { flaws, worked: { assignment: { position, settings, analysis } } } satisfies Judged;
}

/** The core's weights for a defence point and a spawn's matter. Tenths keep the sum exact. */
const scoreOf = (routes: readonly Route[]): number =>
  routes.reduce((tenths, { turn, points }) => tenths + 100 * points.length - (turn > 0 ? 4 : 0), 0) / 10;

/** The result is the assignment that was kept, and then all those that it was chosen from. */
export async function judgeSearch(core: Core, position: Position, result: unknown): Promise<Judged | null> {
  const all: unknown[] = Array.isArray(result) ? result : [];
  const judged = await judgeRoutes(core, position, all[0], "search");
  const scores = all.map((routes) => scoreOf(routesIn(routes, position) ?? []));
  const [score = 0, best] = [scores[0], scores.reduce((a, b) => Math.max(a, b), 0)];
  return judged?.flaws.length === 0 && score < best ? { ...judged, flaws: [{ kind: "beaten", score, best }] } : judged;
}

export const rivalNames = ["nearest", "greedy", "random"] as const;

export interface Tally {
  readonly secured: number;
  readonly toSecure: number;
  readonly score: number;
}

export const tallyOf = (analyses: readonly Analysis[]): Tally => ({
  secured: analyses.reduce((sum, { summary }) => sum + summary.secured, 0),
  toSecure: analyses.reduce((sum, { summary }) => sum + summary.toSecure, 0),
  score: analyses.reduce((sum, { score }) => sum + score, 0),
});

/** What each of the solvers gets over some boards, with the ideas that the exercise has. */
export const rivalsOn = (core: Core, positions: readonly Position[], exercise: RouteExercise): Promise<Tally[]> =>
  Promise.all(
    rivalNames.map(async (solver) =>
      tallyOf(
        await Promise.all(positions.map((position) => core.analyze(position, { ...settingsOf(exercise), solver }))),
      ),
    ),
  );
