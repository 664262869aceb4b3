import type { Grid } from "../../engine/analysis.ts";
import { onBoard, type Size, type XY, xyOf } from "../../game/position.ts";
import { type Mark, markKinds, markLimits, parseMarks, tidyLabel, tilesOfMark } from "../../view/marks.ts";

// The lines of a bot's standard error that draw. docs/arena.md describes them.

/** A number for each tile, row by row, or null where the bot has none. */
export interface BotGrid {
  readonly name: string;
  readonly values: readonly (number | null)[];
}

/** A line that was meant to draw, and does not. */
export type Slip = { readonly line: string } & (
  | { readonly cause: "badMark" | "offBoard" | "tooMany" | "noName" }
  | { readonly cause: "gridSize"; readonly count: number }
);

export interface Stderr {
  /** Every line that draws nothing. */
  readonly prose: string;
  readonly marks: readonly Mark[];
  readonly grids: readonly BotGrid[];
  readonly slips: readonly Slip[];
}

/** Takes a list as most languages print one. */
const wordsIn = (text: string): string[] => text.split(/[\s,;/|[\](){}]+/).filter(Boolean);

/** An author's mark, with some licence: a tile may be printed as a tuple, and a label may lack its quotes. */
function readMark(line: string): Mark | undefined {
  const [, kind = "", tiles = "", rest = ""] = line.match(/^(\w+)((?:\s+[([]?\d+, ?\d+[)\]]?)*)(.*)$/) ?? [];
  const words = kind === "label" && /^\s+[^\s"]/.test(rest) ? ` ${JSON.stringify(rest)}` : rest;
  const { marks, unread } = parseMarks(kind + tiles.replace(/[()[\]]/g, "") + words);
  return marks.length === 1 && unread.length === 0 ? marks[0] : undefined;
}

export function readStderr(text: string, board: Size): Stderr {
  const [prose, marks, slips] = [[] as string[], [] as Mark[], [] as Slip[]];
  const grids = new Map<string, BotGrid>();
  const lines = text.split("\n");
  const tiles = board.width * board.height;

  /** Returns how many of the lines after its own it has taken for rows. */
  function addGrid(line: string, following: readonly string[]): number {
    const [, name = "", ...words] = wordsIn(line);
    const rows = words.length === 0 ? following.slice(0, board.height).map(wordsIn) : [];
    const broken = rows.findIndex((row) => row.length !== board.width);
    const values = [...words, ...rows.slice(0, broken < 0 ? undefined : broken).flat()].map(Number);
    if (name && values.length === tiles) {
      grids.set(name, { name: tidyLabel(name), values: values.map((n) => (Number.isFinite(n) ? n : null)) });
      return rows.length;
    }
    const unnamed = !name || (values.length === tiles - 1 && Number.isFinite(Number(name)));
    slips.push(unnamed ? { line, cause: "noName" } : { line, cause: "gridSize", count: values.length });
    return 0;
  }

  function addMark(line: string): void {
    const mark = readMark(line.slice(1));
    if (!mark) slips.push({ line, cause: "badMark" });
    else if (!tilesOfMark(mark).every((at) => onBoard(board, at))) slips.push({ line, cause: "offBoard" });
    else if (marks.length === markLimits.marks) slips.push({ line, cause: "tooMany" });
    else marks.push(mark);
  }

  for (let i = 0; i < lines.length; i++) {
    const line = lines[i] ?? "";
    const word = line.match(/^\s*@(\w+)/)?.[1];
    if (word === "grid") i += addGrid(line.trim(), lines.slice(i + 1, i + 1 + board.height));
    else if (markKinds.some((kind) => kind === word)) addMark(line.trim());
    else prose.push(line);
  }
  return { prose: prose.join("\n").trimEnd(), marks, grids: [...grids.values()], slips };
}

/** Bots say "never" with -1 or with a large number, and no distance on a board comes near this one. */
const leastNever = 999;

export const turnsIn = (value: number | null | undefined): number | null =>
  typeof value === "number" && value >= 0 && value < leastNever ? value : null;

export interface Difference {
  readonly at: XY;
  /** Null is never. */
  readonly theirs: number | null;
  readonly ours: number | null;
}

export function differences({ values }: BotGrid, ours: Grid, board: Size): Difference[] {
  return ours
    .flat()
    .map((value, index) => ({ at: xyOf(board, index), theirs: turnsIn(values[index]), ours: turnsIn(value) }))
    .filter((tile) => tile.theirs !== tile.ours);
}
