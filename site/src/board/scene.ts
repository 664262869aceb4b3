import type { Findings, Settings } from "../engine/analysis.ts";
import type { Verdict } from "../engine/bridge.ts";
import type { SidesJudgement } from "../engine/judgement.ts";
import type { Turn } from "../engine/play.ts";
import type { QuestionOf } from "../engine/question.ts";
import type { Commands, Moment } from "../game/game.ts";
import { type Position, sameSize, type XY } from "../game/position.ts";
import { type View, viewOn } from "../view/view.ts";
import type { Layer } from "./layer.ts";
import type { Palette } from "./palette.ts";

/** What is to be drawn, before the core has been asked about it. */
export interface Subject {
  readonly position: Position;
  readonly view: View;
  /** All that it could show. The view says which are on. */
  readonly layers: readonly Layer[];
  /** The turn's orders, where there is a game. */
  readonly commands?: Commands | null;
  /** What it was before its last edit, or on the turn before. */
  readonly before?: Moment | null;
  /** What the page has found out already, which no quicker answer may contradict. The verdict is on `commands`. */
  readonly known?: { readonly judgement?: SidesJudgement; readonly verdict?: Verdict };
  /** Whether it is a line that is being shown for a moment, which the bot is not asked about. */
  readonly passing?: boolean;
  /** Whether its position is that of a stroke that is still being made. */
  readonly midStroke?: boolean;
  /** What to ask of the analysis that a view has no keys for. */
  readonly settings?: Partial<Settings>;
}

export type Question<Asked = unknown, Answer = unknown> = QuestionOf<Subject, Asked, Answer>;

/** What the core says of a subject. */
export interface Answers {
  readonly findings: Findings | null;
  /** Whether the findings are of an earlier edit, and only stand in until this one's come. */
  readonly stale: boolean;
  /** What the turn's orders would do. */
  readonly turn: Turn | null;
  /** To the layers' own questions. */
  readonly answers: ReadonlyMap<Question, unknown>;
}

/** All that a drawing shows. */
export interface Scene extends Subject, Answers {
  readonly palette: Palette;
}

/** Builds every scene: the page's, a live figure's, a lesson's and an export's. */
export function sceneOf(subject: Subject, said: Partial<Answers>, palette: Palette): Scene {
  const { position, view } = subject;
  const { findings, turn, stale = false, answers = new Map() } = said;
  return {
    ...subject,
    ...{ palette, stale, answers },
    view: viewOn(position, view),
    findings: findings && sameSize(findings.position, position) ? findings : null,
    turn: turn?.before.turn === position.turn && sameSize(turn.before, position) ? turn : null,
  };
}

/** Null while it has not come, or was not asked for. */
export const answerTo = <Asked, Answer>(question: Question<Asked, Answer>, { answers }: Scene): Answer | null =>
  (answers.get(question) ?? null) as Answer | null;

/** What the reader is pointing at. A route is its index in the analysis. */
export type Target = { readonly tile: XY } | { readonly route: number };

export const tileOfTarget = (target: Target | null): XY | null => (target && "tile" in target ? target.tile : null);
