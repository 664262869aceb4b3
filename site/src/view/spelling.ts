import type { XY } from "../game/position.ts";

/** One line, without the characters that XML forbids. */
export const tidyLine = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff ]+/gu, " ").trim();

/** As it would be without full-width signs, capitals, brackets or loose spaces. */
export const tidyWords = (text: string): string =>
  tidyLine(text.normalize("NFKC").toLowerCase().replace(/[()]/g, " ")).replace(/ ?[,、] ?/g, ",");

export const tilesIn = (text: string): XY[] =>
  Array.from(text.matchAll(/(\d+),(\d+)/g), ([, x, y]) => [Number(x), Number(y)]);
