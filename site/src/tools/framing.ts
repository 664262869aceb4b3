import { signal } from "@preact/signals";
import { areaBetween } from "../board/composition.ts";
import type { Gestures } from "../board/input.ts";
import { type View, withComposition } from "../board/view.ts";
import { sameXY, type XY } from "../game/position.ts";
import type { Editable } from "../work/work.ts";

export const frameTools = ["crop", "way", "tile"] as const;
type FrameTool = (typeof frameTools)[number];

function framed(view: View, tool: FrameTool, [a, b]: readonly [XY, XY]): View {
  if (tool === "tile") return { ...view, selected: b };
  if (sameXY(a, b)) return view;
  const { from, to } = areaBetween(a, b);
  return withComposition(view, tool === "crop" ? { crop: `${from} ${to}` } : { way: `${a} ${b}` });
}

export type Framing = ReturnType<typeof createFraming>;

/** The tools that choose what part of a board a figure is about. */
export function createFraming({ change }: Editable) {
  const tool = signal<FrameTool>("crop");
  const drag = signal<readonly [XY, XY] | null>(null);
  const withDrag = (view: View): View => (drag.value ? framed(view, tool.value, drag.value) : view);
  const changeView = (update: (view: View) => View) => change((work) => ({ ...work, view: update(work.view) }));

  const gestures: Gestures = {
    grabs: () => true,
    begin(at) {
      drag.value = [at, at];
    },
    extend(at) {
      drag.value &&= [drag.value[0], at];
    },
    // A crop that is let go beyond the edge runs to that edge.
    end(offBoard) {
      if (!offBoard || tool.value === "crop") changeView(withDrag);
      drag.value = null;
    },
    cancel() {
      drag.value = null;
    },
  };

  return {
    ...{ tool, gestures, withDrag },
    clear: () =>
      changeView((view) =>
        tool.value === "tile" ? { ...view, selected: null } : withComposition(view, { [tool.value]: "" }),
      ),
  };
}
