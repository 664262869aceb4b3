import type { Problem } from "../engine/fault.ts";
import type { XY } from "../game/position.ts";
import { tidyLine, tidyWords, tilesIn } from "../view/spelling.ts";
import type { Span } from "../view/view.ts";

/** What a text gave. A list may give some values and refuse others. */
export interface Parsed<Value> {
  /** Absent if nothing of it could be used. */
  readonly value?: Value;
  readonly problems?: readonly Problem[];
}

/** How one value is spelt in a link, an attribute, an option, a step or a stored view. */
export interface Key<Value> {
  /** `name` is the key's own, for its messages. */
  parse(text: string, name: string): Parsed<Value>;
  format(value: Value): string;
  /** Whether it is something that a user makes, as against switches on. Undo covers it, and it is saved at once. */
  readonly undoable?: boolean;
  /** Whether a link has it even when it is empty, because empty is not its default. */
  readonly writtenEmpty?: boolean;
  /** The parts of a value that name tiles, all of which must be on the board. */
  tiles?(value: Value): readonly { readonly text: string; readonly tiles: readonly XY[] }[];
}

const longestQuote = 60;

/** The one message for a value that cannot be used. */
export function badValue(name: string, whole: string, expected: string): Problem {
  const text = whole.length > longestQuote ? `${whole.slice(0, longestQuote)}…` : whole;
  const message = `${name} cannot be "${text}"; expected ${expected}`;
  return { code: "badAttribute", message, args: { name, text, expected } };
}

interface Spelling<Value> {
  /** Undefined if the text cannot be used. It is never blank. */
  read(text: string): Value | undefined;
  format(value: Value): string;
  readonly expected: string;
  /** The value of a blank text. Without one, a blank cannot be used. */
  readonly blank?: Value;
}

/** A key whose text is used whole or not at all. */
export const spelt = <Value>({ read, format, expected, blank }: Spelling<Value>): Key<Value> => ({
  format,
  parse(text, name) {
    const value = text.trim() ? read(text) : blank;
    return value === undefined ? { problems: [badValue(name, text.trim(), expected)] } : { value };
  },
});

const among =
  <Name extends string>(known: readonly Name[]) =>
  (text: string) =>
    known.find((name) => name === tidyWords(text));

export const oneName = <Name extends string>(known: readonly Name[]): Key<Name> =>
  spelt({ read: among(known), format: String, expected: known.join(", ") });

export const oneNameOrNone = <Name extends string>(known: readonly Name[]): Key<Name | null> =>
  spelt<Name | null>({ read: among(known), format: (name) => name ?? "", expected: known.join(", "), blank: null });

export const someNames = <Name extends string>(known: readonly Name[]): Key<readonly Name[]> => ({
  format: (names) => names.join(),
  parse(text, name) {
    const words = tidyWords(text).match(/[^ ,]+/g) ?? [];
    const unknown = words.find((word) => !among(known)(word));
    return {
      value: known.filter((each) => words.some((word) => word === each)),
      problems: unknown ? [badValue(name, unknown, known.join(", "))] : [],
    };
  },
});

/** Undefined unless the text is tiles and nothing else. */
export function readTiles(text: string): XY[] | undefined {
  const numbers = tidyWords(text).split(/[ ,;]+/);
  const fits = numbers.length % 2 === 0 && numbers.every((number) => /^\d{1,2}$/.test(number));
  return fits ? tilesIn(numbers.join(" ").replace(/(\d+) (\d+)/g, "$1,$2")) : undefined;
}

export function readTwoTiles(text: string): readonly [XY, XY] | undefined {
  const [from, to, more] = readTiles(text) ?? [];
  return from && to && !more ? [from, to] : undefined;
}

export const readTurn = (text: string): number | undefined =>
  /^[1-9]\d{0,2}$/.test(tidyWords(text)) ? Number(tidyWords(text)) : undefined;

export const span: Key<Span | null> = spelt<Span | null>({
  read(text) {
    const [from, to = from] =
      tidyWords(text)
        .match(/^(\d{1,3}|\d{1,2}-\d{1,2})$/)?.[0]
        .split("-") ?? [];
    return from ? { from: Number(from), to: Number(to) } : undefined;
  },
  format: (value) => (value ? [...new Set([value.from, value.to])].join("-") : ""),
  expected: "3, 0-8",
  blank: null,
});

export const lineOfText = (longest: number): Key<string> =>
  spelt({
    read: (text) => ([...tidyLine(text)].length <= longest ? tidyLine(text) : undefined),
    format: String,
    expected: `≤ ${longest}`,
    blank: "",
  });
