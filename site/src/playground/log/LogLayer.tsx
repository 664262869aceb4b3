import { AuthoredMarks, Regions } from "../../board/AuthoredMarks.tsx";
import { centreOf, onTile, square } from "../../board/geometry.ts";
import { Badge, Label } from "../../board/marks.tsx";
import type { Scene } from "../../board/scene.ts";
import { hasPiece, tileAt, xyOf } from "../../game/position.ts";
import type { Editor } from "../../tools/editor.ts";
import type { BotLog } from "./bot-log.ts";
import { type BotGrid, type Difference, turnsIn } from "./stderr.ts";

/** What a bot drew on the turn on show. It is left out while a stroke or a running game has another board up. */
export function LogLayer({ log, editor }: { log: BotLog; editor: Pick<Editor, "scene" | "play"> }) {
  const stderr = log.drawn.value && log.stderr.value;
  const scene = stderr && !editor.play.running.value && editor.scene.value;
  if (!scene || scene.position !== log.position.value) return null;
  const marked = { ...scene, view: { ...scene.view, marks: stderr.marks } };
  const [grid, differences] = [log.grid.value, log.differences.value ?? []];
  return (
    <g data-layer="log" pointer-events="none">
      <Regions {...marked} />
      <AuthoredMarks {...marked} kinds={["highlight", "path", "arrow", "label"]} />
      {grid && <Values {...{ scene, grid }} compared={log.reference.value !== null} />}
      <Differences {...{ scene, differences }} />
    </g>
  );
}

const brief = (value: number) => String(Math.abs(value) < 1e5 ? Number(value.toFixed(2)) : value.toExponential(0));

/** At the foot of each tile. A short one goes in the corner, clear of arrows, unless Blue's distances are there. */
function Values({
  scene: { position, palette, view },
  grid,
  compared,
}: {
  scene: Scene;
  grid: BotGrid;
  compared: boolean;
}) {
  return (
    <g data-grid={grid.name} stroke={palette.paper} stroke-width="2.4" paint-order="stroke">
      {grid.values.map((given, index) => {
        const value = compared ? turnsIn(given) : given;
        if (value === null) return null;
        const [at, text] = [xyOf(position, index), brief(value)];
        const [x, y] = centreOf(at);
        const size = Math.min(hasPiece(tileAt(position, at)) ? 9.5 : 11.5, 56 / text.length);
        const inCorner = text.length <= 2 && !view.layers.includes("blue");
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
function Differences({ scene: { palette }, differences }: { scene: Scene; differences: readonly Difference[] }) {
  return (
    <g>
      {differences.map(({ at, ours }) => (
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
