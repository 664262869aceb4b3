import { madeIn } from "../board/view.ts";
import { isEdit, type Work } from "./work.ts";

/** A work with its undo and redo. */
export interface History {
  readonly past: readonly Work[];
  readonly present: Work;
  readonly future: readonly Work[];
  /** The step that the last change was part of. */
  readonly step?: string;
}

export const historyOf = (present: Work): History => ({ past: [], present, future: [] });

/** An edit is a step of the history. Looking elsewhere is not. */
export function changed(history: History, next: Work, step?: string): History {
  const { past, present, future } = history;
  if (next === present) return history;
  if (!isEdit(present, next)) return { past, present: next, future };
  return { past: step && step === history.step ? past : [...past, present], present: next, future: [], step };
}

/** What was made comes back. The name, the mode and the layers stay as they are now. */
const restored = (now: Work, { study, view }: Work): Work => ({
  ...now,
  study,
  view: { ...now.view, ...madeIn(view) },
});

export function undone(history: History): History {
  const { past, present, future } = history;
  const before = past.at(-1);
  return before
    ? { past: past.slice(0, -1), present: restored(present, before), future: [present, ...future] }
    : history;
}

export function redone(history: History): History {
  const [after, ...future] = history.future;
  return after
    ? { past: [...history.past, history.present], present: restored(history.present, after), future }
    : history;
}
