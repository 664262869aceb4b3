import type { Explanation } from "../../board/layer.ts";
import type { Scene } from "../../board/scene.ts";
import { type Findings, findAt, type Point, placeOf, type Route } from "../../engine/analysis.ts";
import { other, sameXY, type XY } from "../../game/position.ts";
import { boardMessages, type Language } from "../../text/messages.ts";
import { routeNames } from "../../view/letters.ts";
import { routeWords } from "./words.ts";

function coverage({ analysis, settings }: Findings, point: Point, names: string[], language: Language): string {
  const say = routeWords[language];
  if (point.status === "owned") return say.owned(settings.side);
  if (point.status === "uncovered") return say.uncovered(point.deadline);
  const index = analysis.routes.findIndex(({ stops }) => findAt(stops, placeOf(point))?.turn === point.arrival);
  return say[point.status](names[index] ?? "", point);
}

/** What the assignment does on a tile. */
export function explainAssignment({ findings, view }: Scene, at: XY, language: Language) {
  if (!findings) return [];
  const [say, text] = [routeWords[language], boardMessages[language]];
  const [{ points, holds, routes, missed }, { side }] = [findings.analysis, findings.settings];
  const [point, hold, names] = [findAt(points, at), findAt(holds, at), routeNames(routes, view.letters)];
  const starting = routes.filter(({ path }) => sameXY(path[0] ?? null, at));
  const spawnTurns = [...new Set(starting.map(({ start }) => start))].filter((turn) => turn > 0).sort((a, b) => a - b);
  const leaving = starting.flatMap((route) =>
    route.start === 0 && route.path.length > 1 ? (names[routes.indexOf(route)] ?? []) : [],
  );
  const misses = missed.filter((miss) => sameXY(placeOf(miss), at));
  const toldByMiss = misses.length > 0 && point?.status === "uncovered";
  return [
    ...new Set(misses.map((miss) => text.misses[miss.reason](miss, text.side[other(side)]))),
    hold ? say.hold[hold.status](hold, side) : point && !toldByMiss && coverage(findings, point, names, language),
    leaving.length > 0 && say.leaving(leaving),
    spawnTurns.length > 0 && say.spawns(spawnTurns),
  ];
}

/** The robots that a route begins with. */
export function originOf({ start, count, path: [from = [0, 0]] }: Route, language: Language): string {
  const say = routeWords[language];
  return start > 0 ? say.spawned(count, from, start) : say.standing(count, from);
}

export function explainRoute({ findings, view }: Scene, index: number, language: Language): Explanation | null {
  const routes = findings?.analysis.routes ?? [];
  const route = routes[index];
  const to = route?.path.at(-1);
  if (!route || !to) return null;
  const say = routeWords[language];
  const inTime = route.stops.filter((stop) => !stop.late);
  const late = route.stops.filter((stop) => stop.late);
  return {
    title: say.route(routeNames(routes, view.letters)[index] ?? ""),
    facts: originOf(route, language),
    sentences: [
      inTime.length > 0 && say.inTime(inTime),
      late.length > 0 && say.oneLate(late),
      route.role === "hold" && say.holding(to),
      route.role === "rest" && say.rest(to),
    ].filter((sentence) => typeof sentence === "string"),
  };
}
