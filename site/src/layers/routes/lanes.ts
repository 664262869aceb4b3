import { arrowhead, centreOf, pair, toward } from "../../board/geometry.ts";
import { limits, sameXY, type XY } from "../../game/position.ts";

const lanes = [0, 5, -5, 9, -9];

/** A number for the place halfway between two neighbours. */
const edgeBetween = (a: XY, b: XY) => (a[1] + b[1]) * 2 * limits.width + a[0] + b[0];

/** Gives each path an offset from the tiles' centres, so that paths along the same edge lie side by side. */
export function chooseLanes(paths: readonly (readonly XY[])[]): number[] {
  const taken = new Map<number, number[]>();
  return paths.map((path) => {
    const edges = path.slice(1).map((to, i) => edgeBetween(path[i] ?? to, to));
    const used = edges.flatMap((edge) => taken.get(edge) ?? []);
    const crowding = lanes.map((lane) => used.filter((other) => other === lane).length);
    const lane = lanes[crowding.indexOf(Math.min(...crowding))] ?? 0;
    for (const edge of edges) taken.set(edge, [...(taken.get(edge) ?? []), lane]);
    return lane;
  });
}

interface Arrow {
  readonly line: string;
  readonly head: string;
  /** Where its first step leaves the first tile. */
  readonly gate: XY;
}

const bend = 8;
const headLength = 7;
/** How far short of the last tile's centre the tip stops, to stay clear of the mark there. */
const clearance = 11.5;

/** Path data for an arrow through some tiles, or null if it goes nowhere. */
export function arrowThrough(path: readonly XY[], lane: number): Arrow | null {
  const corners = path
    .filter((at, i) => !sameXY(at, path[i - 1] ?? null))
    .map(centreOf)
    .map(([x, y]): XY => [x + lane, y + lane]);
  const [start, second] = corners;
  const [before, end] = corners.slice(-2);
  if (!start || !second || !before || !end) return null;
  const bends = corners.slice(1, -1).map((corner, i) => {
    const [enter, leave] = [corners[i], corners[i + 2]].map((next) => pair(toward(corner, next ?? corner, bend)));
    return `L${enter}Q${pair(corner)} ${leave}`;
  });
  // The lane also shifts the arrow along its last step.
  const reach = clearance + lane * Math.sign(end[0] - before[0] + end[1] - before[1]);
  return {
    line: `M${pair(start)}${bends.join("")}L${pair(toward(end, before, reach + headLength - 1))}`,
    head: arrowhead(before, toward(end, before, reach), headLength),
    gate: toward(start, second, 22 - lane * Math.sign(second[0] - start[0] + second[1] - start[1])),
  };
}
