import { indexOfTurn } from "../game/game.ts";
import { goTo, lineOf, type Study } from "../game/study.ts";
import { figureLimits, formatSlides, type Slide, slidesIn } from "./composition.ts";
import { keysOfView, parseView, type View } from "./view.ts";

// The steps of a figure. The code calls them slides, as the method has steps too.

/** A step for each number of the first range that a step has, or null if it has none. */
function unrolled(view: View, slide: Slide): Slide[] | null {
  const { composition, assignment } = viewAt(view, slide);
  const ranged = Object.entries({ spread: composition.spread, served: assignment.served });
  const [name, range] = ranged.find(([, value]) => value.includes("-")) ?? [];
  if (!name || !range) return null;
  const [from = 0, to = 0] = range.split("-").map(Number);
  const numbers = Array.from({ length: Math.abs(to - from) + 1 }, (_, i) => from + i * Math.sign(to - from));
  return numbers.map((number) => ({ ...slide, [name]: String(number) }));
}

export function allSlidesOf(view: View): Slide[] {
  const written = slidesIn(view.composition);
  return written.length > 0 ? written.flatMap((slide) => unrolled(view, slide) ?? [slide]) : (unrolled(view, {}) ?? []);
}

/** The steps that a reader sees, or none. */
export const slidesOf = (view: View): Slide[] => allSlidesOf(view).slice(0, figureLimits.unrolledSteps);

/** A figure's view with what one step changes. */
export const viewAt = (view: View, slide: Slide): View =>
  parseView(new URLSearchParams({ ...keysOfView(view), ...slide, steps: "" }).toString());

/** A step's turn, if the game has it. */
export function studyAt(study: Study, { turn }: Slide): Study {
  const index = indexOfTurn(lineOf(study).frames, Number(turn));
  return index < 0 ? study : goTo(study, index);
}

/** The step that makes a figure's view into another. */
export function slideBetween(figure: View, wanted: View): Slide {
  const usual = keysOfView(figure);
  return Object.fromEntries(
    Object.entries(keysOfView(wanted)).filter(([name, value]) => name !== "steps" && value !== usual[name]),
  );
}

export const withSlides = (view: View, slides: readonly Slide[]): View => ({
  ...view,
  composition: { ...view.composition, steps: formatSlides(slides) },
});

/** `shown`, with steps that look as the figure's do. `turn` is the figure's own, if its steps go to others. */
export function withSlidesOf(figure: View, shown: View, turn?: number): View {
  const written = slidesIn(figure.composition);
  const slides = written.length === 0 && slidesOf(figure).length > 0 ? [{}] : written;
  const moves = slides.some((slide) => slide.turn);
  return withSlides(
    shown,
    slides.map((slide) => ({
      ...slideBetween(shown, viewAt(figure, slide)),
      ...(moves && { turn: slide.turn || String(turn) }),
    })),
  );
}
