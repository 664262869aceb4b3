import { onBoard, type Size, type XY } from "../game/position.ts";

/** A rectangle of tiles. Both corners are in it. */
export interface Area {
  readonly from: XY;
  readonly to: XY;
}

export const areaBetween = (a: XY, b: XY): Area => ({
  from: [Math.min(a[0], b[0]), Math.min(a[1], b[1])],
  to: [Math.max(a[0], b[0]), Math.max(a[1], b[1])],
});

export const inArea = ({ from, to }: Area, [x, y]: XY): boolean =>
  x >= from[0] && x <= to[0] && y >= from[1] && y <= to[1];

/** The tiles that a crop keeps. One that keeps none is ignored. */
export function areaOf(board: Size, crop: Area | null): Area {
  const last: XY = [board.width - 1, board.height - 1];
  if (!crop || !onBoard(board, crop.from)) return { from: [0, 0], to: last };
  return { from: crop.from, to: [Math.min(crop.to[0], last[0]), Math.min(crop.to[1], last[1])] };
}
