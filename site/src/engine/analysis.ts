import { type Position, type Side, sameXY, type XY } from "../game/position.ts";
import type { Analysis, AnalyzeArgs, Point, Route } from "./bridge.ts";

export type { Analysis, ChainLink, Hold, Point, Route, Stop, Summary, Term } from "./bridge.ts";

export type Settings = AnalyzeArgs & { readonly side: Side };

export type Grid = readonly (readonly number[])[];

/** In a grid of turns: never, or unreachable. */
export const never = -1;

export const gridAt = (grid: Grid, [x, y]: XY): number => grid[y]?.[x] ?? never;

export const tilesWhere = (grid: Grid, test: (value: number, at: XY) => boolean): XY[] =>
  grid.flatMap((row, y) => row.flatMap((value, x): XY[] => (test(value, [x, y]) ? [[x, y]] : [])));

/** The values of Analysis.first. */
export const first = { foe: 0, me: 1, both: 2 } as const;

export interface Place {
  readonly x: number;
  readonly y: number;
}

export const placeOf = ({ x, y }: Place): XY => [x, y];

export const findAt = <T extends Place>(list: readonly T[], [x, y]: XY): T | undefined =>
  list.find((item) => item.x === x && item.y === y);

export type PointKind = Point["kind"];
export type PointStatus = Point["status"];
export const pointKinds: readonly PointKind[] = ["defence", "neutral", "attack"];

/** An analysis with the question that it answers. */
export interface Findings {
  readonly position: Position;
  readonly settings: Settings;
  readonly analysis: Analysis;
}

/** One side's distance field, whichever side the analysis was made for. */
export const fieldOf = ({ analysis, settings }: Findings, side: Side): Grid =>
  side === settings.side ? analysis.me : analysis.foe;

/** Whether a route starts, ends or earns credit on a tile. */
export function concerns({ path, stops }: Route, at: XY): boolean {
  return sameXY(path[0] ?? null, at) || sameXY(path.at(-1) ?? null, at) || findAt(stops, at) !== undefined;
}
