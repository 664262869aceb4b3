import { batch, computed, signal } from "@preact/signals";
import { frameOf } from "../game/study.ts";
import { differingKeys } from "../keys/view-keys.ts";
import { inEveryStep, studyAt, viewAt, wholeStep } from "../view/steps.ts";
import { figureLimits, type Step, type View } from "../view/view.ts";
import type { Editable, Work } from "./work.ts";

// A step that has been composed names every key and its turn, so nothing that is done in the playground can reach it.

/** What is changed in all of a figure's steps at once, but for those that have their own. */
const sharedKeys: readonly (keyof View)[] = ["heading", "crop", "hide"];

/** The work as one step shows it, with no steps of its own. */
const alone = (work: Work, step: Step): Work => ({
  ...work,
  study: studyAt(work.study, step),
  view: viewAt(work.view, step),
});

const stepShowing = ({ study, view }: Work): Step => wholeStep(view, frameOf(study).position.turn);

/** A work with no steps is its own only one. */
function stepsIn(work: Work): Step[] {
  const written = work.view.steps.length > 0 ? work.view.steps : [{}];
  return written.map((step) => stepShowing(alone(work, step)));
}

/** One step is no sequence, so it becomes the figure itself. Among several, captions are theirs alone. */
function withSteps(work: Work, steps: readonly Step[]): Work {
  const [only = {}] = steps;
  return steps.length > 1 ? { ...work, view: { ...work.view, caption: "", steps } } : alone(work, only);
}

function withShared(figure: View, before: View, after: View): View {
  const changed = differingKeys(before, after).filter((name) => sharedKeys.includes(name));
  return inEveryStep(figure, (view) => {
    const own = differingKeys(view, before);
    return Object.fromEntries(changed.filter((name) => !own.includes(name)).map((name) => [name, after[name]]));
  });
}

function withStepChanged(work: Work, index: number, update: (work: Work) => Work): Work {
  const steps = stepsIn(work);
  const before = alone(work, steps[index] ?? {});
  const after = update(before);
  const view = withShared({ ...work.view, steps }, before.view, after.view);
  return withSteps({ ...work, view }, view.steps.with(index, stepShowing(after)));
}

/** The step that the playground is showing, as it does when a still of that step has been opened, or -1. */
function indexOnShow(work: Work): number {
  const isOnShow = ({ study, view }: Work) =>
    study === work.study && differingKeys(view, work.view).every((name) => name === "steps");
  return work.view.steps.findIndex((step) => isOnShow(alone(work, step)));
}

export type StepEditing = ReturnType<typeof editSteps>;

/** A figure as one of its steps shows it, so that any tool can change that step. With no steps, it is the work itself. */
export function editSteps(whole: Editable) {
  const steps = computed(() => whole.work.value.view.steps);
  const asked = signal(indexOnShow(whole.work.peek()));
  const index = computed(() => Math.max(0, Math.min(asked.value, steps.value.length - 1)));
  const shown = computed(() => {
    const step = steps.value[index.value];
    return step ? alone(whole.work.value, step) : whole.work.value;
  });

  function compose(update: (work: Work) => Work, group?: string): void {
    whole.change((work) => {
      const next = update(work);
      const isSame = next.study === work.study && differingKeys(next.view, work.view).length === 0;
      return isSame ? work : { ...next, composed: (work.composed ?? 0) + 1 };
    }, group);
  }

  function rearrange(update: (steps: Step[]) => Step[], chosen: number): void {
    batch(() => {
      compose((work) => withSteps(work, update(stepsIn(work))));
      asked.value = chosen;
    });
  }

  const editable: Editable = {
    work: shown,
    change: (update, group) =>
      compose((work) => withStepChanged(work, index.peek(), update), group && `${group} ${index.peek()}`),
  };

  return {
    ...{ editable, steps, index },
    isFull: computed(() => steps.value.length >= figureLimits.steps),
    choose(next: number): void {
      asked.value = next;
    },
    /** The new step begins as a copy of the one on show, with nothing said yet. */
    add(): void {
      const at = index.value;
      rearrange((all) => all.toSpliced(at + 1, 0, { ...all[at], caption: "" }), at + 1);
    },
    remove: (at: number) => rearrange((all) => all.toSpliced(at, 1), Math.min(at, index.value)),
    moveEarlier: (at: number) =>
      rearrange((all) => all.toSpliced(at - 1, 2, ...all.slice(at - 1, at + 1).reverse()), at - 1),
  };
}
