import type { Size, XY } from "../game/position.ts";
import { areaOf } from "../view/area.ts";
import type { View } from "../view/view.ts";

/** A tile's side, in the drawing's units. */
export const unit = 40;

/** Room for the coordinates above and to the left, and for outlines on the other two sides. */
export const lead = 17;
const trail = 2;

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

export const wholeFrame = ({ width, height }: Size): Box => ({
  x: -lead,
  y: -lead,
  width: width * unit + lead + trail,
  height: height * unit + lead + trail,
});

/** The frame of a figure, which may be cropped and may have no rulers. */
export function croppedFrame(board: Size, { crop, hide }: View): Box {
  const { from, to } = areaOf(board, crop);
  const before = hide.includes("coordinates") ? trail : lead;
  return {
    x: from[0] * unit - before,
    y: from[1] * unit - before,
    width: (to[0] + 1 - from[0]) * unit + before + trail,
    height: (to[1] + 1 - from[1]) * unit + before + trail,
  };
}

export const centreOf = ([x, y]: XY): XY => [(x + 0.5) * unit, (y + 0.5) * unit];

/** The transform that puts a mark, which is drawn around (0, 0), on a tile. */
export const onTile = (at: XY): string => `translate(${centreOf(at).join(" ")})`;

/** A tile's square as path data, drawn in by `inset`. Round corners are dear: a whole board of them slows a stroke. */
export function square([x, y]: XY, inset: number, radius = 0): string {
  const side = unit - 2 * (inset + radius);
  const turn = (control: string, dx: number, dy: number) => (radius ? `q${control} ${dx} ${dy}` : "");
  const r = radius;
  const top = `M${x * unit + inset + r} ${y * unit + inset}h${side}${turn(`${r} 0`, r, r)}v${side}${turn(`0 ${r}`, -r, r)}`;
  return `${top}h${-side}${turn(`${-r} 0`, -r, -r)}v${-side}${turn(`0 ${-r}`, r, -r)}z`;
}

/** Path data for each fill's tiles. Neighbours in a row are one rectangle, which is far quicker to draw. */
export function tileRuns({ width }: Size, fills: readonly (string | null)[]): [fill: string, d: string][] {
  const paths = new Map<string, string>();
  let run = 0;
  fills.forEach((fill, index) => {
    run += unit;
    const end = (index % width) + 1;
    if (end < width && fills[index + 1] === fill) return;
    const rectangle = `M${end * unit} ${Math.floor(index / width) * unit}v${unit}h${-run}v${-unit}z`;
    if (fill) paths.set(fill, (paths.get(fill) ?? "") + rectangle);
    run = 0;
  });
  return [...paths];
}

const round = (value: number) => Math.round(value * 10) / 10;

export const pair = ([x, y]: XY): string => `${round(x)} ${round(y)}`;

/** The point at a distance from `from`, in the direction of `to`. */
export function toward(from: XY, to: XY, distance: number): XY {
  const share = distance / (Math.hypot(to[0] - from[0], to[1] - from[1]) || 1);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** The point at a distance to the left of `at`, for someone walking from there to `to`. */
export function beside(at: XY, to: XY, distance: number): XY {
  const [x, y] = toward(at, to, distance);
  return [at[0] + y - at[1], at[1] - x + at[0]];
}

export function arrowhead(from: XY, tip: XY, length: number): string {
  const base = toward(tip, from, length);
  return `M${pair(tip)}L${pair(beside(base, tip, length * 0.55))} ${pair(beside(base, tip, length * -0.55))}z`;
}
