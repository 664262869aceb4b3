import { isOn } from "../board/layer.ts";
import { barLayer } from "../layers/bar.tsx";
import { withLayer } from "../layers/switches.ts";
import { inEveryStep, viewAt } from "../view/steps.ts";
import type { View } from "../view/view.ts";

// Share's box for the evaluation bar, which is for a figure's steps too.

export function hasBar(figure: View): boolean {
  const steps = figure.steps.length > 0 ? figure.steps : [{}];
  return steps.every((step) => isOn(barLayer, viewAt(figure, step)));
}

/** A figure that has the bar on only some of its steps keeps it there until the box is ticked. */
export const withBar = (figure: View, on: boolean): View =>
  on === hasBar(figure) ? figure : inEveryStep(figure, (view) => ({ layers: withLayer(view, barLayer, on).layers }));
