import { type Findings, findAt } from "../../engine/analysis.ts";
import { hasPiece, type XY } from "../../game/position.ts";
import { mowing } from "../edits.ts";
import { figure } from "../figure.ts";
import { flagsOn, leadsLayer } from "../layers.tsx";

export const corridor = figure({
  board: "8 8b1 8 8 8 8 8 8r1 8",
  view: { layers: ["points", "first", "blue", "red"] },
  layers: [leadsLayer],
  drags: hasPiece,
  tells: ({ findings, say }) => ({ readout: say.points.counts(findings.analysis.summary) }),
});

export const front = figure({
  ...corridor,
  board: "33",
  view: { layers: ["points", "first"] },
  explains: true,
  tap: mowing,
});

const flags: readonly XY[] = [
  [4, 0],
  [5, 3],
  [5, 4],
];

const defended = ({ analysis }: Findings) => flags.filter((at) => findAt(analysis.points, at)?.kind === "defence");

export const threeFlags = figure({
  board: `
    8   8 8 8 8 8 8 8 8
    8   8 8 8 . 8 8 8 8
    8b1 8 8 8 . 8 8 8 8r1
    8   8 8 8 8 8 . 8 8
    8   8 8 8 8 8 8 8 8`,
  view: corridor.view,
  layers: [flagsOn(...flags)],
  drags: (tile) => tile.owner === "blue",
  tells: ({ findings, say }) => ({ readout: say.points.flags(defended(findings).length, flags.length) }),
  challenge: {
    isMet: ({ findings }) => defended(findings).length === flags.length,
    answer: [
      [
        [0, 2],
        [2, 3],
      ],
    ],
  },
});
