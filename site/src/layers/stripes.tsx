import { unit } from "../board/geometry.ts";
import { entryIf, swatch } from "../board/Legend.tsx";
import { isOn, type Layer, type Painted } from "../board/layer.ts";
import { cropSight, gridIn } from "../board/sight.ts";
import { type Grid, never, tilesWhere } from "../engine/analysis.ts";
import { hasRecycler, type Position, tileAt, type XY } from "../game/position.ts";
import { grassLayer } from "./grass.tsx";
import { tileSwatch } from "./tiles.tsx";

const words = {
  en: { name: "Coming grass", legend: { doomed: "Will turn to grass" } },
  ja: { name: "草になるマス", legend: { doomed: "いずれ草になる" } },
};

interface Shown {
  readonly position: Position;
  readonly grassAt: Grid;
}

export function Stripes({ tiles, palette }: Painted<{ tiles: readonly XY[] }>) {
  const across = ([x, y]: XY) => `M${x * unit + 2} ${y * unit + 26}l24-24m-24 36l36-36m-24 36l24-24m-12 24l12-12`;
  return <path d={tiles.map(across).join("")} stroke={palette.grass.solid} stroke-width="2.5" opacity="0.35" />;
}

const doomed = ({ position, grassAt }: Shown) =>
  tilesWhere(grassAt, (turn, at) => turn !== never && tileAt(position, at).scrap > 0);

/** Stripes across each tile that will turn to grass. */
export const stripesLayer: Layer<Shown> = {
  name: "stripes",
  words,
  control: { key: "hide", panel: "layers", offered: ({ position }) => hasRecycler(position) },
  wanted: (view) => isOn(grassLayer, view),
  shows: (scene) =>
    scene.findings && { position: scene.position, grassAt: gridIn(cropSight(scene), scene.findings.analysis.grassAt) },
  draws: {
    hatching: ({ palette, ...shown }) => (
      <g data-stripes="true">
        <Stripes tiles={doomed(shown)} palette={palette} />
      </g>
    ),
  },
  legend: ({ palette, ...shown }, language) =>
    entryIf(
      doomed(shown).length,
      [tileSwatch(palette.tile), swatch(<Stripes tiles={[[0, 0]]} palette={palette} />)],
      words[language].legend.doomed,
    ),
};
