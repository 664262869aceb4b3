// All that the package promises. The build ships this file as index.d.ts.
import type { AttributeName } from "../src/embed/options.ts";
import type { Analysis, Evaluation, GameReview } from "../src/engine/bridge.ts";

export type { Analysis, Evaluation, GameReview };

/** A seed, a link, or the content of any file that Scrapline reads. */
export type Input = string | Uint8Array;
export type Side = "blue" | "red";

/** A warning. Every function rejects with an Error that has these fields too. */
export interface Problem {
  readonly code: string;
  readonly message: string;
  /** The line of the input, if one is to blame. */
  readonly line?: number;
}

export interface Options {
  /** Hears of whatever was mended or left out. By default that goes to `console.warn`. */
  readonly onWarning?: (warning: Problem) => void;
}

export interface PositionOptions extends Options {
  /** A turn of a replay, a log, a study or a link's game, or a place in a list of seeds, from 1. */
  readonly turn?: number;
}

export interface AnalyzeOptions extends PositionOptions {
  readonly side?: Side;
  readonly distanceTo?: readonly [x: number, y: number];
  readonly noChains?: boolean;
  readonly noSpawns?: boolean;
  readonly noLate?: boolean;
  readonly solver?: string;
  readonly work?: number;
  readonly seed?: number;
  readonly noise?: number;
  readonly temperature?: number;
  readonly beamWidth?: number;
}

export interface AnalysisReport extends Analysis {
  readonly version: string;
  readonly side: Side;
  readonly steps: Readonly<Record<"chains" | "spawns" | "late", boolean>>;
}

export interface EvaluateOptions extends PositionOptions {
  readonly side?: Side;
  readonly effort?: number;
  /** A line of that side's, to value beside the best. */
  readonly commands?: string;
}

export interface ReviewOptions extends Options {
  readonly effort?: number;
}

export interface StepOptions extends PositionOptions {
  /** Each side's line. By default it is the one that the input has for the turn, or else WAIT. */
  readonly blue?: string;
  readonly red?: string;
  readonly format?: "protocol" | "board" | "link";
}

/** What one of a figure's `steps` changes. */
export type Step = { readonly [Name in AttributeName]?: string | number };

/** The attributes of `<scrapline-board>`. */
export type RenderOptions = Options & {
  readonly [Name in AttributeName]?: string | number | readonly string[] | readonly Step[];
};

/** What `scrapline analyze --json` prints. */
export function analyze(input: Input, options?: AnalyzeOptions): Promise<AnalysisReport>;

/** What `scrapline evaluate --json` prints. */
export function evaluate(input: Input, options?: EvaluateOptions): Promise<Evaluation>;

/** One of the `games` that `scrapline review --json` prints. */
export function review(
  input: Input,
  options?: ReviewOptions,
): Promise<GameReview & { names: [blue: string, red: string] }>;

/** What `scrapline step` prints: the position after one turn. */
export function step(input: Input, options?: StepOptions): Promise<string>;

/** A figure, as the text of an SVG file. Of one with steps, this is the first. */
export function render(input: Input, options?: RenderOptions): Promise<string>;

/** An SVG for each of a figure's steps, all of one size. */
export function renderSteps(input: Input, options?: RenderOptions): Promise<string[]>;
