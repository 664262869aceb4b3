import type { ComponentChildren } from "preact";
import type { Layer } from "../board/layer.ts";
import type { Scene, Subject } from "../board/scene.ts";
import type { Findings } from "../engine/analysis.ts";
import type { Core } from "../engine/core.ts";
import type { Level } from "../engine/play.ts";
import type { Followed } from "../engine/question.ts";
import type { Position, Tile, XY } from "../game/position.ts";
import type { BoardMessages } from "../text/board.en.ts";
import type { LessonMessages } from "../text/lessons.en.ts";
import type { Language } from "../text/messages.ts";
import type { Goals } from "../tools/assigning.ts";
import type { Editor } from "../tools/editor.ts";
import type { View } from "../view/view.ts";

/** A figure's knobs, with the board as the lesson set it and as the reader has it now. */
export type Situation<Knobs> = Readonly<Knobs> & { readonly start: Position; readonly position: Position };

/** Puts a question to the core. It is put again when the board changes, or one of the knobs that it names. */
export type Ask<Knobs> = <Name extends keyof Knobs, Answer>(
  knobs: readonly Name[],
  answer: (core: Core, now: Situation<Pick<Knobs, Name>>) => Promise<Answer>,
) => Followed<Answer>;

export type Questions = Readonly<Record<string, Followed<unknown>>>;

export type AnswersTo<Asked extends Questions> = {
  readonly [Name in keyof Asked]: NonNullable<Asked[Name]["answer"]["value"]>;
};

/** What a board shows other than the figure's work as it is. */
export interface Departures extends Partial<Pick<Subject, "position" | "settings" | "commands" | "known">> {
  readonly view?: Partial<View>;
  /** Beyond the figure's. */
  readonly layers?: readonly Layer[];
}

/** How a figure stands. The scene and its findings are the last board's. All that is from the core agrees. */
export type Result<Knobs, Asked extends Questions> = Situation<Knobs> &
  AnswersTo<Asked> & { readonly scene: Scene; readonly findings: Findings };

export interface Telling<Knobs> {
  readonly editor: Editor;
  set(change: Partial<Knobs>): void;
  readonly language: Language;
  readonly say: LessonMessages;
  readonly text: BoardMessages;
}

/** All that stands around a figure's boards. */
export interface Surroundings {
  /** One for each board. */
  readonly titles?: readonly string[];
  readonly controls?: ComponentChildren;
  /** What the figure shows now, in a sentence or two. */
  readonly readout: string;
  /** Why what the reader has just tried was not done. It takes the readout's place. */
  readonly refusal?: string | false | null;
  readonly table?: ComponentChildren;
}

/** A tap on one tile, a drag through several, a turn of some knobs, or a press of a button. */
export type Action<Knobs> = readonly XY[] | Partial<Knobs> | ((editor: Editor) => void);

/** Its type is a method's, so that figures with different knobs fit in one list. */
type BoardOf<Now> = { board(now: Now): Departures }["board"];

/** A lesson's figure is a pure description, so that the page, the build's stills and the tests all run the same thing. */
export interface Figure<Knobs = object, Asked extends Questions = Questions> {
  /** Anything that the core reads. */
  readonly board: string;
  readonly view?: Partial<View>;
  /** Its own, beyond those of every board. */
  readonly layers?: readonly Layer[];
  /** Whether the scrap on each tile matters enough to be written. */
  readonly scrap?: boolean;
  /** Whether to explain the tile that is pointed at. */
  readonly explains?: boolean;
  /** What its controls change, as they stand at first. */
  readonly knobs?: Knobs;
  /** What it needs from the core that its boards do not ask. */
  asks?(asker: { readonly ask: Ask<NoInfer<Knobs>> }): Asked;
  /** By default, one that shows the work as it is. During a drag the answers may be behind the board. */
  readonly boards?: readonly [
    BoardOf<NoInfer<Situation<Knobs> & AnswersTo<Asked>>>,
    BoardOf<NoInfer<Situation<Knobs> & AnswersTo<Asked>>>?,
  ];
  tells(now: Result<Knobs, Asked> & Telling<Knobs>): Surroundings;

  /** Whether a piece can be dragged. Elsewhere a finger scrolls the page. */
  drags?(tile: Tile): boolean;
  /** What a tap makes of the board, or of the knobs. */
  tap?(at: XY, now: NoInfer<Situation<Knobs>>): NoInfer<Partial<Situation<Knobs>>> | null;
  /** Has taps and drags turn its knobs, and leave its board alone. */
  readonly steers?: {
    /** The tile from which a drag can start. */
    handle(now: NoInfer<Situation<Knobs>>): XY | undefined;
    along(tiles: readonly XY[], before: NoInfer<Situation<Knobs>>): NoInfer<Partial<Knobs>>;
  };
  /** Has the reader play Blue against this level. */
  readonly opponent?: Level;
  /** Has the reader assign Blue's robots to these points. */
  readonly goals?: Goals;
  /** Whether the board is only to be looked at for now. */
  isLocked?(now: Situation<Knobs>): boolean;

  readonly challenge?: {
    isMet(result: Result<Knobs, Asked>): boolean;
    readonly answer: readonly Action<NoInfer<Knobs>>[];
  };
}

/** Only infers the types. */
export const figure = <Knobs extends object = object, Asked extends Questions = Record<never, never>>(
  described: Figure<Knobs, Asked>,
) => described;
