import { onTile } from "../board/geometry.ts";
import { entryIf, scaled } from "../board/Legend.tsx";
import type { Layer, Painted } from "../board/layer.ts";
import { cropSight, gridIn } from "../board/sight.ts";
import { Badge } from "../board/symbols.tsx";
import { type Grid, gridAt, never, tilesWhere } from "../engine/analysis.ts";
import { hasRecycler } from "../game/position.ts";

const en = {
  name: "Turns until grass",
  legend: { turns: "Turns until grass" },
  none: "No tile will turn to grass. Build a recycler.",
  turnsToGrass: (turn: number) => `Recycling turns it to grass on turn ${turn}.`,
};
const ja: typeof en = {
  name: "草になるまで",
  legend: { turns: "草になるまでのターン数" },
  none: "草になるマスはありません。リサイクラーを建ててみてください。",
  turnsToGrass: (turn) => `リサイクラーに削られ、${turn}ターン後に草になります。`,
};
const words = { en, ja };

interface Shown {
  readonly grassAt: Grid;
}

const Turns = ({ turns, palette }: Painted<{ turns: number }>) => (
  <Badge text={turns} fill={palette.grass.solid} palette={palette} />
);

const doomed = (grassAt: Grid) => tilesWhere(grassAt, (turn) => turn > 0);

/** The turn on which a tile turns to grass, which is also its scrap, and so covers it. */
export const grassLayer: Layer<Shown> = {
  name: "grass",
  words,
  control: {
    key: "layers",
    panel: "layers",
    note: ({ position }, language) => !hasRecycler(position) && words[language].none,
  },
  shows: (scene) => scene.findings && { grassAt: gridIn(cropSight(scene), scene.findings.analysis.grassAt) },
  draws: {
    badges: ({ grassAt, palette }) => (
      <g data-layer="grass" transform="translate(-12 -12)">
        {doomed(grassAt).map((at) => (
          <g key={at.join()} transform={onTile(at)}>
            <Turns turns={gridAt(grassAt, at)} palette={palette} />
          </g>
        ))}
      </g>
    ),
  },
  fades: true,
  legend: ({ grassAt, palette }, language) =>
    entryIf(doomed(grassAt).length, scaled(1.7, <Turns turns={3} palette={palette} />), words[language].legend.turns),
  explains({ findings }, at, language) {
    const turn = findings ? gridAt(findings.analysis.grassAt, at) : never;
    return [turn > 0 && words[language].turnsToGrass(turn)];
  },
  explainsWhenOff: true,
};
