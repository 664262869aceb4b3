import { centreOf, onTile, square } from "../../board/geometry.ts";
import { isOn, type Layer, type Painted } from "../../board/layer.ts";
import { Badge, Label } from "../../board/symbols.tsx";
import { hasPiece, type Position, tileAt, xyOf } from "../../game/position.ts";
import { blueLayer } from "../../layers/distances.tsx";
import { type MarksShown, marksLayer } from "../../layers/marks.tsx";
import type { BotLog } from "./bot-log.ts";
import { type BotGrid, type Difference, turnsIn } from "./stderr.ts";

interface Shown extends MarksShown {
  readonly position: Position;
  readonly grid: BotGrid | undefined;
  readonly differences: readonly Difference[] | null;
  readonly compared: boolean;
  /** Whether a tile's bottom left corner is free for a number. */
  readonly cornerFree: boolean;
}

const Logged = (shown: Painted<Shown>) => (
  <g data-layer="log" pointer-events="none">
    {Object.values(marksLayer.draws).map((draw) => draw(shown))}
    {shown.grid && <Values {...shown} grid={shown.grid} />}
    <Differences {...shown} />
  </g>
);

/** What a bot drew on the turn on show. It is left out while a stroke has another board up. */
export const logLayer = (log: BotLog): Layer<Shown> => ({
  name: "log",
  shows({ position, view }) {
    const stderr = log.drawn.value && position === log.position.value && log.stderr.value;
    if (!stderr) return null;
    return {
      ...{ position, width: position.width, height: position.height, marks: stderr.marks, crop: view.crop },
      grid: log.grid.value,
      differences: log.differences.value,
      compared: log.reference.value !== null,
      cornerFree: !isOn(blueLayer, view),
    };
  },
  draws: { numbers: Logged },
});

const brief = (value: number) => String(Math.abs(value) < 1e5 ? Number(value.toFixed(2)) : value.toExponential(0));

/** At the foot of each tile. A short one goes in the corner, clear of arrows. */
function Values({ position, palette, grid, compared, cornerFree }: Painted<Shown & { grid: BotGrid }>) {
  return (
    <g data-grid={grid.name} stroke={palette.paper} stroke-width="2.4" paint-order="stroke">
      {grid.values.map((given, index) => {
        const value = compared ? turnsIn(given) : given;
        if (value === null) return null;
        const [at, text] = [xyOf(position, index), brief(value)];
        const [x, y] = centreOf(at);
        const size = Math.min(hasPiece(tileAt(position, at)) ? 9.5 : 11.5, 56 / text.length);
        const inCorner = text.length <= 2 && cornerFree;
        return (
          <Label key={index} x={inCorner ? x - 12 : x} y={y + 14} size={size} fill={palette.target.text}>
            {text}
          </Label>
        );
      })}
    </g>
  );
}

/** A frame round each tile that differs, with our number in its corner. */
function Differences({ palette, differences }: Painted<Shown>) {
  return (
    <g>
      {differences?.map(({ at, ours }) => (
        <g key={at.join()} data-differs={at.join()}>
          <path d={square(at, 1.2)} fill={palette.alarm} fill-opacity="0.1" stroke={palette.alarm} stroke-width="2" />
          <g transform={`${onTile(at)} translate(11 -12)`}>
            <Badge text={ours ?? "–"} fill={palette.alarm} palette={palette} />
          </g>
        </g>
      ))}
    </g>
  );
}
