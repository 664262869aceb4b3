import type { Problem } from "../engine/fault.ts";
import type { XY } from "../game/position.ts";
import { tidyLine, tidyWords, tilesIn } from "./spelling.ts";

// These names are in links, so they never change.
export const markKinds = ["arrow", "path", "highlight", "region", "label"] as const;
export const markColours = ["ink", "blue", "red", "green", "pink", "gold"] as const;

export type MarkColour = (typeof markColours)[number];

/** Something that an author has drawn on a board, as opposed to what the core has worked out. */
export type Mark = { readonly at: XY; readonly colour: MarkColour } & (
  | { readonly kind: "arrow" | "region"; readonly to: XY }
  | { readonly kind: "path"; readonly onward: readonly XY[] }
  | { readonly kind: "highlight" }
  | { readonly kind: "label"; readonly text: string }
);

/** The tiles by which a mark is written. */
export const tilesOfMark = (mark: Mark): readonly XY[] =>
  mark.kind === "path" ? [mark.at, ...mark.onward] : "to" in mark ? [mark.at, mark.to] : [mark.at];

export const markLimits = { marks: 400, labelLength: 60 } as const;

export const tidyLabel = (text: string): string =>
  [...tidyLine(text)].slice(0, markLimits.labelLength).join("").trimEnd();

// Without its equals signs, no label can pass for one of a link's keys, however the link is escaped on its way.
const quote = (text: string) => JSON.stringify(text).replaceAll("=", "\\u003d");

/** As in: arrow 1,2 3,2; path 0,0 2,0 2,3; region 1,1 3,4 gold; highlight 4,4 red; label 5,0 "The bridge" blue */
export function formatMarks(marks: readonly Mark[]): string {
  const wordsOf = (mark: Mark) => [
    mark.kind,
    ...tilesOfMark(mark),
    mark.kind === "label" && quote(mark.text),
    mark.colour !== "ink" && mark.colour,
  ];
  return marks.map((mark) => wordsOf(mark).filter(Boolean).join(" ")).join(";");
}

/** A label's text: a JSON string, or the typeset quotes that an editor or a Japanese keyboard puts in its place. */
const quoted = /"(?:[^"\\]|\\.)*"|[“”＂][^“”＂"]*[“”＂"]|「[^」]*」/;
const itemPattern = new RegExp(`(?:${quoted.source}|[^;；])+`, "g");
const wordsPattern = /^([a-z]+)((?: \d{1,2},\d{1,2}){1,288})(?: ([a-z]+))?$/;

function unquote(text: string): string {
  try {
    return tidyLabel(JSON.parse(text));
  } catch {
    return tidyLabel(text.slice(1, -1));
  }
}

function parseMark(item: string): Mark | null {
  const [label] = item.match(quoted) ?? [];
  const [, kind, tiles = "", colourName = "ink"] = tidyWords(item.replace(quoted, " ")).match(wordsPattern) ?? [];
  const colour = markColours.find((known) => known === colourName);
  const [at, ...onward] = tilesIn(tiles);
  const [to] = onward;
  if (!colour || !at) return null;
  if (label) return kind === "label" && !to ? { kind, at, colour, text: unquote(label) } : null;
  if (!to) return kind === "highlight" ? { kind, at, colour } : null;
  if (kind === "path") return { kind, at, colour, onward };
  return (kind === "arrow" || kind === "region") && onward.length === 1 ? { kind, at, colour, to } : null;
}

/** `unread` holds the items that are not marks, and `excess` counts the marks past the limit. */
export function parseMarks(text: string): { marks: Mark[]; unread: string[]; excess: number } {
  const marks: Mark[] = [];
  const unread: string[] = [];
  for (const item of (text.match(itemPattern) ?? []).map((found) => found.trim()).filter(Boolean)) {
    const mark = parseMark(item);
    if (mark) marks.push(mark);
    else unread.push(item);
  }
  return { marks: marks.slice(0, markLimits.marks), unread, excess: Math.max(0, marks.length - markLimits.marks) };
}

export const tooManyMarks: Problem = {
  code: "marksLimit",
  message: `a board takes at most ${markLimits.marks} marks, and the rest are left out`,
  args: { limit: String(markLimits.marks) },
};
