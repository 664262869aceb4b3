import type { Problem } from "../engine/fault.ts";
import { indexOfTurn } from "../game/game.ts";
import { onBoard, sides } from "../game/position.ts";
import { frameOf, lineOf, type Study } from "../game/study.ts";
import { assignmentKeys } from "./assignment.ts";
import { parseMarks } from "./authored.ts";
import { areaBetween, compositionKeys, figureLimits, type Slide, slidesIn } from "./composition.ts";
import { parsePinned } from "./pinned.ts";
import { allSlidesOf, viewAt } from "./slides.ts";
import { readValue, tilesIn } from "./spelling.ts";
import { layerNames, partNames, stepNames, type View, viewNames } from "./view.ts";

// What is wrong with the keys of a link, or the attributes of a figure. A wrong one is ignored, but not in silence.

export const badAttribute = (name: string, text: string, expected: string): Problem => ({
  code: "badAttribute",
  message: `“${text}” in ${name} was ignored. Expected: ${expected}`,
  args: { name, text: text.length > 80 ? `${text.slice(0, 80)}…` : text, expected },
});

export const isTurn = (text: string): boolean => /^[1-9]\d{0,2}$/.test(text);
export const wordsOf = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

/** Returns the part of a value that is wrong, if any. */
export type Check = readonly [fault: (value: string) => string | undefined, expected: string];

const unless = (good: (value: string) => unknown, expected: string): Check => [
  (value) => (good(value) ? undefined : value),
  expected,
];
export const oneOf = (known: readonly string[]): Check => unless((value) => known.includes(value), known.join(", "));
const someOf = (known: readonly string[]): Check => [
  (value) => wordsOf(value).find((word) => !known.includes(word)),
  known.join(", "),
];

export const textChecks: Readonly<Record<string, Check>> = Object.fromEntries(
  Object.entries({ ...assignmentKeys, ...compositionKeys }).map(([name, spelling]) => [
    name,
    unless((value) => readValue(spelling, value) !== null, spelling.expected),
  ]),
);

export const viewChecks: Readonly<Record<string, Check>> = {
  turn: unless(isTurn, "1, 2, 3…"),
  layers: someOf(layerNames),
  hide: someOf(partNames),
  use: someOf(stepNames),
  side: oneOf(sides),
  tile: unless((value) => /^(\d{1,2},\d{1,2})?$/.test(value), "x,y"),
  pinned: unless((value) => !value || isTurn(value) || parsePinned(value), "1, 2, 3…"),
  marks: [(value) => parseMarks(value).unread[0], 'arrow 1,2 3,2; highlight 4,4 red; label 5,0 "text"'],
  ...textChecks,
};

export function badKeys(keys: Readonly<Record<string, string>>, checks = viewChecks): Problem[] {
  return Object.entries(keys).flatMap(([name, value]) => {
    const [fault, expected = ""] = (Object.hasOwn(checks, name) && checks[name]) || [];
    const text = fault?.(value);
    return text === undefined ? [] : [badAttribute(name, text, expected)];
  });
}

const slideNames = ["turn", ...viewNames.filter((name) => name !== "steps")];

export function badSlides(view: View): Problem[] {
  const [count, most] = [allSlidesOf(view).length, figureLimits.unrolledSteps];
  return [
    ...slidesIn(view.composition).flatMap((slide) => [
      ...Object.keys(slide).flatMap((name) =>
        slideNames.includes(name) ? [] : [badAttribute("steps", name, slideNames.join(", "))],
      ),
      ...badKeys(slide),
    ]),
    ...(count > most ? [badAttribute("steps", `${most + 1} – ${count}`, `≤ ${most}`)] : []),
  ];
}

/** The keys, a step's too, that name a tile or a turn which a study has not. */
export function misfits(study: Study, view: View): Problem[] {
  const [size, { frames }] = [frameOf(study).position, lineOf(study)];
  const tiles = `0,0 – ${size.width - 1},${size.height - 1}`;
  const turns = `${frames[0].position.turn} – ${frames.at(-1)?.position.turn}`;
  const inSlide = (slide: Slide): Problem[] => {
    const { selected, composition } = viewAt(view, slide);
    const [a, b] = tilesIn(composition.crop);
    const named = [
      ["tile", `${selected}`, selected ? [selected] : []],
      ["crop", composition.crop, a && b ? [areaBetween(a, b).from] : []],
      ["way", composition.way, tilesIn(composition.way)],
    ] as const;
    return [
      ...named.flatMap(([name, text, places]) =>
        places.every((at) => onBoard(size, at)) ? [] : [badAttribute(name, text, tiles)],
      ),
      ...(slide.turn && indexOfTurn(frames, Number(slide.turn)) < 0 ? [badAttribute("turn", slide.turn, turns)] : []),
    ];
  };
  const problems = [{}, ...slidesIn(view.composition)].flatMap(inSlide);
  return [...new Map(problems.map((problem) => [problem.message, problem])).values()];
}
