import { computed, signal } from "@preact/signals";
import { sameXY, type XY } from "../game/position.ts";
import { differingKeys } from "../keys/view-keys.ts";
import { areaBetween } from "../view/area.ts";
import { defaultView, figureLimits, type View } from "../view/view.ts";
import { type Editable, inView } from "../work/work.ts";
import { createStroke } from "./gestures.ts";

/** Each is named for the key that it sets. */
export const frameTools = ["crop", "way", "tile"] as const;
type FrameTool = (typeof frameTools)[number];

function framed(tool: FrameTool, stroke: readonly XY[], { way }: View): Partial<View> {
  const [from, to] = [stroke[0], stroke.at(-1)];
  if (!from || !to) return {};
  if (tool === "tile") return { tile: to };
  if (sameXY(from, to)) return {};
  return tool === "crop"
    ? { crop: areaBetween(from, to) }
    : { way: [...way, [from, to] as const].slice(-figureLimits.ways) };
}

export type Framing = ReturnType<typeof createFraming>;

/** The tools that choose what part of a board a figure is about. */
export function createFraming({ work, change }: Editable) {
  const tool = signal<FrameTool>("crop");
  const { tiles, gestures } = createStroke((stroke, offBoard) => {
    // A crop that is let go beyond the edge runs to that edge.
    if (!offBoard || tool.value === "crop") change(inView(framed(tool.value, stroke, work.value.view)));
  });
  return {
    ...{ tool, gestures },
    /** A view with what the drag so far would set. */
    withDrag: (view: View): View => ({ ...view, ...framed(tool.value, tiles.value, view) }),
    isSet: computed(() => differingKeys(work.value.view, defaultView).includes(tool.value)),
    clear: () => change(inView({ [tool.value]: defaultView[tool.value] })),
  };
}
