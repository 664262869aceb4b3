import { batch, computed, signal } from "@preact/signals";
import { figureLimits, type Slide, slidesIn } from "../board/composition.ts";
import { slideBetween, studyAt, viewAt, withSlides } from "../board/slides.ts";
import { frameOf } from "../game/study.ts";
import type { Editable, Work } from "./work.ts";

/** What is set for all of a figure's steps at once, unless a step has its own. */
const shared = ["heading", "crop", "hide"];

const atSlide = (work: Work, slide?: Slide): Work =>
  slide ? { ...work, study: studyAt(work.study, slide), view: viewAt(work.view, slide) } : work;

/** One step is no sequence, so it becomes the figure itself. */
const withAll = (work: Work, slides: readonly Slide[]): Work =>
  slides.length === 1 ? atSlide(work, slides[0]) : { ...work, view: withSlides(work.view, slides) };

/** The work in which a step looks like `wanted`. */
function withLook(work: Work, index: number, wanted: Work): Work {
  const slides = slidesIn(work.view.composition);
  const own = slides[index] ?? {};
  const forAll = Object.entries(slideBetween(work.view, wanted.view)).filter(
    ([name]) => shared.includes(name) && !(name in own),
  );
  const view = viewAt(work.view, Object.fromEntries(forAll));
  const moved = wanted.study.index !== work.study.index || "turn" in own;
  const turn: Slide = moved ? { turn: String(frameOf(wanted.study).position.turn) } : {};
  return { ...work, view: withSlides(view, slides.with(index, { ...slideBetween(view, wanted.view), ...turn })) };
}

export type SlideEditing = ReturnType<typeof editSlides>;

/** A figure as one of its steps shows it, so that any tool can change that step. With no steps, it is the work itself. */
export function editSlides(whole: Editable) {
  const slides = computed(() => slidesIn(whole.work.value.view.composition));
  const asked = signal(0);
  const index = computed(() => Math.max(0, Math.min(asked.value, slides.value.length - 1)));

  function rearrange(next: readonly Slide[], chosen: number): void {
    batch(() => {
      whole.change((work) => withAll(work, next));
      asked.value = chosen;
    });
  }

  const editable: Editable = {
    work: computed(() => atSlide(whole.work.value, slides.value[index.value])),
    change: (update, step) =>
      whole.change((work) => {
        const slide = slidesIn(work.view.composition)[index.peek()];
        return slide ? withLook(work, index.peek(), update(atSlide(work, slide))) : update(work);
      }, step && `${step} ${index.peek()}`),
  };

  return {
    ...{ editable, slides, index },
    isFull: computed(() => slides.value.length >= figureLimits.steps),
    choose(next: number): void {
      asked.value = next;
    },
    /** The new step begins as a copy of the one on show, with nothing said yet. */
    add(): void {
      const all = slides.value.length > 0 ? slides.value : [{}];
      rearrange(all.toSpliced(index.value + 1, 0, { ...all[index.value], caption: "" }), index.value + 1);
    },
    remove: (at: number) => rearrange(slides.value.toSpliced(at, 1), Math.min(at, index.value)),
    moveEarlier: (at: number) =>
      rearrange(slides.value.toSpliced(at - 1, 2, ...slides.value.slice(at - 1, at + 1).reverse()), at - 1),
  };
}
