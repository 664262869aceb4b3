import { findAt, type Hold, type Place, type PointKind, type PointStatus, placeOf } from "../engine/analysis.ts";
import { hasPiece, onBoard, type Side, tileAt, xyOf } from "../game/position.ts";
import { onTile } from "./geometry.ts";
import { HoldMark, PinMark, PointMark, RecyclerMark, RobotMark } from "./marks.tsx";
import { memo } from "./memo.ts";
import type { Palette } from "./palette.ts";
import { hueOf, type Overlay, type Scene } from "./scene.ts";

interface MarkProps extends Place {
  side: Side;
  palette: Palette;
}

const Piece = memo(({ x, y, side, robots, palette }: MarkProps & { robots: number }) => (
  <g transform={onTile([x, y])} data-piece={robots ? "robots" : "recycler"} data-side={side} data-at={`${x},${y}`}>
    {robots ? (
      <RobotMark side={side} palette={palette} count={robots} />
    ) : (
      <RecyclerMark side={side} palette={palette} />
    )}
  </g>
));

export function Pieces({ position, palette }: Scene) {
  return (
    <g>
      {position.tiles.flatMap((tile, index) => {
        if (!tile.owner || !hasPiece(tile)) return [];
        const [x, y] = xyOf(position, index);
        return <Piece key={index} x={x} y={y} side={tile.owner} robots={tile.robots} palette={palette} />;
      })}
    </g>
  );
}

interface PointProps extends MarkProps {
  kind: PointKind;
  status: PointStatus | undefined;
  arrival: number;
  aside: boolean;
}

const Point = memo(({ x, y, kind, status, arrival, aside, side, palette }: PointProps) => {
  const fit = aside ? " translate(12 -11.5) scale(0.55)" : status === "owned" ? " scale(0.55)" : "";
  return (
    <g transform={onTile([x, y]) + fit} data-point={kind} data-x={x} data-y={y} data-status={status}>
      <PointMark kind={kind} hue={hueOf(kind, side, palette)} palette={palette} status={status} arrival={arrival} />
    </g>
  );
});

/** The collision points. One steps aside, to its tile's top right corner, for a piece. */
export function Points({ position, findings, view, palette }: Overlay) {
  const { points, holds } = findings.analysis;
  const assigned = view.layers.includes("routes");
  const blocks = assigned ? holds.filter((hold) => hold.status === "blocked") : [];
  return (
    <g>
      {points.map(({ x, y, kind, status, arrival }) => (
        <Point
          key={y * position.width + x}
          x={x}
          y={y}
          kind={kind}
          status={assigned ? status : undefined}
          arrival={arrival}
          aside={hasPiece(tileAt(position, [x, y])) || findAt(blocks, [x, y]) !== undefined}
          side={findings.settings.side}
          palette={palette}
        />
      ))}
    </g>
  );
}

export function PinnedPoints({ position, view: { pinned }, palette }: Scene) {
  return (
    <g>
      {pinned?.points.map(
        (point) =>
          onBoard(position, placeOf(point)) && (
            <g key={placeOf(point).join()} transform={onTile(placeOf(point))} data-pinned={point.kind}>
              <PinMark kind={point.kind} hue={hueOf(point.kind, pinned.side, palette)} />
            </g>
          ),
      )}
    </g>
  );
}

const Held = memo(({ x, y, side, status, palette }: MarkProps & Pick<Hold, "status">) => (
  <g transform={onTile([x, y])} data-hold={status}>
    <HoldMark side={side} palette={palette} status={status} />
  </g>
));

export function Holds({ findings, palette }: Overlay) {
  return (
    <g>
      {findings.analysis.holds.map(({ x, y, status }) => (
        <Held key={`${x},${y}`} x={x} y={y} side={findings.settings.side} status={status} palette={palette} />
      ))}
    </g>
  );
}
