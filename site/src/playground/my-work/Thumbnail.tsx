import { square, unit } from "../../board/geometry.ts";
import { hasPiece, type Position, sides, xyOf } from "../../game/position.ts";
import { Floor, Land } from "../../layers/tiles.tsx";
import { palette } from "../../ui/preferences.ts";

/** A board too small for numbers: its ground, and a dot for each piece. */
export function Thumbnail({ position }: { position: Position }) {
  const { width, height, tiles } = position;
  return (
    <svg class="thumbnail" viewBox={`0 0 ${width * unit} ${height * unit}`} aria-hidden="true">
      <Floor position={position} palette={palette.value} />
      <Land position={position} palette={palette.value} />
      {sides.map((side) => (
        <path
          key={side}
          fill={palette.value[side].solid}
          d={tiles
            .map((tile, i) => (tile.owner === side && hasPiece(tile) ? square(xyOf(position, i), 4) : ""))
            .join("")}
        />
      ))}
    </svg>
  );
}

export const CodeThumbnail = () => (
  <svg class="thumbnail" viewBox="0 0 96 48" aria-hidden="true">
    <rect width="96" height="48" rx="4" fill={palette.value.tile} />
    <path
      d="M35 15l-10 9 10 9M61 15l10 9-10 9M52 12l-8 24"
      fill="none"
      stroke={palette.value.blue.solid}
      stroke-width="3"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  </svg>
);
