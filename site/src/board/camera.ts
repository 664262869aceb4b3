import { signal } from "@preact/signals";
import { type Position, type Size, type XY, xyOf } from "../game/position.ts";
import { type Box, centreOf, unit, wholeFrame } from "./geometry.ts";

/** The most that a finger can enlarge a tile to, the size that zoom opens at, and the least that needs no zoom; in px. */
const tilePx = { most: 72, opening: 32, enough: 19 };

const between = (least: number, value: number, most: number) => Math.max(least, Math.min(most, value));

/** The middle of the robots that are nearest to a foe, or of the board. */
export function actionIn(position: Position): XY {
  const robots = position.tiles.flatMap(({ robots, owner }, i) => (robots ? { owner, at: xyOf(position, i) } : []));
  const pairs = robots
    .filter(({ owner }) => owner === "blue")
    .flatMap(({ at: a }) => robots.filter(({ owner }) => owner === "red").map(({ at: b }) => ({ a, b })))
    .map(({ a, b }) => ({ a, b, apart: Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) }));
  const least = Math.min(...pairs.map(({ apart }) => apart));
  // Sides that are far apart would leave an empty middle in view, so the view goes to one of them.
  const near = pairs.filter(({ apart }) => apart <= least + 2).flatMap(({ a, b }) => (least > 8 ? [a] : [a, b]));
  const tiles = near.length > 0 ? near : robots.map(({ at }) => at);
  if (tiles.length === 0) return centreOf([(position.width - 1) / 2, (position.height - 1) / 2]);
  const mean = (axis: 0 | 1) => tiles.reduce((sum, at) => sum + at[axis], 0) / tiles.length;
  return centreOf([mean(0), mean(1)]);
}

export type Camera = ReturnType<typeof createCamera>;

/** Which part of a board fills the room that it has. Lengths are the drawing's units, unless they are called px. */
export function createCamera() {
  const roomPx = signal<Size>({ width: 0, height: 0 });
  /** `scale` is px to a unit. */
  const wanted = signal<{ scale: number; centre: XY } | null>(null);

  /** Whether the user has chosen the view. */
  let steered = false;

  function fitOf(board: Size): number {
    const frame = wholeFrame(board);
    return Math.min(roomPx.value.width / frame.width, roomPx.value.height / frame.height);
  }

  /** Null while the whole board is in view. */
  function windowOn(board: Size): (Box & { scale: number }) | null {
    if (!wanted.value || !(wanted.value.scale > fitOf(board) && fitOf(board) > 0)) return null;
    const [{ scale, centre }, frame] = [wanted.value, wholeFrame(board)];
    const width = Math.min(frame.width, roomPx.value.width / scale);
    const height = Math.min(frame.height, roomPx.value.height / scale);
    const x = between(frame.x, centre[0] - width / 2, frame.x + frame.width - width);
    const y = between(frame.y, centre[1] - height / 2, frame.y + frame.height - height);
    return { x, y, width, height, scale };
  }

  return {
    roomPx,
    windowOn,

    /** Shows all of a board if its tiles are then large enough to tap, and otherwise its action. Null shows all. */
    open(position: Position | null): void {
      wanted.value = null;
      steered = false;
      if (!position) return;
      const tall = roomPx.value.height / wholeFrame(position).height;
      const scale = between(0.8 * tilePx.opening, tall * unit, tilePx.opening) / unit;
      if (fitOf(position) * unit < tilePx.enough) wanted.value = { scale, centre: actionIn(position) };
    },

    /** Enlarges by a factor about a point, and moves the board by so many px. */
    move(board: Size, about: XY, factor: number, byPx: XY): void {
      steered = true;
      const now = windowOn(board) ?? { ...wholeFrame(board), scale: fitOf(board) };
      const scale = between(fitOf(board), now.scale * factor, Math.max(fitOf(board), tilePx.most / unit));
      const middle = [now.x + now.width / 2, now.y + now.height / 2] as const;
      const along = (i: 0 | 1) => about[i] + ((middle[i] - about[i]) * now.scale - byPx[i]) / scale;
      wanted.value = { scale, centre: [along(0), along(1)] };
    },

    /** Goes after the action once it nears the edge of the view, unless the user has chosen that view. */
    follow(position: Position): void {
      const now = !steered && windowOn(position);
      if (!now) return;
      const centre = actionIn(position);
      const [across, down] = [(centre[0] - now.x) / now.width, (centre[1] - now.y) / now.height];
      if (Math.max(Math.abs(across - 0.5), Math.abs(down - 0.5)) > 0.25) wanted.value = { scale: now.scale, centre };
    },

    /** Brings a tile into view, if it is out of it. */
    reveal(board: Size, at: XY): void {
      const [now, [x, y]] = [windowOn(board), centreOf(at)];
      if (!now || (x > now.x && x < now.x + now.width && y > now.y && y < now.y + now.height)) return;
      wanted.value = { scale: now.scale, centre: [x, y] };
    },
  };
}
