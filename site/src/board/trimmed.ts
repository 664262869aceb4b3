import { type Findings, type Grid, gridAt, never, placeOf, pointKinds, type Route } from "../engine/analysis.ts";
import type { XY } from "../game/position.ts";
import { areaOf, inArea, spreadOf } from "./composition.ts";
import { routeName } from "./scene.ts";
import type { View } from "./view.ts";

/** Whether a list such as "A C 4,3" names a route. */
export const names = (list: string, { path }: Route, index: number): boolean =>
  list.split(" ").some((name) => name === routeName(index) || name === path[0]?.join());

/** A grid of turns with the unwanted ones blanked. */
export const only = (grid: Grid, keep: (value: number, at: XY) => boolean): Grid =>
  grid.map((row, y) => row.map((value, x) => (keep(value, [x, y]) ? value : never)));

/** What a figure draws of an analysis, and so what its legend names. A route that is left out keeps its letter. */
export function trimmed(findings: Findings, { composition, hidden }: View): Findings {
  const { analysis, position } = findings;
  const spread = spreadOf(composition);
  if (!composition.crop && !composition.routes && spread === null && !hidden.includes("spare")) return findings;

  const area = areaOf(position, composition.crop);
  const due = (turns: number) => spread === null || (turns !== never && turns <= spread);
  const shown = (at: XY) => inArea(area, at) && (due(gridAt(analysis.me, at)) || due(gridAt(analysis.foe, at)));
  const points = analysis.points.filter((point) => shown(placeOf(point)));
  const counts = pointKinds.map((kind) => [kind, points.filter((point) => point.kind === kind).length]);
  const wanted = (route: Route, index: number) =>
    route.path.some((at) => inArea(area, at)) &&
    (composition.routes ? names(composition.routes, route, index) : route.role !== "rest" || !hidden.includes("spare"));
  return {
    ...findings,
    analysis: {
      ...analysis,
      me: only(analysis.me, due),
      foe: only(analysis.foe, due),
      to: analysis.to && { ...analysis.to, distance: only(analysis.to.distance, due) },
      first: only(analysis.first, (_, at) => shown(at)),
      grassAt: only(analysis.grassAt, (_, at) => inArea(area, at)),
      points,
      summary: { ...analysis.summary, ...Object.fromEntries(counts) },
      missed: analysis.missed.filter((miss) => shown(placeOf(miss))),
      holds: analysis.holds.filter((hold) => shown(placeOf(hold))),
      routes: analysis.routes.map((route, index) => (wanted(route, index) ? route : { ...route, start: 0, path: [] })),
    },
  };
}
