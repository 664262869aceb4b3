import { onTile } from "../board/geometry.ts";
import { entryIf, scaled } from "../board/Legend.tsx";
import type { Layer, Painted } from "../board/layer.ts";
import { hueOf, PointMark, pointShapes } from "../board/symbols.tsx";
import { type PointKind, placeOf } from "../engine/analysis.ts";
import { hasPiece, onBoard, type Position, type Side, tileAt } from "../game/position.ts";
import type { Pinned } from "../view/pinned.ts";

const en = { legend: { point: (turn: number) => `Collision point on turn ${turn}` } };
const ja: typeof en = { legend: { point: (turn) => `ターン${turn}の衝突点` } };
const words = { en, ja };

/** A large, faint outline, which shows round whatever stands there now. */
function PinMark({ kind, side, palette }: Painted<{ kind: PointKind; side: Side }>) {
  const { solid } = hueOf(kind, side, palette);
  return (
    <path
      d={pointShapes[kind]}
      transform="scale(1.6)"
      fill={solid}
      fill-opacity="0.1"
      stroke={solid}
      stroke-opacity="0.7"
      stroke-width="0.9"
      stroke-dasharray="1.6 1.3"
    />
  );
}

/** The collision points of another turn. */
export const pinnedLayer: Layer<Pinned & { readonly position: Position }> = {
  name: "pinned",
  words,
  wanted: ({ pinned }) => pinned !== null,
  shows: ({ position, view: { pinned } }) => (pinned && typeof pinned === "object" ? { ...pinned, position } : null),
  draws: {
    shading: ({ points, side, palette, position }) =>
      points
        .filter((point) => onBoard(position, placeOf(point)))
        .map((point) => (
          <g key={placeOf(point).join()} transform={onTile(placeOf(point))} data-pinned={point.kind}>
            <PinMark kind={point.kind} {...{ side, palette }} />
          </g>
        )),
    // A piece hides the outline, so its tile has the point's own mark in a corner too.
    badges: ({ points, side, palette, position }) =>
      points
        .filter((point) => hasPiece(tileAt(position, placeOf(point))))
        .map(({ x, y, kind }) => (
          <g key={`${x},${y}`} transform={`${onTile([x, y])} translate(-12 11.5) scale(0.55)`}>
            <PointMark {...{ kind, palette }} hue={hueOf(kind, side, palette)} />
          </g>
        )),
  },
  legend: ({ points, turn, side, palette }, language) =>
    entryIf(
      points.length,
      scaled(0.7, <PinMark kind="defence" {...{ side, palette }} />),
      words[language].legend.point(turn),
    ),
};
