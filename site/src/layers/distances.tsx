import { centreOf, square } from "../board/geometry.ts";
import { isOn, type Layer, type LegendEntry, type Painted } from "../board/layer.ts";
import type { Scene } from "../board/scene.ts";
import { Label } from "../board/symbols.tsx";
import {
  type Findings,
  fieldOf,
  type Grid,
  gridAt,
  never,
  type Place,
  placeOf,
  tilesWhere,
} from "../engine/analysis.ts";
import { hasPiece, type Position, type Side, sameXY, tileAt, type XY } from "../game/position.ts";
import { at, some } from "../text/format.ts";
import { pointsLayer } from "./points.tsx";

// Three fields of distances: each side's, and those to the selected tile.

const sideWords = {
  blue: {
    en: { name: "Blue’s distances", legend: { turns: "Turns for Blue" } },
    ja: { name: "青の距離", legend: { turns: "青の到着ターン" } },
  },
  red: {
    en: { name: "Red’s distances", legend: { turns: "Turns for Red" } },
    ja: { name: "赤の距離", legend: { turns: "赤の到着ターン" } },
  },
};

const en = {
  name: "Distances to a tile",
  legend: { turns: (to: Place) => `Turns to ${at(to)}` },
  chooseTile: "Click a tile with the Move tool.",
  way: (to: Place, turns: number) => `A robot here needs ${some(turns, "turn")} to reach ${at(to)}.`,
  noWay: (to: Place) => `A robot here cannot reach ${at(to)}.`,
};
const ja: typeof en = {
  name: "選んだマスへの距離",
  legend: { turns: (to) => `${at(to)} までのターン数` },
  chooseTile: "「移動」ツールでマスをクリックしてください。",
  way: (to, turns) => `ここから ${at(to)} までは${turns}ターンかかります。`,
  noWay: (to) => `ここから ${at(to)} へは到達できません。`,
};
const toWords = { en, ja };

export type FieldName = Side | "to";

export const fieldIn = (findings: Findings, name: FieldName): Grid | undefined =>
  name === "to" ? findings.analysis.to?.distance : fieldOf(findings, name);

export interface Field {
  readonly name: FieldName;
  readonly grid: Grid;
  /** The distance up to which the search has got. */
  readonly most: number;
  /** How it takes the middle of a tile, where neither a piece of `position` nor one of `points` is. */
  readonly middle: keyof typeof middles | null;
  readonly position: Position;
  readonly points: readonly Place[];
  /** Its place on a tile otherwise. */
  readonly corner: keyof typeof corners;
}

// Each place is across and down from a tile's centre, with a size. Both sides' stand one above the other, so that
// neither pairs up with the next tile's.
const middles = { alone: [0, 6.5, 18], blue: [0, -2, 15], red: [0, 13.5, 15] } as const;
const corners = { blue: [-11.5, 17, 10.5], red: [11.5, 17, 10.5], to: [9.5, -10, 10.5] } as const;
const noPoints: readonly Place[] = [];

/** A grid, laid out to share its tiles with whatever else a scene shows. */
export function laidOut(name: FieldName, grid: Grid, { position, view, findings }: Scene): Field {
  const others = [blueLayer, redLayer].filter((layer) => layer.name !== name && isOn(layer, view));
  const shared = others.length > 0 && name !== "to" ? name : "alone";
  return {
    ...{ name, grid },
    most: view.spread?.to ?? Infinity,
    middle: name !== "to" && isOn(toLayer, view) && view.tile ? null : shared,
    position: findings?.position ?? position,
    points: (isOn(pointsLayer, view) && findings?.analysis.points) || noPoints,
    corner: name === "to" && !isOn(redLayer, view) ? "red" : name,
  };
}

function showsField(name: FieldName, scene: Scene): Field | null {
  const grid = scene.findings && fieldIn(scene.findings, name);
  return grid ? laidOut(name, grid, scene) : null;
}

const reached = ({ grid, most }: Field) => tilesWhere(grid, (turns) => turns !== never && turns <= most);
const inkOf = ({ name, palette }: Painted<Field>) => palette[name === "to" ? "target" : name].text;

function Numbers(field: Painted<Field>) {
  const { name, grid, position, palette } = field;
  const marked = new Set(field.points.map((point) => `${placeOf(point)}`));
  const isFree = (tile: XY) => !hasPiece(tileAt(position, tile)) && !marked.has(`${tile}`);
  return (
    <g
      font-weight="600"
      text-anchor="middle"
      stroke={palette.paper}
      stroke-width="2.4"
      stroke-opacity="0.8"
      paint-order="stroke"
      data-layer={name}
      fill={inkOf(field)}
    >
      {reached(field).map((tile) => {
        const [x, y] = centreOf(tile);
        const [dx, dy, size] = field.middle && isFree(tile) ? middles[field.middle] : corners[field.corner];
        return (
          <text key={tile.join()} x={x + dx} y={y + dy} font-size={size}>
            {gridAt(grid, tile)}
          </text>
        );
      })}
    </g>
  );
}

/** Shades the tiles near the selected one, fading with distance. */
function Nearness(field: Painted<Field>) {
  const rings: string[] = [];
  for (const tile of reached(field)) {
    const turns = gridAt(field.grid, tile);
    rings[turns] = (rings[turns] ?? "") + square(tile, 0.5);
  }
  return (
    <g fill={field.palette.target.fill}>
      {rings.map((d, turns) => (
        <path key={turns} d={d} opacity={(0.36 * 0.72 ** turns).toFixed(2)} />
      ))}
    </g>
  );
}

const digitEntry = (field: Painted<Field>, meaning: string): LegendEntry => [
  <Label key="digit" size={19} fill={inkOf(field)}>
    3
  </Label>,
  meaning,
];

const sideLayer = (side: Side): Layer<Field> => ({
  name: side,
  words: sideWords[side],
  control: { key: "layers", panel: "layers" },
  shows: (scene) => showsField(side, scene),
  draws: { numbers: Numbers },
  fades: true,
  legend: (field, language) => [digitEntry(field, sideWords[side][language].legend.turns)],
});

export const blueLayer = sideLayer("blue");
export const redLayer = sideLayer("red");

export const toLayer: Layer<Field & { readonly goal: Place }> = {
  name: "to",
  words: toWords,
  control: { key: "layers", panel: "layers", note: ({ view }, language) => !view.tile && toWords[language].chooseTile },
  settings: ({ tile }) => ({ to: tile ?? undefined }),
  shows(scene) {
    const [field, goal] = [showsField("to", scene), scene.findings?.analysis.to];
    return field && goal ? { ...field, goal } : null;
  },
  draws: { shading: Nearness, numbers: Numbers },
  fades: true,
  legend: (field, language) => [digitEntry(field, toWords[language].legend.turns(field.goal))],
  explains({ findings }, from, language) {
    const to = findings?.analysis.to;
    if (!to || sameXY(placeOf(to), from)) return [];
    const turns = gridAt(to.distance, from);
    return [turns === never ? toWords[language].noWay(to) : toWords[language].way(to, turns)];
  },
};
