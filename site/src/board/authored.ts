import type { Problem } from "../engine/fault.ts";
import type { XY } from "../game/position.ts";

// These names are in links, so they never change.
export const markKinds = ["arrow", "highlight", "label"] as const;
export const markColours = ["ink", "blue", "red"] as const;

export type MarkColour = (typeof markColours)[number];

/** Something that an author has drawn on a board, as opposed to what the core has worked out. */
export type Mark = { readonly at: XY; readonly colour: MarkColour } & (
  | { readonly kind: "arrow"; readonly to: XY }
  | { readonly kind: "highlight" }
  | { readonly kind: "label"; readonly text: string }
);

export const markLimits = { marks: 400, labelLength: 60 } as const;

/** One line of at most labelLength characters, without those that XML forbids. */
export function tidyLabel(text: string): string {
  const line = text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff ]+/gu, " ").trim();
  return [...line].slice(0, markLimits.labelLength).join("").trimEnd();
}

// Without its equals signs, no label can pass for one of a link's keys, however the link is escaped on its way.
const quote = (text: string) => JSON.stringify(text).replaceAll("=", "\\u003d");

/** As in: arrow 1,2 3,2; highlight 4,4 red; label 5,0 "The bridge" blue */
export function formatMarks(marks: readonly Mark[]): string {
  const detail = (mark: Mark) => (mark.kind === "arrow" ? mark.to : mark.kind === "label" && quote(mark.text));
  return marks
    .map((mark) => [mark.kind, mark.at, detail(mark), mark.colour !== "ink" && mark.colour].filter(Boolean).join(" "))
    .join(";");
}

const itemPattern = /(?:"(?:[^"\\]|\\.)*"|[^;])+/g;
const markPattern =
  /^(\w+)\s+(\d{1,2}),\s*(\d{1,2})(?:\s+(\d{1,2}),\s*(\d{1,2})|\s+("(?:[^"\\]|\\.)*"))?(?:\s+(\w+))?$/;

function unquote(quoted: string): string {
  try {
    return tidyLabel(JSON.parse(quoted));
  } catch {
    return tidyLabel(quoted.slice(1, -1));
  }
}

function parseMark(item: string): Mark | null {
  const [, kind, x, y, toX, toY, quoted, colourName = "ink"] = item.match(markPattern) ?? [];
  const colour = markColours.find((known) => known === colourName);
  const at: XY = [Number(x), Number(y)];
  if (!colour) return null;
  if (kind === "arrow" && toX) return { kind, at, colour, to: [Number(toX), Number(toY)] };
  if (kind === "label" && quoted) return { kind, at, colour, text: unquote(quoted) };
  return kind === "highlight" && !toX && !quoted ? { kind, at, colour } : null;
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
