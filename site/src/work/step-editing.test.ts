import { computed, signal } from "@preact/signals";
import { expect, test } from "vitest";
import { bySide } from "../game/game.ts";
import { blankPosition } from "../game/position.ts";
import { frameOf, goTo, studyOf } from "../game/study.ts";
import { formatView, parseView } from "../keys/view-keys.ts";
import { hasBar, withBar } from "../share/bar.ts";
import { stepsOf } from "../view/steps.ts";
import type { View } from "../view/view.ts";
import { changed, historyOf, undone } from "./history.ts";
import { editSteps } from "./step-editing.ts";
import { atStep, inStudy, inView, isEdit, type Work, workOf } from "./work.ts";

const position = blankPosition({ width: 4, height: 2 });
const later = [2, 3, 4].map((turn) => ({ position: { ...position, turn } }));
const study = studyOf({ frames: [{ position }, ...later], names: bySide(() => "") });

function open(first = workOf(study)) {
  const history = signal(historyOf(first));
  const work = computed(() => history.value.present);
  const change = (update: (work: Work) => Work) => {
    history.value = changed(history.value, update(work.value));
  };
  const editing = editSteps({ work, change });
  return {
    ...{ work, change, editing },
    compose: (to: Partial<View>) => editing.editable.change(inView(to)),
    undo: () => (history.value = undone(history.value)),
  };
}

/** What a reader sees of each step, by way of a link. */
function seen({ study, view }: Work) {
  const figure = workOf(study, parseView(formatView(view)));
  return stepsOf(figure.view)
    .map((step) => atStep(figure, step))
    .map(({ study, view }) => ({ ...view, steps: [], turn: frameOf(study).position.turn }));
}

function twoSteps() {
  const opened = open();
  opened.compose({ caption: "First" });
  opened.editing.add();
  opened.compose({ caption: "Second", layers: ["blue"] });
  opened.editing.editable.change(inStudy((now) => goTo(now, 2)));
  return opened;
}

test("each step has its own caption, layers and turn, and the heading and crop are for all", () => {
  const { work, compose } = twoSteps();
  const forAll = { heading: "All", crop: parseView("crop=0,0 1,1").crop };
  compose(forAll);
  expect(seen(work.value)).toMatchObject([
    { ...forAll, caption: "First", turn: 1, layers: ["points", "routes", "first"] },
    { ...forAll, caption: "Second", turn: 3, layers: ["blue"] },
  ]);
});

test("nothing that is done in the playground reaches a composed step", () => {
  const { work, change } = twoSteps();
  const before = seen(work.value);
  change(inStudy((now) => goTo(now, Infinity)));
  change(inView({ ...parseView("layers=red&marks=arrow 0,0 1,0&assign=none&side=red"), steps: work.value.view.steps }));
  expect(seen(work.value)).toEqual(before);
});

test("steps written by hand change only what they name, until they are composed", () => {
  const { work, change, compose } = open(workOf(study, parseView('steps=[{"tile":"0,0"},{"turn":2}]')));
  change(inView({ layers: ["red"] }));
  const before = seen(work.value);
  expect(before).toMatchObject([{ layers: ["red"] }, { layers: ["red"] }]);
  compose({ caption: "First" });
  expect(seen(work.value)).toEqual([{ ...before[0], caption: "First" }, before[1]]);
});

test("steps can be reordered, and a deleted one leaves no caption behind", () => {
  const { work, editing } = twoSteps();
  editing.add();
  editing.moveEarlier(1);
  expect([seen(work.value).map(({ caption }) => caption), editing.index.value]).toEqual([["Second", "First", ""], 0]);
  editing.remove(1);
  expect(formatView(work.value.view)).not.toContain("First");
  editing.remove(1);
  expect([work.value.view, work.value.study.index]).toMatchObject([{ caption: "Second", steps: [] }, 2]);
});

test("what Compose leaves out is an edit, and is undone", () => {
  const { work, compose, undo } = open();
  const before = work.value;
  compose({ hide: ["legend"] });
  expect(isEdit(before, work.value)).toBe(true);
  undo();
  expect(work.value.view.hide).toEqual([]);
});

test("Compose opens on the step that the playground shows", () => {
  const figure = twoSteps().work.value;
  expect(open(atStep(figure, figure.view.steps[1] ?? {})).editing.index.value).toBe(1);
});

test("the bar reaches steps with their own layers", () => {
  const { study, view } = twoSteps().work.value;
  const barred = withBar(view, true);
  expect(seen(workOf(study, barred)).map(({ layers }) => layers.at(-1))).toEqual(["bar", "bar"]);
  expect([hasBar(view), hasBar(barred), withBar(barred, false)]).toEqual([false, true, view]);
});
