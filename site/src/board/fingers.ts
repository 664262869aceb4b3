import type { XY } from "../game/position.ts";

/** How far a finger may slip, in px, and still be tapping. */
const slipPx = 8;

/** Follows the fingers on a board, to tell when they are panning or zooming it, and by how much. */
export function createFingers() {
  const places = new Map<number, XY>();
  let landed: XY = [0, 0];
  /** Once they pan or zoom, fingers do nothing else until all have been lifted. */
  let steering = false;

  function shape() {
    const [a = landed, b = a] = places.values();
    const middle: XY = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
    return { middle, spread: Math.hypot(a[0] - b[0], a[1] - b[1]) || 1 };
  }

  return {
    /** Returns whether the fingers are steering, as two always are. */
    land({ pointerId, clientX, clientY, isPrimary }: PointerEvent): boolean {
      if (isPrimary) places.clear();
      landed = [clientX, clientY];
      steering = places.set(pointerId, landed).size > 1;
      return steering;
    },

    /** Returns the change of view, if the fingers are steering. One finger does so if it is `free` and has travelled. */
    move({ pointerId, clientX, clientY }: PointerEvent, free: boolean) {
      if (!places.has(pointerId)) return null;
      steering ||= free && Math.hypot(clientX - landed[0], clientY - landed[1]) > slipPx;
      const before = shape();
      places.set(pointerId, [clientX, clientY]);
      const { middle, spread } = shape();
      const by: XY = [middle[0] - before.middle[0], middle[1] - before.middle[1]];
      return steering ? { about: before.middle, factor: spread / before.spread, by } : null;
    },

    areSteering: (): boolean => steering,

    lift: ({ pointerId }: PointerEvent): void => void places.delete(pointerId),
  };
}
