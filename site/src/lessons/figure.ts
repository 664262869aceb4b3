import type { ComponentChildren } from "preact";
import type { LegendEntry } from "../board/Legend.tsx";
import type { Answers } from "../board/scene.ts";
import type { Layer } from "../board/view.ts";
import type { Findings } from "../engine/analysis.ts";
import type { Core } from "../engine/core.ts";
import type { Position, XY } from "../game/position.ts";
import type { BoardMessages } from "../text/board.en.ts";
import type { LessonMessages } from "../text/lessons.en.ts";

/** All that the reader can change: the board, and a figure's own knobs. */
export type State<Knobs> = Readonly<Knobs> & { readonly position: Position };

export interface Moment<Knobs, Result> {
  /** The board as the lesson set it. */
  readonly start: Position;
  readonly state: State<Knobs>;
  /** The core's newest answer. During a drag it may be a step behind the state. */
  readonly result: Result;
}

export interface Viewing<Knobs, Result> extends Moment<Knobs, Result> {
  set(change: Partial<Knobs> | Partial<State<Knobs>>): void;
  readonly say: LessonMessages;
  readonly text: BoardMessages;
}

/** One board of a figure. */
export interface Panel {
  readonly shows: Findings | Position;
  /** What the playground opens, if not what it shows: the start of a plan that is being acted out. */
  readonly opens?: Findings;
  readonly layers?: readonly Layer[];
  /** The distance up to which the search is shown. */
  readonly spread?: number;
  /** What else the core has said, for the layers that show it. */
  readonly answers?: Partial<Answers>;
  /** Whether the scrap on each tile matters enough to be written. */
  readonly scrap?: boolean;
  readonly title?: string;
  readonly under?: ComponentChildren;
  readonly over?: ComponentChildren;
  /** Whether to explain the tile that is pointed at. */
  readonly explains?: boolean;
}

export interface Picture {
  readonly panels: readonly Panel[];
  readonly controls?: ComponentChildren;
  /** What the figure shows now, in a sentence or two. */
  readonly readout: string;
  readonly table?: ComponentChildren;
  /** Legend entries for the figure's own layers. */
  readonly key?: readonly LegendEntry[];
}

/** A tap on one tile, a drag through several, or a use of the controls. */
export type Move<Knobs, Result = unknown> =
  readonly XY[] | Partial<Knobs> | { press(now: Moment<Knobs, Result>): Partial<State<Knobs>> };

/** A figure is a pure description, so that the page, the build's stills and the tests all run the same thing. */
export interface Figure<Knobs = object, Result = unknown> {
  /** Anything that the core reads. */
  readonly board: string;
  readonly knobs: Knobs;
  /** Asks the core all that the picture needs. */
  work(core: Core, state: State<Knobs>): Promise<Result>;
  view(now: Viewing<Knobs, Result>): Picture;
  /** Whether a drag can start here. Elsewhere a finger scrolls the page. */
  grabs?(at: XY, now: Moment<Knobs, Result>): boolean;
  /** What the drag so far changes, given the moment before it. */
  drag?(stroke: readonly XY[], before: Moment<Knobs, Result>): Partial<State<Knobs>> | null;
  tap?(at: XY, now: Moment<Knobs, Result>): Partial<State<Knobs>> | null;
  /** What to say when the core refuses a change, which is then taken back. */
  refusal?(say: LessonMessages, code: string): string;
  readonly challenge?: {
    isMet(result: Result): boolean;
    readonly answer: readonly Move<Knobs, Result>[];
  };
}

/** Only infers the types. */
export const figure = <Knobs extends object, Result>(described: Figure<Knobs, Result>) => described;
