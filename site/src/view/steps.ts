import { indexOfTurn } from "../game/game.ts";
import { goTo, lineOf, type Study } from "../game/study.ts";
import { figureLimits, type Step, spanAt, type View } from "./view.ts";

/** A figure's view with what one step changes. */
export const viewAt = (view: View, { turn: _, ...changes }: Step): View => ({ ...view, ...changes, steps: [] });

/** A step's turn, if the game has it. */
export function studyAt(study: Study, { turn }: Step): Study {
  const index = turn === undefined ? -1 : indexOfTurn(lineOf(study).frames, turn);
  return index < 0 ? study : goTo(study, index);
}

/** A step that names every key, so that it shows the same whatever becomes of its figure's view. */
export const wholeStep = ({ steps: _, ...keys }: View, turn: number): Step => ({ ...keys, turn });

/** A step for each number of the first range that a step has, or null if it has none. */
function unrolled(view: View, step: Step): Step[] | null {
  const shown = viewAt(view, step);
  for (const name of ["spread", "served"] as const) {
    const { from, to } = shown[name] ?? spanAt(0);
    if (from === to) continue;
    const numbers = Array.from({ length: Math.abs(to - from) + 1 }, (_, i) => from + i * Math.sign(to - from));
    return numbers.map((number) => ({ ...step, [name]: spanAt(number) }));
  }
  return null;
}

/** A view's steps with their ranges unrolled, however many that makes. */
export const unrolledSteps = (view: View): Step[] =>
  view.steps.length > 0 ? view.steps.flatMap((step) => unrolled(view, step) ?? [step]) : (unrolled(view, {}) ?? []);

/** The steps that a reader sees, or none. */
export const stepsOf = (view: View): Step[] => unrolledSteps(view).slice(0, figureLimits.unrolledSteps);

/** A figure's steps, each made whole. `turn` is the figure's own. */
export function wholeSteps(figure: View, turn: number): Step[] {
  const written = figure.steps.length === 0 && stepsOf(figure).length > 0 ? [{}] : figure.steps;
  return written.map((step: Step) => wholeStep(viewAt(figure, step), step.turn ?? turn));
}

/** Changes a figure's view, and each of its steps alike. */
export function inEveryStep(figure: View, update: (view: View) => Partial<View>): View {
  const steps = figure.steps.map((step) => ({ ...step, ...update(viewAt(figure, step)) }));
  return { ...figure, ...update(figure), steps };
}

/** Whether some step is on another turn than this one, so that a link to the figure needs its game. */
export const leavesTurn = ({ steps }: View, turn: number): boolean =>
  steps.some((step) => (step.turn ?? turn) !== turn);
