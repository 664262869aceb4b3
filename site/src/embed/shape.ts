import { keysOf } from "../address/link.ts";
import { isByHand } from "../board/assignment.ts";
import { croppedFrame } from "../board/geometry.ts";
import { defaultView, type Layer } from "../board/view.ts";
import { limits, type Size } from "../game/position.ts";
import type { Options, Source } from "./options.ts";

// A figure takes its room before the core has read anything, and keeps it, so that the page around it never moves.
// A wrong guess only leaves a margin round the board.

/** Every official map is about twice as wide as it is high. */
const official: Size = { width: 16, height: 8 };

function guessSize(text: string): Size {
  const [width = 0, height = 0] = [...(keysOf(text).get("board") ?? "").slice(0, 2)].map((c) => parseInt(c, 36) - 10);
  if (width > 0 && height > 0) return { width, height };
  const rows = text.split("\n").filter((line) => /^\s*((\.|\d+([br](\d+|\*)?)?)(\s+|$)){2,}$/.test(line));
  const size = { width: rows[0]?.trim().split(/\s+/).length ?? 0, height: rows.length };
  return size.height > 0 && size.height <= limits.height && size.width <= limits.width ? size : official;
}

export function guessFrame(source: Source, view = defaultView): Size {
  const size = "text" in source ? guessSize(source.text) : official;
  return croppedFrame(size === official && view.composition.crop ? limits : size, view);
}

/** The room that each layer usually takes in the legend, in short entries. */
const legendRoom: Partial<Record<Layer, number>> = {
  points: 5,
  routes: 5,
  first: 2,
  bot: 4,
  bar: 0,
  better: 6,
  recyclers: 2,
  changes: 6,
};

export function guessLegend({
  view: { layers, pinned, hidden, composition, assignment },
  pinnedTurn,
  hasTurns,
}: Pick<Options, "view" | "pinnedTurn" | "hasTurns">): number {
  if (hidden.includes("legend")) return 0;
  const composed = (composition.way ? 2 : 0) + (composition.spread ? 3 : 0) + (isByHand(assignment) ? 2 : 0);
  return layers.reduce(
    (sum, layer) => sum + (legendRoom[layer] ?? 1),
    3 + composed + (pinned || pinnedTurn ? 2 : 0) + (hasTurns ? 4 : 0),
  );
}
