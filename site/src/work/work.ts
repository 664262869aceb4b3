import type { ReadonlySignal } from "@preact/signals";
import { sides } from "../game/position.ts";
import { frameOf, isGame, type Study } from "../game/study.ts";
import { isViewEdit } from "../keys/view-keys.ts";
import { studyAt, viewAt, wholeSteps } from "../view/steps.ts";
import { defaultView, type Step, type View } from "../view/view.ts";
import type { Code } from "./code.ts";

export const modes = ["review", "draw", "play", "mark", "assign"] as const;
export type Mode = (typeof modes)[number];

/** All that a user has made of one thing that they opened, and how they are looking at it. Never changed in place. */
export interface Work {
  /** Empty until its user names it. */
  readonly name: string;
  /** The seed of the map that it began from, if that is known. */
  readonly seed?: string;
  readonly study: Study;
  readonly view: View;
  readonly mode: Mode;
  /** A work with code is the workshop's, and its study is the board beside the editor. */
  readonly code?: Code;
  /** Whether its code was written in this browser, or its user has pressed Run. No file or link can say so. */
  readonly mayRun?: boolean;
  /** Counts the changes made in Compose, where even a switch is an edit. It is not stored. */
  readonly composed?: number;
}

/** Whatever holds a work: a tab of the playground, or a live figure. */
export interface Editable {
  readonly work: ReadonlySignal<Work>;
  /**
   * A change is a function of the current work, so nothing can commit a stale copy.
   * Changes in a row with the same `group`, such as the keystrokes of a name, are undone as one.
   */
  change(update: (work: Work) => Work, group?: string): void;
}

/** A record that nobody is playing on is there to be gone through. */
export function usualMode(study: Study): Mode {
  if (!isGame(study)) return "draw";
  return study.orders.size === 0 && sides.every((side) => study.players[side] === "recorded") ? "review" : "play";
}

export const workOf = (study: Study, view: View = defaultView): Work => ({
  name: "",
  study,
  view,
  mode: usualMode(study),
});

/** Whether two states differ in what the user made, and not only in where they look. */
export const isEdit = (a: Work, b: Work): boolean =>
  a.code !== b.code ||
  a.composed !== b.composed ||
  a.study.lines !== b.study.lines ||
  a.study.orders !== b.study.orders ||
  a.study.players !== b.study.players ||
  Boolean(a.study.retry && b.study.retry && a.study.retry !== b.study.retry) ||
  isViewEdit(a.view, b.view);

export const inStudy =
  (update: (study: Study) => Study) =>
  (work: Work): Work => {
    const study = update(work.study);
    return study === work.study ? work : { ...work, study };
  };

export const inView =
  (change: Partial<View>) =>
  (work: Work): Work => ({ ...work, view: { ...work.view, ...change } });

/** A figure that stands on one of its steps. They are all made whole, since it no longer has the view that they change. */
export function atStep({ study, view, ...work }: Work, step: Step): Work {
  const steps = wholeSteps(view, frameOf(study).position.turn);
  return { ...work, study: studyAt(study, step), view: { ...viewAt(view, step), steps } };
}
