import { first, gridAt, never } from "../engine/analysis.ts";
import { bySide } from "../game/game.ts";
import { limits, other, type Side, type Size, type XY, xyOf } from "../game/position.ts";
import { centreOf, square, unit } from "./geometry.ts";
import { tuft } from "./marks.tsx";
import { memo } from "./memo.ts";
import { hasOverlay, type Overlay, type Scene } from "./scene.ts";
import type { View } from "./view.ts";

export const showsStripes = ({ layers, hidden }: View): boolean =>
  layers.includes("grass") || !hidden.includes("stripes");

/** An owned tile's plate, round for Blue and square for Red. */
export const plate = (at: XY, side: Side): string => square(at, 2, side === "blue" ? 8 : 0);

/** Stripes across a tile that will turn to grass. */
export const stripes = ([x, y]: XY): string =>
  `M${x * unit + 2} ${y * unit + 26}l24-24m-24 36l36-36m-24 36l24-24m-12 24l12-12`;

const everyTile = Array.from({ length: limits.width * limits.height }, (_, index) => xyOf(limits, index));

/** Works out a shape's path data once for each tile, since every stroke asks for all of them. */
function onEveryTile(shape: (at: XY) => string): (at: XY) => string {
  const paths = everyTile.map(shape);
  return ([x, y]) => paths[y * limits.width + x] ?? "";
}

const tuftOn = onEveryTile((at) => tuft(...centreOf(at)));
const plateOn = bySide((side) => onEveryTile((at) => plate(at, side)));

/** Path data for each colour's tiles. Neighbours in a row are one rectangle, which is far quicker to draw. */
function areasOf({ width }: Size, fills: readonly string[]): Map<string, string> {
  const areas = new Map<string, string>();
  let run = 0;
  fills.forEach((fill, index) => {
    run += unit;
    const end = (index % width) + 1;
    if (end < width && fills[index + 1] === fill) return;
    areas.set(
      fill,
      `${areas.get(fill) ?? ""}M${end * unit} ${Math.floor(index / width) * unit}v${unit}h${-run}v${-unit}z`,
    );
    run = 0;
  });
  return areas;
}

const Joints = memo(({ width, height, colour }: Size & { colour: string }) => {
  let d = "";
  for (let x = 0; x <= width; x++) d += `M${x * unit} 0V${height * unit}`;
  for (let y = 0; y <= height; y++) d += `M0 ${y * unit}H${width * unit}`;
  return <path d={d} stroke={colour} />;
});

/** The tiles: grass, who is first, and who owns them. Tiles of one colour share a path, which keeps redraws cheap. */
export function Ground(scene: Scene) {
  const { position, palette, view, findings } = scene;
  const firsts = view.layers.includes("first") ? findings : null;
  const washes = firsts && {
    [first.me]: palette[firsts.settings.side].wash,
    [first.foe]: palette[other(firsts.settings.side)].wash,
    [first.both]: palette.tie.wash,
  };
  const plates = { blue: "", red: "" };
  let tufts = "";
  const fills = position.tiles.map((tile, index) => {
    const at = xyOf(position, index);
    if (tile.scrap === 0) tufts += tuftOn(at);
    if (tile.owner) plates[tile.owner] += plateOn[tile.owner](at);
    const wash: string | undefined = washes ? Reflect.get(washes, gridAt(firsts.analysis.first, at)) : undefined;
    return tile.scrap === 0 ? palette.grass.fill : (wash ?? palette.tile);
  });
  return (
    <g>
      {[...areasOf(position, fills)].map(([fill, d]) => (
        <path key={fill} d={d} fill={fill} />
      ))}
      <Joints width={position.width} height={position.height} colour={palette.paper} />
      <path d={tufts} fill="none" stroke={palette.grass.text} stroke-width="1.5" stroke-linecap="round" />
      <path d={plates.blue} fill={palette.blue.fill} />
      <path d={plates.red} fill={palette.red.fill} />
      {hasOverlay(scene) && showsStripes(view) && <Doomed {...scene} />}
      {hasOverlay(scene) && firsts && <Front {...scene} />}
    </g>
  );
}

function Doomed({ position, findings, palette }: Overlay) {
  const d = position.tiles.map((tile, index) => {
    const at = xyOf(position, index);
    return tile.scrap > 0 && gridAt(findings.analysis.grassAt, at) !== never ? stripes(at) : "";
  });
  return <path d={d.join("")} stroke={palette.grass.solid} stroke-width="2.5" opacity="0.35" data-stripes="true" />;
}

/** The line where one side's reach ends and the other's, or a tie, begins. */
function Front({ findings, palette }: Overlay) {
  const differ = (a: number, b = never) => a !== never && b !== never && a !== b;
  let d = "";
  findings.analysis.first.forEach((row, y, rows) => {
    row.forEach((here, x) => {
      if (differ(here, row[x + 1])) d += `M${(x + 1) * unit} ${y * unit}v${unit}`;
      if (differ(here, rows[y + 1]?.[x])) d += `M${x * unit} ${(y + 1) * unit}h${unit}`;
    });
  });
  return <path d={d} stroke={palette.faint} stroke-width="1.2" stroke-linecap="round" />;
}
