import { type Findings, findAt, type PointKind, type Route } from "../engine/analysis.ts";
import type { Evaluation, Fate, RecyclerSite, Verdict } from "../engine/bridge.ts";
import type { Order, Plan, Turn } from "../engine/play.ts";
import type { Commands, Two } from "../game/game.ts";
import { other, type Position, type Side, sameSize, sameXY, type XY } from "../game/position.ts";
import type { Line } from "../game/study.ts";
import type { Changes, Moment } from "./changes.ts";
import type { Hue, Palette } from "./palette.ts";
import { type View, viewOn } from "./view.ts";
import type { Way } from "./way.ts";

/** The tiles that end differently in two lines that have been played out. */
export interface Fates {
  readonly tiles: readonly Fate[];
  readonly lines: Two<Pick<Line, "name" | "number">>;
}

/** What is to be drawn, before the core has been asked about it. */
export interface Subject {
  readonly position: Position;
  readonly view: View;
  /** The turn's orders, where there is a game. */
  readonly commands?: Commands | null;
  readonly fates?: Fates | null;
  /** What the layer of changes compares it with. */
  readonly before?: Moment | null;
  /** A turn to show as advice, in place of the better one. */
  readonly previewed?: SideTurn | null;
}

export interface SideTurn {
  readonly side: Side;
  readonly commands: string;
}

/** An evaluation, with the question that it answers. */
export type Evaluated = Evaluation & { readonly position: Position; readonly side: Side };

/** A turn that a side could play, with the verdict on the one that it was given if this is the better one. */
export interface Advice {
  readonly orders: readonly Order[];
  readonly verdict?: Verdict;
}

/** What the core says of a subject. */
export interface Answers {
  readonly findings: Findings | null;
  /** What the turn's orders would do. */
  readonly turn: Turn | null;
  /** The bot's turn, for the layer that shows it. */
  readonly plan: Plan | null;
  readonly evaluation: Evaluated | null;
  readonly advice: Advice | null;
  readonly changes: Changes | null;
  readonly way: Way | null;
  /** Whether the findings are of an earlier edit, and only stand in until this one's come. */
  readonly stale: boolean;
}

/** All that a drawing shows. */
export interface Scene extends Pick<Subject, "position" | "view" | "fates">, Answers {
  readonly palette: Palette;
}

/** Builds every scene: the page's, a live figure's, a lesson's and an export's. */
export function sceneOf(subject: Subject, answers: Partial<Answers>, palette: Palette): Scene {
  const { position, view, fates } = subject;
  const {
    findings = null,
    turn = null,
    plan = null,
    evaluation = null,
    advice = null,
    changes = null,
    way = null,
    stale = false,
  } = answers;
  return {
    ...{ position, fates, palette, evaluation, advice, changes, way, stale },
    view: viewOn(position, view),
    findings: findings && sameSize(findings.position, position) ? findings : null,
    turn: turn?.before.turn === position.turn && sameSize(turn.before, position) ? turn : null,
    plan: view.layers.includes("bot") ? plan : null,
  };
}

/** A scene with an analysis to draw. */
export interface Overlay extends Pick<Scene, "position" | "view" | "palette"> {
  readonly findings: Findings;
}

/** What the reader is pointing at. A route is its index in the analysis. */
export type Target = { readonly tile: XY } | { readonly route: number };

export const hasOverlay = (scene: Scene): scene is Scene & Overlay => scene.findings !== null;

export const botOrders = ({ plan }: Scene): Plan["orders"] => plan?.orders ?? [];

/** The orders that are drawn hollow: a turn that is being suggested, or else the bot's. */
export const advisedOrders = (scene: Scene): readonly Order[] => scene.advice?.orders ?? botOrders(scene);

/** The recyclers' sites, if their layer is on show. Those of an earlier edit would be on the wrong tiles. */
export const sitesIn = ({ evaluation, position, view }: Scene): readonly RecyclerSite[] =>
  view.layers.includes("recyclers") && evaluation?.position === position ? evaluation.recyclers : [];

export const givenOrders = ({ turn, view }: Scene): readonly Order[] =>
  turn && !view.hidden.includes("orders") ? turn.orders : [];

/** A point has the colour of the side that gets there first. */
export function hueOf(kind: PointKind, side: Side, palette: Palette): Hue {
  return kind === "neutral" ? palette.tie : palette[kind === "defence" ? side : other(side)];
}

/** Routes have letters, as the board has numbers enough: A to Z, then AA and so on. */
export function routeName(index: number): string {
  return (index >= 26 ? routeName(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
}

/** Whether a route starts, ends or earns credit on a tile. */
export function concerns({ path, stops }: Route, at: XY): boolean {
  return sameXY(path[0] ?? null, at) || sameXY(path.at(-1) ?? null, at) || findAt(stops, at) !== undefined;
}
