import { type ReadonlySignal, signal } from "@preact/signals";

/** Long enough for the board's frame to be painted, and too short to be seen. */
const lagMs = 40;

/** Follows a signal a moment behind, so that the words beside a board do not hold up its frame. */
export function trailing<T>(source: ReadonlySignal<T>): ReadonlySignal<T> {
  const behind = signal(source.peek());
  let due = false;
  source.subscribe(() => {
    if (due) return;
    due = true;
    setTimeout(() => {
      due = false;
      behind.value = source.peek();
    }, lagMs);
  });
  return behind;
}
