import type { Place } from "../engine/analysis.ts";
import type { XY } from "../game/position.ts";

// The space does not break, so that a tile's name stays on one line.
export const xy = ([x, y]: XY): string => `(${x},\u00a0${y})`;
export const at = ({ x, y }: Place): string => xy([x, y]);

export const percent = (share: number): string => `${Math.round(100 * share)}%`;
