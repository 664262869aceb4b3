import type { XY } from "../game/position.ts";

/** How the value of a key is written, in a link, an attribute or a flag. The empty value is always allowed. */
export interface Spelling {
  /** The value in its usual form, or null if it cannot be used. */
  read(text: string): string | null;
  readonly expected: string;
}

export type Values<Spellings> = { readonly [Name in keyof Spellings]: string };

/** One line, without the characters that XML forbids. */
export const tidyLine = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff ]+/gu, " ").trim();

/** As it would be without full-width signs, capitals, brackets or loose spaces. */
export const tidyWords = (text: string): string =>
  tidyLine(text.normalize("NFKC").toLowerCase().replace(/[()]/g, " ")).replace(/ ?[,、] ?/g, ",");

export const tilesIn = (text: string): XY[] =>
  Array.from(text.matchAll(/(\d+),(\d+)/g), ([, x, y]) => [Number(x), Number(y)]);

export const matching = (pattern: RegExp, expected: string): Spelling => ({
  read: (text) => tidyWords(text).match(pattern)?.[0] ?? null,
  expected,
});

/** A list of tiles, of some length or of any. */
export const tileList = (expected: string, length?: number): Spelling => ({
  read(text) {
    const numbers = tidyWords(text).split(/[ ,;]+/);
    const fits = length ? numbers.length === 2 * length : numbers.length % 2 === 0;
    return fits && numbers.every((number) => /^\d{1,2}$/.test(number))
      ? numbers.join(" ").replace(/(\d+) (\d+)/g, "$1,$2")
      : null;
  },
  expected,
});

export const lineOfText = (longest: number): Spelling => ({
  read: (text) => ([...tidyLine(text)].length <= longest ? tidyLine(text) : null),
  expected: `≤ ${longest}`,
});

export const readValue = ({ read }: Spelling, text: string): string | null => (text.trim() ? read(text) : "");

/** A value that is missing or cannot be used is empty. */
export function readValues<Spellings extends Record<string, Spelling>>(
  spellings: Spellings,
  keys: URLSearchParams,
): Values<Spellings> {
  const values = Object.entries(spellings).map(([name, spelling]) => [
    name,
    readValue(spelling, keys.get(name) ?? "") ?? "",
  ]);
  return Object.fromEntries(values);
}

/** A range, such as 0-8, makes a figure a step for each number. */
export const numberOrRange: Spelling = matching(/^(\d{1,3}|\d{1,2}-\d{1,2})$/, "3, 0-8");

/** A single picture shows a range at its end. */
export const endOfRange = (text: string): number | null => (text ? Number(text.split("-").at(-1)) : null);
