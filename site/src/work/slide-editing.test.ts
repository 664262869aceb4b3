import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import type { Composition } from "../board/composition.ts";
import { withComposition } from "../board/view.ts";
import { bySide } from "../game/game.ts";
import { blankPosition } from "../game/position.ts";
import { goTo, studyOf } from "../game/study.ts";
import { editSlides } from "./slide-editing.ts";
import { inStudy, inView, type Work, workOf } from "./work.ts";

function open() {
  const position = blankPosition({ width: 4, height: 2 });
  const work = signal(
    workOf(studyOf({ frames: [{ position }, { position: { ...position, turn: 2 } }], names: bySide(() => "") })),
  );
  const change = (update: (work: Work) => Work) => {
    work.value = update(work.value);
  };
  const steps = editSlides({ work, change });
  const compose = (to: Partial<Composition>) =>
    steps.editable.change((now) => inView(withComposition(now.view, to))(now));
  return { work, steps, compose };
}

test("a step keeps only what differs, and the heading and crop are for all", () => {
  const { work, steps, compose } = open();
  compose({ caption: "First" });
  steps.add();
  compose({ caption: "Second", heading: "All", crop: "0,0 1,1" });
  steps.editable.change(inView({ layers: ["blue"] }));
  steps.editable.change(inStudy((study) => goTo(study, 1)));
  expect(steps.slides.value).toEqual([{}, { caption: "Second", layers: "blue", turn: "2" }]);
  expect(work.value.view.composition).toMatchObject({ caption: "First", heading: "All", crop: "0,0 1,1" });
  steps.choose(0);
  expect(steps.editable.work.value.study.index).toBe(0);
  expect(steps.editable.work.value.view.layers).toHaveLength(3);
});

test("steps can be reordered, and the last one left becomes the figure", () => {
  const { work, steps, compose } = open();
  steps.add();
  compose({ caption: "Second" });
  steps.moveEarlier(1);
  expect([steps.slides.value, steps.index.value]).toEqual([[{ caption: "Second" }, {}], 0]);
  steps.remove(1);
  expect(work.value.view.composition).toMatchObject({ caption: "Second", steps: "" });
});
