import { effect, type ReadonlySignal } from "@preact/signals";
import { options } from "preact";

/** Less than a frame, and about twice what an analysis takes. */
const patienceMs = 12;

/** Holds each redraw for a moment while an analysis is due, so that an edit and its analysis cost one frame, not two. */
export function drawWithAnalysis(due: ReadonlySignal<boolean>): void {
  options.debounceRendering = async (render) => {
    // The change that asks for this redraw has yet to ask for its analysis.
    await Promise.resolve();
    if (due.peek()) await arrival(due);
    render();
  };
}

function arrival(due: ReadonlySignal<boolean>): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      stop();
      clearTimeout(timer);
      resolve();
    };
    const timer = setTimeout(end, patienceMs);
    const stop = effect(() => void (due.value || end()));
  });
}
