import type { Place } from "../engine/analysis.ts";
import type { XY } from "../game/position.ts";

// The space does not break, so that a tile's name stays on one line.
export const xy = ([x, y]: XY): string => `(${x},\u00a0${y})`;
export const at = ({ x, y }: Place): string => xy([x, y]);

export const some = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function signed(tiles: number, places = 1): string {
  const rounded = Number(tiles.toFixed(places));
  return `${rounded === 0 ? "" : rounded < 0 ? "−" : "+"}${Math.abs(rounded).toFixed(places)}`;
}

export const percent = (share: number): string => `${Math.round(100 * share)}%`;
