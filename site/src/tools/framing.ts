import { signal } from "@preact/signals";
import { sameXY, type XY } from "../game/position.ts";
import { areaBetween } from "../view/area.ts";
import type { View } from "../view/view.ts";
import { type Editable, inView } from "../work/work.ts";
import { createStroke } from "./gestures.ts";

/** Each is named for the key that it sets. */
export const frameTools = ["crop", "way", "tile"] as const;
type FrameTool = (typeof frameTools)[number];

function framed(tool: FrameTool, stroke: readonly XY[]): Partial<View> {
  const [from, to] = [stroke[0], stroke.at(-1)];
  if (!from || !to) return {};
  if (tool === "tile") return { tile: to };
  if (sameXY(from, to)) return {};
  return tool === "crop" ? { crop: areaBetween(from, to) } : { way: [from, to] };
}

export type Framing = ReturnType<typeof createFraming>;

/** The tools that choose what part of a board a figure is about. */
export function createFraming({ change }: Editable) {
  const tool = signal<FrameTool>("crop");
  const { tiles, gestures } = createStroke((stroke, offBoard) => {
    // A crop that is let go beyond the edge runs to that edge.
    if (!offBoard || tool.value === "crop") change(inView(framed(tool.value, stroke)));
  });
  return {
    ...{ tool, gestures },
    /** A view with what the drag so far would set. */
    withDrag: (view: View): View => ({ ...view, ...framed(tool.value, tiles.value) }),
    clear: () => change(inView({ [tool.value]: null })),
  };
}
