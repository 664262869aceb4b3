import { centreOf, onTile, square, tileRuns, unit } from "../board/geometry.ts";
import { entryIf, swatch } from "../board/Legend.tsx";
import type { Layer, Painted } from "../board/layer.ts";
import { memo } from "../board/memo.ts";
import type { Palette } from "../board/palette.ts";
import { RecyclerMark, RobotMark } from "../board/symbols.tsx";
import type { Place } from "../engine/analysis.ts";
import { bySide } from "../game/game.ts";
import {
  hasPiece,
  limits,
  type Position,
  type Side,
  type Size,
  sides,
  tileAt,
  type XY,
  xyOf,
} from "../game/position.ts";
import { type Area, areaOf, inArea } from "../view/area.ts";

const en = {
  legend: { robots: "Robots", recycler: "Recycler", owned: "Owned tile", grass: "Grass" },
  recycler: "A recycler blocks both sides. Each turn it takes 1 scrap from its own tile and from each tile beside it.",
};
const ja: typeof en = {
  legend: { robots: "ロボット", recycler: "リサイクラー", owned: "陣地", grass: "草" },
  recycler: "リサイクラーのあるマスは、どちらも通れません。毎ターン、このマスと上下左右のスクラップを1ずつ削ります。",
};
const words = { en, ja };

interface Shown {
  readonly position: Position;
  readonly crop: Area | null;
  /** Whose pieces the legend has. */
  readonly side: Side;
}

const everyTile = Array.from({ length: limits.width * limits.height }, (_, index) => xyOf(limits, index));

/** Works out a shape's path data once for each tile, since every stroke asks for all of them. */
function onEveryTile(shape: (at: XY) => string): (at: XY) => string {
  const paths = everyTile.map(shape);
  return ([x, y]) => paths[y * limits.width + x] ?? "";
}

const tuft = ([x, y]: XY) => `M${x} ${y + 5}v-10m-4 10q0-4-3-7m11 7q0-4 3-7`;
const tuftOn = onEveryTile((at) => tuft(centreOf(at)));
/** An owned tile's plate is round for Blue and square for Red. */
const plateOn = bySide((side) => onEveryTile((at) => square(at, 2, side === "blue" ? 8 : 0)));

export function Floor({ position, palette }: Painted<{ position: Position }>) {
  const fills = position.tiles.map(({ scrap }) => (scrap === 0 ? palette.grass.fill : palette.tile));
  return tileRuns(position, fills).map(([fill, d]) => <path key={fill} d={d} fill={fill} />);
}

const Joints = memo(({ width, height, colour }: Size & { colour: string }) => {
  let d = "";
  for (let x = 0; x <= width; x++) d += `M${x * unit} 0V${height * unit}`;
  for (let y = 0; y <= height; y++) d += `M0 ${y * unit}H${width * unit}`;
  return <path d={d} stroke={colour} />;
});

const Tufts = ({ d, palette }: Painted<{ d: string }>) => (
  <path d={d} fill="none" stroke={palette.grass.text} stroke-width="1.5" stroke-linecap="round" />
);

/** A row's tiles of one kind share a path: few elements to compare, and an edit repaints only its row. */
export function Land({ position, palette }: Painted<{ position: Position }>) {
  const rows = Array.from({ length: position.height }, () => ({ tufts: "", blue: "", red: "" }));
  position.tiles.forEach(({ scrap, owner }, index) => {
    const at = xyOf(position, index);
    const row = rows[at[1]];
    if (row && scrap === 0) row.tufts += tuftOn(at);
    if (row && owner) row[owner] += plateOn[owner](at);
  });
  return (
    <>
      <Joints width={position.width} height={position.height} colour={palette.paper} />
      {rows.map(({ tufts }) => tufts && <Tufts d={tufts} palette={palette} />)}
      {sides.map((side) => rows.map((row) => row[side] && <path d={row[side]} fill={palette[side].fill} />))}
    </>
  );
}

const Piece = memo(({ x, y, side, robots, palette }: Painted<Place & { side: Side; robots: number }>) => (
  <g transform={onTile([x, y])} data-piece={robots ? "robots" : "recycler"} data-side={side} data-at={`${x},${y}`}>
    {robots ? <RobotMark {...{ side, palette }} count={robots} /> : <RecyclerMark {...{ side, palette }} />}
  </g>
));

function Pieces({ position, palette }: Painted<Shown>) {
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

export const tileSwatch = (fill: string, stroke?: string) =>
  swatch(<path d={square([0, 0], 0, 4)} fill={fill} stroke={stroke} />);

export const plateSwatch = (side: Side, palette: Palette) =>
  swatch(<path d={plateOn[side]([0, 0])} fill={palette[side].fill} />);

export const grassSwatch = (palette: Palette) => (
  <>
    {tileSwatch(palette.grass.fill)}
    <Tufts d={tuft([0, 0])} palette={palette} />
  </>
);

/** The position itself: its tiles, their owners and its pieces. */
export const tilesLayer: Layer<Shown> = {
  name: "tiles",
  words,
  shows: ({ position, view: { crop, side } }) => ({ position, crop, side }),
  namedInStillsOnly: true,
  draws: { floor: Floor, land: Land, pieces: Pieces },
  legend({ position, crop, side, palette }, language) {
    const say = words[language].legend;
    const area = areaOf(position, crop);
    const tiles = position.tiles.filter((_, index) => inArea(area, xyOf(position, index)));
    const has = (key: "robots" | "recycler" | "owner") => tiles.some((tile) => tile[key]);
    const hasGrass = tiles.some(({ scrap }) => scrap === 0);
    return [
      ...entryIf(has("robots"), <RobotMark {...{ side, palette }} count={1} />, say.robots),
      ...entryIf(has("recycler"), <RecyclerMark {...{ side, palette }} />, say.recycler),
      ...entryIf(has("owner"), plateSwatch(side, palette), say.owned),
      ...entryIf(hasGrass, grassSwatch(palette), say.grass),
    ];
  },
  explains: ({ position }, at, language) => [tileAt(position, at).recycler && words[language].recycler],
};
