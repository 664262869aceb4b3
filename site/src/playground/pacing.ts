import { effect, type ReadonlySignal } from "@preact/signals";
import { options } from "preact";

/** Less than a frame, and about twice what an analysis takes. */
const patienceMs = 12;

/** The events that come just before a control acts. A redraw during `click` or `input` would put its old value back. */
const preludes = ["keydown", "beforeinput", "pointerdown", "mouseup"];

/** Holds each redraw for a moment while an analysis is due, so that an edit and its analysis cost one frame, not two. */
export function drawWithAnalysis(due: ReadonlySignal<boolean>): void {
  let held: (() => void) | null = null;

  function release(): void {
    const render = held;
    held = null;
    render?.();
  }

  // A control acts on what it was drawn with, so a second edit would otherwise overwrite the first.
  for (const type of preludes) addEventListener(type, release, { capture: true });

  options.debounceRendering = async (render) => {
    held = render;
    // The change that asks for this redraw has yet to ask for its analysis.
    await Promise.resolve();
    if (due.peek()) await arrival(due);
    release();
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
