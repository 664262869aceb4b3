import { fieldOf, type Grid, never } from "../engine/analysis.ts";
import { hasPiece, sides, type XY } from "../game/position.ts";
import { type Box, centreOf, frameOf, lead, onTile, square, unit } from "./geometry.ts";
import { Badge } from "./marks.tsx";
import { memo } from "./memo.ts";
import type { Overlay, Scene } from "./scene.ts";

const upTo = (length: number) => Array.from({ length }, (_, i) => i);

/** The rulers lie along the top and left of whatever part of the board is in view, over what has slid under them. */
export function Coordinates({ position, palette, frame }: Scene & { frame: Box }) {
  const { width, height } = frameOf(position);
  const ruler = (slid: boolean, across: number, down: number) =>
    slid && <rect x={frame.x} y={frame.y} width={across} height={down} fill={palette.paper} />;
  return (
    <g fill={palette.faint} font-size="10" text-anchor="middle" data-coordinates="true">
      {ruler(frame.y > -lead, width, lead)}
      {upTo(position.width).map((x) => (
        <text key={`x${x}`} x={(x + 0.5) * unit} y={frame.y + 12}>
          {x}
        </text>
      ))}
      {ruler(frame.x > -lead, lead, height)}
      {upTo(position.height).map((y) => (
        <text key={`y${y}`} x={frame.x + 8} y={(y + 0.5) * unit + 3.5}>
          {y}
        </text>
      ))}
      {ruler(frame.y > -lead, lead, lead)}
    </g>
  );
}

/** A row is one text with every digit placed, which paints faster. `scraps` has commas between its tiles. */
const ScrapRow = memo(({ y, scraps }: { y: number; scraps: string }) => {
  const digits = scraps.split(",").flatMap((scrap, x) => [...scrap].map((_, i) => x * unit + 4 + 4.6 * i));
  return (
    <text x={digits.join(" ") || 0} y={y * unit + 10}>
      {scraps.replaceAll(",", "")}
    </text>
  );
});

/** Each tile's scrap, in its top left corner. */
export function Scrap({ position: { width, height, tiles }, palette }: Scene) {
  const scraps = tiles.map(({ scrap }) => scrap || "");
  return (
    <g fill={palette.faint} font-size="7.5">
      {upTo(height).map((y) => (
        <ScrapRow key={y} y={y} scraps={scraps.slice(y * width, (y + 1) * width).join()} />
      ))}
    </g>
  );
}

function finiteCells(grid: Grid): { at: XY; value: number }[] {
  return grid.flatMap((row, y) => row.flatMap((value, x) => (value === never ? [] : [{ at: [x, y] as const, value }])));
}

/** The turn on which a tile turns to grass, which is also its scrap, and so covers it. */
export function GrassTurns({ findings, palette }: Overlay) {
  return (
    <g data-layer="grass" transform="translate(-12 -12)">
      {finiteCells(findings.analysis.grassAt).map(
        ({ at, value }) =>
          value > 0 && (
            <g key={at.join()} transform={onTile(at)}>
              <Badge text={value} fill={palette.grass.solid} palette={palette} />
            </g>
          ),
      )}
    </g>
  );
}

/** Shades the tiles near the selected one, fading with distance. */
export function Nearness({ findings, palette }: Overlay) {
  const rings: string[] = [];
  for (const { at, value } of finiteCells(findings.analysis.to?.distance ?? [])) {
    rings[value] = (rings[value] ?? "") + square(at, 0.5);
  }
  return (
    <g fill={palette.target.fill}>
      {rings.map((d, turns) => (
        <path key={turns} d={d} opacity={(0.36 * 0.72 ** turns).toFixed(2)} />
      ))}
    </g>
  );
}

/** Every field on show. Each has its own place on the tile; one alone, or the selected tile's, takes a free middle. */
export function Distances({ position, findings, view, palette }: Overlay) {
  const { to, points } = findings.analysis;
  const fields = [
    ...sides.map((side) => ({ layer: side, grid: fieldOf(findings, side), fill: palette[side].text })),
    { layer: "to" as const, grid: to?.distance ?? [], fill: palette.target.text },
  ].filter(({ layer, grid }) => view.layers.includes(layer) && grid.length > 0);
  // Two digits in each leave a gap between them, and a wider one to the next tile's.
  const corners = { blue: [-9.5, 17], red: [9.5, 17], to: [9.5, -10] } as const;
  const marked = new Set(view.layers.includes("points") ? points.map(({ x, y }) => y * position.width + x) : []);
  const isFree = ([x, y]: XY) => {
    const index = y * position.width + x;
    const tile = position.tiles[index];
    return tile && !hasPiece(tile) && !marked.has(index);
  };
  return (
    <g
      font-weight="600"
      text-anchor="middle"
      stroke={palette.paper}
      stroke-width="2.4"
      stroke-opacity="0.8"
      paint-order="stroke"
      data-overlay="true"
    >
      {fields.map(({ layer, grid, fill }) => (
        <g key={layer} data-layer={layer} fill={fill}>
          {finiteCells(grid).map(({ at, value }) => {
            const large = (fields.length === 1 || layer === "to") && isFree(at);
            const [x, y] = centreOf(at);
            const [dx, dy] = large ? [0, 5.5] : corners[layer === "to" && !view.layers.includes("red") ? "red" : layer];
            return (
              <text key={at.join()} x={x + dx} y={y + dy} font-size={large ? 14 : 9.5}>
                {value}
              </text>
            );
          })}
        </g>
      ))}
    </g>
  );
}
