import type { Position, Side, XY } from "../game/position.ts";

// These mirror core/analysis.go, which explains each field.

export interface Settings {
  readonly side: Side;
  readonly solver?: string;
  readonly noChains?: boolean;
  readonly noSpawns?: boolean;
  readonly noLate?: boolean;
  readonly to?: XY | null;
  readonly chainGraph?: boolean;
  readonly plainSearch?: boolean;
  readonly weights?: Partial<Record<Term["name"], number>>;
  readonly search?: Partial<Record<"work" | "seed" | "noise" | "temperature" | "width", number> & { trace: boolean }>;
  readonly errands?: readonly { readonly from: XY; readonly start: number; readonly points: readonly XY[] }[];
  /** Asks the bridge for `nearestSecures`. */
  readonly withNearest?: boolean;
}

export type Grid = readonly (readonly number[])[];

/** In a grid of turns: never, or unreachable. */
export const never = -1;

export const gridAt = (grid: Grid, [x, y]: XY): number => grid[y]?.[x] ?? never;

/** The values of Analysis.first. */
export const first = { foe: 0, me: 1, both: 2 } as const;

export interface Place {
  readonly x: number;
  readonly y: number;
}

export const placeOf = ({ x, y }: Place): XY => [x, y];

export const findAt = <T extends Place>(list: readonly T[], [x, y]: XY): T | undefined =>
  list.find((item) => item.x === x && item.y === y);

export const pointKinds = ["defence", "neutral", "attack"] as const;
export type PointKind = (typeof pointKinds)[number];
export type PointStatus = "owned" | "covered" | "late" | "uncovered";

export interface Point extends Place {
  readonly kind: PointKind;
  readonly lead: number;
  readonly status: PointStatus;
  readonly deadline: number;
  readonly arrival: number;
  readonly supported: boolean;
  readonly land: number;
}

export interface Link {
  readonly from: XY;
  readonly to: XY;
  readonly leave: number;
  readonly arrive: number;
}

export interface Hold extends Place {
  readonly threat: number;
  readonly status: "held" | "blocked" | "short";
  readonly staying: number;
  readonly arriving: number;
  readonly spawned: number;
}

export interface Stop extends Place {
  readonly turn: number;
  readonly late: boolean;
}

export interface Route {
  readonly start: number;
  readonly path: readonly XY[];
  readonly count: number;
  readonly role: "race" | "late" | "hold" | "rest";
  readonly stops: readonly Stop[];
}

export interface Term {
  readonly name: "secured" | "held" | "contested" | "attacked" | "late" | "land" | "matter";
  readonly count: number;
  readonly weight: number;
  readonly value: number;
}

export interface Summary extends Readonly<Record<PointKind, number>> {
  readonly toSecure: number;
  readonly secured: number;
  readonly firstMe: number;
  readonly firstFoe: number;
  readonly firstBoth: number;
  readonly predictedMe: number;
  readonly predictedFoe: number;
}

export interface Analysis {
  readonly width: number;
  readonly height: number;
  readonly grassAt: Grid;
  readonly me: Grid;
  readonly foe: Grid;
  readonly first: Grid;
  readonly points: readonly Point[];
  readonly to?: Place & { readonly distance: Grid; readonly plain?: Grid };
  readonly chains: readonly Link[];
  readonly holds: readonly Hold[];
  readonly routes: readonly Route[];
  readonly score: number;
  readonly terms: readonly Term[];
  readonly summary: Summary;
  readonly solver: string;
  readonly optimal: boolean;
  readonly commands: string;
  readonly work: number;
  readonly improvements?: readonly Analysis[];
  /** The defence points that the nearest robots alone would secure, if there are any to secure. */
  readonly nearestSecures?: number;
}

/** An analysis with the question that it answers. */
export interface Findings {
  readonly position: Position;
  readonly settings: Settings;
  readonly analysis: Analysis;
}

/** One side's distance field, whichever side the analysis was made for. */
export const fieldOf = ({ analysis, settings }: Findings, side: Side): Grid =>
  side === settings.side ? analysis.me : analysis.foe;
