import type { Size } from "../game/position.ts";
import { lead, unit, wholeFrame } from "./geometry.ts";
import { memo } from "./memo.ts";
import type { Palette } from "./palette.ts";

interface Props extends Size {
  /** The top left corner of what is in view. */
  x: number;
  y: number;
  palette: Palette;
}

const upTo = (length: number) => Array.from({ length }, (_, i) => i);

/** The rulers lie along the top and left of whatever part of the board is in view, over what has slid under them. */
export const Rulers = memo(({ x: left, y: top, palette, ...board }: Props) => {
  const { width, height } = wholeFrame(board);
  const cover = (slid: boolean, across: number, down: number) =>
    slid && <rect x={left} y={top} width={across} height={down} fill={palette.paper} />;
  return (
    <g fill={palette.faint} font-size="10" text-anchor="middle" data-coordinates="true">
      {cover(top > -lead, width, lead)}
      {upTo(board.width).map((x) => (
        <text key={`x${x}`} x={(x + 0.5) * unit} y={top + 12}>
          {x}
        </text>
      ))}
      {cover(left > -lead, lead, height)}
      {upTo(board.height).map((y) => (
        <text key={`y${y}`} x={left + 8} y={(y + 0.5) * unit + 3.5}>
          {y}
        </text>
      ))}
      {cover(top > -lead, lead, lead)}
    </g>
  );
});
