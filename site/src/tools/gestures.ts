import { batch, signal } from "@preact/signals";
import type { Gestures } from "../board/input.ts";
import type { XY } from "../game/position.ts";

/** The tiles of the stroke that is being drawn, or none. A tool shows what they would do, and `end` does it. */
export function createStroke(end: (tiles: readonly XY[], offBoard: boolean) => void, grabs = (_: XY) => true) {
  const tiles = signal<readonly XY[]>([]);
  const gestures: Gestures = {
    grabs,
    begin(at) {
      tiles.value = [at];
    },
    extend(at) {
      if (tiles.value.length > 0) tiles.value = [...tiles.value, at];
    },
    end(offBoard = false) {
      batch(() => {
        if (tiles.value.length > 0) end(tiles.value, offBoard);
        tiles.value = [];
      });
    },
    cancel() {
      tiles.value = [];
    },
  };
  return { tiles, gestures };
}

/** A tool that can be dragged only from some tiles. A tap still counts anywhere. */
export function draggedOnlyFrom(gestures: Gestures, allowed: (at: XY) => boolean): Gestures {
  let mayDrag = false;
  return {
    ...gestures,
    grabs: (at) => allowed(at) && gestures.grabs(at),
    begin(at) {
      mayDrag = allowed(at);
      gestures.begin(at);
    },
    extend: (at) => (mayDrag ? gestures.extend(at) : gestures.cancel()),
  };
}

export const tapsOnly = (gestures: Gestures): Gestures => draggedOnlyFrom(gestures, () => false);

export const noTool: Gestures = createStroke(
  () => {},
  () => false,
).gestures;
