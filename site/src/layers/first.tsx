import { tileRuns, unit } from "../board/geometry.ts";
import { entryIf } from "../board/Legend.tsx";
import type { Layer, Painted } from "../board/layer.ts";
import { gridIn, searchSight } from "../board/sight.ts";
import { first, type Grid, gridAt, never } from "../engine/analysis.ts";
import { other, type Position, type Side, xyOf } from "../game/position.ts";
import { tileSwatch } from "./tiles.tsx";

const words = {
  en: { name: "Who gets there first", legend: { blue: "Blue first", tie: "Both at once", red: "Red first" } },
  ja: { name: "どちらが先着か", legend: { blue: "青が先着", tie: "同着", red: "赤が先着" } },
};

interface Shown {
  readonly position: Position;
  readonly firsts: Grid;
  /** The side that the analysis calls "me". */
  readonly side: Side;
}

const winnersFor = (side: Side) =>
  new Map<number, Side | "tie">([
    [first.me, side],
    [first.both, "tie"],
    [first.foe, other(side)],
  ]);

function Washes({ position, firsts, side, palette }: Painted<Shown>) {
  const winners = winnersFor(side);
  const fills = position.tiles.map(({ scrap }, index) => {
    const winner = winners.get(gridAt(firsts, xyOf(position, index)));
    return winner && scrap > 0 ? palette[winner].wash : null;
  });
  return tileRuns(position, fills).map(([fill, d]) => <path key={fill} d={d} fill={fill} />);
}

/** The line where one side's reach ends and the other's, or a tie, begins. */
function Front({ firsts, palette }: Painted<Shown>) {
  const differ = (a: number, b = never) => a !== never && b !== never && a !== b;
  let d = "";
  firsts.forEach((row, y) => {
    row.forEach((here, x) => {
      if (differ(here, row[x + 1])) d += `M${(x + 1) * unit} ${y * unit}v${unit}`;
      if (differ(here, firsts[y + 1]?.[x])) d += `M${x * unit} ${(y + 1) * unit}h${unit}`;
    });
  });
  return <path d={d} stroke={palette.faint} stroke-width="1.2" stroke-linecap="round" />;
}

/** Who gets to each tile first. */
export const firstLayer: Layer<Shown> = {
  name: "first",
  words,
  control: { key: "layers", panel: "layers" },
  shows: (scene) =>
    scene.findings && {
      position: scene.position,
      firsts: gridIn(searchSight(scene), scene.findings.analysis.first),
      side: scene.findings.settings.side,
    },
  draws: { wash: Washes, shading: Front },
  legend: ({ firsts, side, palette }, language) =>
    [...winnersFor(side)].flatMap(([value, winner]) =>
      entryIf(
        firsts.some((row) => row.includes(value)),
        tileSwatch(palette[winner].wash, palette[winner].fill),
        words[language].legend[winner],
      ),
    ),
};
