import { keysOf } from "../address/link.ts";
import { croppedFrame } from "../board/geometry.ts";
import { likelyEntries, subjectLayers } from "../board/Legend.tsx";
import { layersOn } from "../board/layer.ts";
import { limits, type Size } from "../game/position.ts";
import { allLayers } from "../layers/all.ts";
import { ordersLayer } from "../layers/orders.tsx";
import { withLayer } from "../layers/switches.ts";
import { defaultView, type View } from "../view/view.ts";
import type { FigureSource } from "./options.ts";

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

export function guessFrame(source: FigureSource, view = defaultView): Size {
  const size = "text" in source ? guessSize(source.text) : official;
  return croppedFrame(size === official && view.crop ? limits : size, view);
}

/** How many entries of the legend to keep room for. */
export function guessLegend(view: View, hasTurns: boolean): number {
  if (view.hide.includes("legend")) return 0;
  return likelyEntries(
    layersOn({
      layers: subjectLayers(allLayers),
      view: hasTurns ? view : withLayer(view, ordersLayer, false),
    }),
  );
}
