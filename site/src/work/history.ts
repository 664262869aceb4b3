import { madeIn } from "../keys/view-keys.ts";
import { isEdit, type Work } from "./work.ts";

/** A work with its undo and redo. */
export interface History {
  readonly past: readonly Work[];
  readonly present: Work;
  readonly future: readonly Work[];
  /** The group that the last change was part of. */
  readonly group?: string;
}

export const historyOf = (present: Work): History => ({ past: [], present, future: [] });

/** An edit can be undone. Looking elsewhere cannot. */
export function changed(history: History, next: Work, group?: string): History {
  const { past, present, future } = history;
  if (next === present) return history;
  if (!isEdit(present, next)) return { past, present: next, future };
  return { past: group && group === history.group ? past : [...past, present], present: next, future: [], group };
}

/** What was made comes back. The name and the mode stay as they are now, and so do switches unless they were composed. */
const restored = (now: Work, { study, view, composed }: Work): Work => ({
  ...{ ...now, study, composed },
  view: composed === now.composed ? { ...now.view, ...madeIn(view) } : view,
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
