import type { Level } from "../engine/play.ts";
import { onBoard, type Side, type Size, type XY } from "../game/position.ts";
import type { Area } from "./area.ts";
import type { Solver } from "./assignment.ts";
import type { Goal } from "./goal.ts";
import type { Letters, RouteChoice } from "./letters.ts";
import type { Mark } from "./marks.ts";
import type { Pinned } from "./pinned.ts";

/** The parts of the method that an assignment may use. */
export const techniques = ["chains", "spawns", "late"] as const;
export type Technique = (typeof techniques)[number];

/** A number, or a range that makes a step for each of its numbers. A single picture shows `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export const spanAt = (number: number): Span => ({ from: number, to: number });

/** How a position is looked at. Each field is the key of that name in links and posts; docs/figures.md explains them. */
export interface View {
  readonly layers: readonly string[];
  readonly use: readonly Technique[];
  readonly side: Side;
  readonly hide: readonly string[];
  readonly tile: XY | null;
  /** A bare turn stands for its points, until whoever has the game has looked them up. */
  readonly pinned: Pinned | number | null;
  readonly marks: readonly Mark[];
  /** Whose turn the bot's layer shows, if not the best level's. */
  readonly level: Level | null;
  readonly letters: Letters;
  readonly solver: Solver | null;
  /** The core reads it, and says what is wrong with it. */
  readonly assign: string;
  readonly order: readonly XY[];
  readonly served: Span | null;
  readonly crop: Area | null;
  readonly routes: RouteChoice;
  readonly focus: RouteChoice;
  readonly way: readonly (readonly [XY, XY])[];
  readonly spread: Span | null;
  /** Not "title", which every element has already, for its tooltip. */
  readonly heading: string;
  readonly caption: string;
  /** The techniques and layers that a live figure lets its reader switch. */
  readonly switches: readonly string[];
  readonly goal: Goal | null;
  readonly hint: string;
  readonly answer: string;
  readonly steps: readonly Step[];
}

/** What one step of a figure changes. */
export type Step = Partial<Omit<View, "steps">> & { readonly turn?: number };

export const defaultView: View = {
  layers: ["points", "routes", "first"],
  // Late robots double the arrows, which is too much for a first look.
  use: ["chains", "spawns"],
  side: "blue",
  hide: [],
  tile: null,
  pinned: null,
  marks: [],
  level: null,
  letters: [],
  solver: null,
  assign: "",
  order: [],
  served: null,
  crop: null,
  routes: [],
  focus: [],
  way: [],
  spread: null,
  heading: "",
  caption: "",
  switches: [],
  goal: null,
  hint: "",
  answer: "",
  steps: [],
};

export const figureLimits = {
  heading: 80,
  caption: 400,
  answer: 4000,
  ways: 8,
  steps: 60,
  unrolledSteps: 200,
} as const;

/** A resize or an undo can take the selected tile away. */
export const viewOn = (board: Size, view: View): View =>
  view.tile && !onBoard(board, view.tile) ? { ...view, tile: null } : view;

/** A list with a name put in or taken out, in the order of `all`. */
export const switched = <T>(all: readonly T[], list: readonly T[], name: T, on: boolean): T[] =>
  all.filter((other) => (other === name ? on : list.includes(other)));
