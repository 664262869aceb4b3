import { onBoard, type Size, type XY } from "../game/position.ts";
import {
  endOfRange,
  lineOfText,
  numberOrRange,
  readValues,
  type Spelling,
  tidyWords,
  tileList,
  tilesIn,
  type Values,
} from "./spelling.ts";

export const figureLimits = { heading: 80, caption: 400, steps: 60, unrolledSteps: 200 } as const;

/** Routes, each by its letter or by the tile that it starts from. */
const routeNames: Spelling = {
  read(text) {
    const words: string[] = tidyWords(text).match(/\d+,\d+|[^ ,;]+/g) ?? [];
    return words.every((word) => /^([a-z]{1,2}|\d+,\d+)$/.test(word)) ? words.join(" ").toUpperCase() : null;
  },
  expected: "A C 4,3",
};

/** What one step of a figure changes: values by the names of their keys. */
export type Slide = Readonly<Record<string, string>>;

const isValue = (value: unknown) => typeof value === "string" || typeof value === "number";

function isSlide(value: unknown): value is Slide {
  return typeof value === "object" && value !== null && !Array.isArray(value) && Object.values(value).every(isValue);
}

export const formatSlides = (slides: readonly Slide[]): string =>
  slides.length > 0 ? JSON.stringify(slides, (_, value: unknown) => (isValue(value) ? String(value) : value)) : "";

const slideList: Spelling = {
  read(text) {
    try {
      const slides: unknown = JSON.parse(text);
      const fits = Array.isArray(slides) && slides.length <= figureLimits.steps && slides.every(isSlide);
      return fits ? formatSlides(slides) : null;
    } catch {
      return null;
    }
  },
  expected: `[{"layers": "blue", "caption": "…"}, {"turn": 2}] ≤ ${figureLimits.steps}`,
};

// These names are in links and posts, so they never change.
export const compositionKeys = {
  crop: tileList("4,0 11,7", 2),
  routes: routeNames,
  focus: routeNames,
  way: tileList("1,2 7,3", 2),
  spread: numberOrRange,
  // Not "title", which every element has already, for its tooltip.
  heading: lineOfText(figureLimits.heading),
  caption: lineOfText(figureLimits.caption),
  steps: slideList,
};

/** What makes a view into a figure that says one thing. docs/figures.md says what each key means. */
export type Composition = Values<typeof compositionKeys>;

export const uncomposed: Composition = readValues(compositionKeys, new URLSearchParams());

export const slidesIn = ({ steps }: Composition): readonly Slide[] => (steps ? JSON.parse(steps) : []);

/** A rectangle of tiles. Both corners are in it. */
export interface Area {
  readonly from: XY;
  readonly to: XY;
}

export const areaBetween = (a: XY, b: XY): Area => ({
  from: [Math.min(a[0], b[0]), Math.min(a[1], b[1])],
  to: [Math.max(a[0], b[0]), Math.max(a[1], b[1])],
});

export const inArea = ({ from, to }: Area, [x, y]: XY): boolean =>
  x >= from[0] && x <= to[0] && y >= from[1] && y <= to[1];

/** The tiles that a crop keeps. One that keeps none is ignored. */
export function areaOf(board: Size, crop: string): Area {
  const [a, b] = tilesIn(crop);
  const last: XY = [board.width - 1, board.height - 1];
  const asked = a && b && areaBetween(a, b);
  if (!asked || !onBoard(board, asked.from)) return { from: [0, 0], to: last };
  return { from: asked.from, to: [Math.min(asked.to[0], last[0]), Math.min(asked.to[1], last[1])] };
}

/** The distance up to which the search is shown, or null for all of it. */
export const spreadOf = ({ spread }: Composition): number | null => endOfRange(spread);
