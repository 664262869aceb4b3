import { type Findings, fieldOf, findAt, gridAt, never, type Point, placeOf } from "../engine/analysis.ts";
import { neighboursOf, onBoard, other, type Side, sameXY, sides, tileAt, type XY } from "../game/position.ts";
import type { BoardMessages } from "../text/board.en.ts";
import { merged } from "./Orders.tsx";
import { botOrders, givenOrders, routeName, type Scene, sitesIn, type Target } from "./scene.ts";

export interface Explanation {
  readonly title: string;
  /** What is there, in a few words. */
  readonly facts: string;
  /** Why the analysis says what it does. */
  readonly sentences: readonly string[];
}

/** Puts the analysis's numbers for a tile or a route into words. It works no distance out itself. */
export function explain(scene: Scene, target: Target, text: BoardMessages): Explanation | null {
  if ("route" in target) return scene.findings && explainRoute(scene.findings, target.route, text);
  if (!onBoard(scene.position, target.tile)) return null;
  const tile = tileAt(scene.position, target.tile);
  const title = text.explain.tile(target.tile);
  if (tile.scrap === 0) return { title, facts: text.legend.grass, sentences: [text.explain.grass] };
  const sentences = [...orderSentences(scene, target.tile, text), ...tileSentences(scene, target.tile, text)];
  return { title, facts: text.explain.contents(tile), sentences };
}

function orderSentences(scene: Scene, at: XY, { orders: say, side, judge }: BoardMessages): string[] {
  const here = ({ from }: { from: XY }) => sameXY(from, at);
  const site = findAt(sitesIn(scene), at);
  const verdict = scene.advice?.verdict;
  const mistakes = verdict?.why.filter(({ tile }) => tile && sameXY(tile, at)) ?? [];
  const fate = scene.fates?.tiles.find((tile) => sameXY(tile.at, at));
  return [
    ...(site ? [judge.site(site)] : []),
    ...(verdict && mistakes.length > 0
      ? [judge.sentences([judge.cost(scene.view.side, verdict.cost), ...mistakes.map(judge.mistake)])]
      : []),
    ...merged(givenOrders(scene).filter(here)).map((order) => say.given(side[order.side], say.order(order))),
    ...botOrders(scene)
      .filter(here)
      .map((order) => say.botOrder(say.order(order), say.reason(order))),
    ...(scene.fates?.lines.flatMap((line, i) => (fate?.owned[i] ? say.owned(say.line(line), fate.owned[i]) : [])) ??
      []),
  ];
}

function tileSentences({ findings, view: { layers } }: Scene, at: XY, text: BoardMessages): string[] {
  if (!findings) return [];
  const { analysis, settings, position } = findings;
  const say = text.explain;
  const point = findAt(analysis.points, at);
  const hold = findAt(analysis.holds, at);
  const grassTurn = gridAt(analysis.grassAt, at);
  const onward = new Set(analysis.chains.filter((link) => sameXY(link.from, at)).map((link) => link.to.join()));
  const spawns = analysis.routes.filter(({ start, path }) => start > 0 && sameXY(path[0] ?? null, at));
  const leaving = analysis.routes.flatMap(({ start, path }, index) =>
    start === 0 && path.length > 1 && sameXY(path[0] ?? null, at) ? [routeName(index)] : [],
  );
  const missed = analysis.missed.filter((miss) => sameXY(placeOf(miss), at));
  const assignment = [
    ...new Set(missed.map((miss) => text.misses[miss.reason](miss, text.side[other(settings.side)]))),
    hold
      ? say.hold[hold.status](hold, settings.side)
      : point && !(missed[0] && point.status === "uncovered") && coverage(findings, point, text),
    leaving.length > 0 && say.leaving(leaving),
    spawns.length > 0 && say.spawns([...new Set(spawns.map((route) => route.start))].sort((a, b) => a - b)),
  ];
  return [
    tileAt(position, at).recycler ? say.recycler : race(findings, at, text),
    point && say.point[point.kind](Math.abs(point.lead), settings.side),
    ...(layers.includes("routes") ? assignment : []),
    grassTurn > 0 && say.turnsToGrass(grassTurn),
    analysis.to && !sameXY(placeOf(analysis.to), at) && distanceTo(analysis.to, at, text),
    onward.size > 0 && say.chains(onward.size),
  ].filter((sentence) => typeof sentence === "string");
}

const robotCost = 10;

/** The fields count a spawn whatever the matter. This is whether a side's distance rests on one that it cannot pay for. */
function needsUnpaidSpawn(findings: Findings, side: Side, at: XY): boolean {
  const { position } = findings;
  const field = fieldOf(findings, side);
  const distance = gridAt(field, at);
  if (position.matter[side] >= robotCost || distance === never) return false;
  let tiles = [at];
  // A robot that is there so soon was, on each turn before, on a tile that is one turn nearer.
  for (let turn = distance - 1; turn >= 0; turn--) {
    const nearer = tiles
      .flatMap(neighboursOf)
      .filter((tile) => onBoard(position, tile) && gridAt(field, tile) === turn);
    tiles = [...new Map(nearer.map((tile) => [tile.join(), tile])).values()];
  }
  return tiles.length === 0;
}

function race(findings: Findings, at: XY, { explain: say }: BoardMessages): string {
  const turns = { blue: gridAt(fieldOf(findings, "blue"), at), red: gridAt(fieldOf(findings, "red"), at) };
  const unpaid = sides.filter((side) => needsUnpaidSpawn(findings, side, at));
  if (unpaid.length > 0) {
    const arrival = (side: Side) => {
      if (turns[side] === never) return say.noArrival(side);
      return unpaid.includes(side) ? say.unpaidArrival(side, turns[side]) : say.arrival(side, turns[side]);
    };
    return sides.map(arrival).join(say.gap);
  }
  if (turns.blue === turns.red) return turns.blue === never ? say.neither : say.together(turns.blue);
  const winner = turns.red === never || (turns.blue !== never && turns.blue < turns.red) ? "blue" : "red";
  const second = turns[other(winner)];
  return second === never ? say.alone(winner, turns[winner]) : say.ahead(winner, turns[winner], second);
}

function coverage({ analysis, settings }: Findings, point: Point, { explain: say }: BoardMessages): string {
  if (point.status === "owned") return say.owned(settings.side);
  if (point.status === "uncovered") return say.uncovered(point.deadline);
  const index = analysis.routes.findIndex(({ stops }) => findAt(stops, placeOf(point))?.turn === point.arrival);
  return say[point.status](routeName(index), point);
}

function distanceTo(to: NonNullable<Findings["analysis"]["to"]>, from: XY, { explain: say }: BoardMessages): string {
  const turns = gridAt(to.distance, from);
  return turns === never ? say.noWay(to) : say.way(to, turns);
}

export function explainRoute(
  { analysis }: Findings,
  index: number,
  { explain: say }: BoardMessages,
): Explanation | null {
  const route = analysis.routes[index];
  const [from, to] = [route?.path[0], route?.path.at(-1)];
  if (!route || !from || !to) return null;
  const inTime = route.stops.filter((stop) => !stop.late);
  const late = route.stops.filter((stop) => stop.late);
  return {
    title: say.route(routeName(index)),
    facts: route.start > 0 ? say.spawned(route.count, from, route.start) : say.standing(route.count, from),
    sentences: [
      inTime.length > 0 && say.inTime(inTime),
      late.length > 0 && say.oneLate(late),
      route.role === "hold" && say.holding(to),
      route.role === "rest" && say.rest(to),
    ].filter((sentence) => typeof sentence === "string"),
  };
}
