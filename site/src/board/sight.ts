import { type Grid, gridAt, never, type Place, placeOf } from "../engine/analysis.ts";
import type { XY } from "../game/position.ts";
import { areaOf, inArea } from "../view/area.ts";
import type { Scene } from "./scene.ts";

// A figure may show only a part of its board, and its legend names only that. With nothing left out, each of these
// gives back the very list that it was given, so that nothing is drawn again.

/** Whether a tile is on show. Null if all are. */
export type Sight = ((at: XY) => boolean) | null;

export function cropSight({ position, view }: Scene): Sight {
  const area = areaOf(position, view.crop);
  return view.crop ? (at) => inArea(area, at) : null;
}

/** The tiles in the crop that the search has reached for either side. */
export function searchSight(scene: Scene): Sight {
  const [inCrop, { spread }, analysis] = [cropSight(scene), scene.view, scene.findings?.analysis];
  if (!spread || !analysis) return inCrop;
  const reached = (turns: number) => turns !== never && turns <= spread.to;
  return (at) => (!inCrop || inCrop(at)) && (reached(gridAt(analysis.me, at)) || reached(gridAt(analysis.foe, at)));
}

export const placesIn = <T extends Place>(sight: Sight, list: readonly T[]): readonly T[] =>
  sight ? list.filter((item) => sight(placeOf(item))) : list;

export const gridIn = (sight: Sight, grid: Grid): Grid =>
  sight ? grid.map((row, y) => row.map((value, x) => (sight([x, y]) ? value : never))) : grid;
