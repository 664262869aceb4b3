import { type Findings, findAt } from "../../engine/analysis.ts";
import type { XY } from "../../game/position.ts";
import { ask, upTo } from "../ask.ts";
import { dragging, mowing } from "../edits.ts";
import { figure } from "../figure.ts";
import { Flags, Leads } from "../layers.tsx";

export const corridor = figure({
  board: "8 8b1 8 8 8 8 8 8r1 8",
  knobs: {},
  work: (core, { position }) => ask(core, position, upTo.nearest),
  ...dragging(),
  view: ({ result, say }) => ({
    panels: [{ shows: result, layers: ["first", "blue", "red", "points"], over: <Leads {...result} /> }],
    readout: say.points.counts(result.analysis.summary),
  }),
});

export const front = figure({
  board: "33",
  knobs: {},
  work: (core, { position }) => ask(core, position, upTo.nearest),
  ...dragging(),
  ...mowing,
  view: ({ result, say }) => ({
    panels: [{ shows: result, layers: ["first", "points"], over: <Leads {...result} />, explains: true }],
    readout: say.points.counts(result.analysis.summary),
  }),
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
  knobs: {},
  work: (core, { position }) => ask(core, position, upTo.nearest),
  ...dragging((tile) => tile.owner === "blue"),
  view: ({ result, say }) => ({
    panels: [{ shows: result, layers: ["first", "blue", "red", "points"], over: <Flags tiles={flags} /> }],
    readout: say.points.flags(defended(result).length, flags.length),
  }),
  challenge: {
    isMet: (result) => defended(result).length === flags.length,
    answer: [
      [
        [0, 2],
        [2, 3],
      ],
    ],
  },
});
