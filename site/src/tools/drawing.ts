import { batch, computed, signal } from "@preact/signals";
import type { Gestures } from "../board/input.ts";
import { samePosition } from "../game/flat.ts";
import { hasPiece, type Position, type Size, tileAt, type XY } from "../game/position.ts";
import { frameOf, withDrawing } from "../game/study.ts";
import { type Editable, inStudy } from "../work/work.ts";
import { type Brush, carry, defaultBrush, paint, resize } from "./brush.ts";

export type DrawingTools = ReturnType<typeof createDrawing>;

/** The drawing tools. A whole stroke is one change of the work. `place` says what becomes of the turns after it. */
export function createDrawing({ work, change }: Editable, onTap: (at: XY) => void, place = withDrawing) {
  const brush = signal(defaultBrush);
  /** The position between strokes. */
  const settled = computed(() => frameOf(work.value.study).position);
  const stroke = signal<{ on: Position; tiles: readonly XY[]; result: Position } | null>(null);
  /** An undo, another work or another turn in mid-stroke has ended the stroke. */
  const current = computed(() => (stroke.value?.on === settled.value ? stroke.value : null));
  const position = computed(() => current.value?.result ?? settled.value);
  /** The board from which each resized one was first cut. */
  const uncut = new WeakMap<Position, Position>();

  function cancel(): void {
    stroke.value = null;
  }

  function edit(update: (position: Position) => Position): void {
    batch(() => {
      cancel();
      const next = update(settled.value);
      if (!samePosition(next, settled.value)) change(inStudy((study) => place(study, next)));
    });
  }

  function draw(tiles: readonly XY[]): void {
    const { tool, symmetry } = brush.value;
    const on = settled.value;
    const next = tool === "move" ? carry(on, tiles, symmetry) : paint(on, tiles, brush.value);
    stroke.value = { on, tiles, result: samePosition(next, position.value) ? position.value : next };
  }

  const gestures: Gestures = {
    grabs: (at) => brush.value.tool !== "move" || hasPiece(tileAt(settled.value, at)),
    begin: (at) => draw([at]),
    extend: (at) => current.value && draw([...current.value.tiles, at]),
    end(offBoard) {
      const [tiles = [], result, moving] = [current.value?.tiles, position.value, brush.value.tool === "move"];
      if (moving && offBoard) return cancel();
      edit(() => result);
      if (moving && tiles.length === 1 && tiles[0]) onTap(tiles[0]);
    },
    cancel,
  };

  return {
    position,
    settled,
    brush,
    gestures,
    edit,
    setBrush(to: Partial<Brush>): void {
      brush.value = { ...brush.value, ...to };
    },
    /** A board that is cropped and then grown again gets its tiles back. */
    resize: (size: Partial<Size>) =>
      edit((now) => {
        const whole = uncut.get(now) ?? now;
        const next = resize(whole, { width: now.width, height: now.height, ...size });
        uncut.set(next, whole);
        return next;
      }),
  };
}
