import { hasPiece } from "../../game/position.ts";
import { upTo } from "../ask.ts";
import { figure } from "../figure.ts";
import { byHand, takeSpawn } from "./byHand.tsx";
import { stages } from "./stages.tsx";
import { walk } from "./walk.tsx";

// The figures of the lessons on the nearest robot, chains and spawns.

export const nearestSmall = stages(
  `
  matter 0 0
  8   .   8   8 8 8 8 8
  8   8   8   8 . 8 8 8r1
  8   8b1 8   8 8 8 8 8
  8   8   8b1 8 . 8 . 8
  8b1 8   8   8 8 8 8 8r1`,
  "nearest",
);

export const nearestOpening = stages("25", "nearest");

// biome-ignore format: a row a robot
export const oneEach = byHand(
  `
  matter 0 0
  8   8b1 8   8 8 8 8 8 8
  8   8   8   8 8 8 8 8 8r1
  8b1 8   8   8 . 8 8 8 8
  8   8   8b1 8 8 8 8 8 8
  8b1 8   8   8 8 8 8 8 8
  8   8   .   . 8 8 8 8 8r1`,
  [],
  [
    [[2, 3]], [[5, 3]],
    [[0, 4]], [[4, 4]],
    [[0, 2]], [[3, 1]],
    [[1, 0]], [[4, 0]],
  ],
);

export const chainWalk = walk(
  `
  matter 0 0
  8 8b1 8 8 8 8 8 8r1
  8 8   8 8 8 8 8 8
  8 8   8 8 8 8 8 8
  8 8   8 8 8 8 8 8`,
  upTo.chains,
);

export const chainGraph = figure({
  board: `
    8 8   8 8 8 8 8 8
    8 8   8 8 8 8 8 8
    8 8b1 8 8 8 8 8 8r1
    8 8   8 8 8 8 . 8
    8 8   8 8 8 8 8 8`,
  view: { layers: ["points", "chains"] },
  explains: true,
  drags: hasPiece,
  tells: ({ findings, say }) => ({
    readout: say.chains.links(new Set(findings.analysis.chains.map(({ from, to }) => `${from} ${to}`)).size),
  }),
});

export const chainsOpening = stages("25", "nearest", "chains");

// biome-ignore format: a row a robot
export const twoChains = byHand(
  `
  matter 0 0
  8 .   8   8 8 . 8 8 8
  8 8b1 8   8 8 8 8 8 8
  8 8   8b1 8 8 8 8 8 8r1
  8 8   8   8 8 8 8 8 8
  8 .   8   8 8 8 . . 8
  8 8   8   8 8 8 8 8 8`,
  upTo.chains.use,
  [
    [[2, 2]], [[4, 2]], [[4, 3]], [[4, 4]], [[4, 5]],
    [[1, 1]], [[4, 1]], [[4, 0]],
  ],
);

export const forkWalk = walk(
  `
  matter 10 0
  8 8   8 8 8 8 8 8
  8 8   8 8 8 8 8 8
  8 8b1 8 8 8 8 8 8r1
  8 8   8 8 8 8 8 8
  8 8   8 8 8 8 8 8`,
  upTo.spawns,
);

export const spawnsOpening = stages("60", "nearest", "chains", "spawns");

// biome-ignore format: a row a robot
export const fork = byHand(
  `
  matter 10 0
  8 8   8 8 8 8 . 8 8
  8 8b1 8 8 8 8 8 8 8
  8 8   8 8 . 8 8 8 8
  8 8   8 8 8 8 8 8 8
  8 8   . 8 8 . . 8 8r1
  8 8   8 8 8 8 . 8 8`,
  upTo.spawns.use,
  [
    [[1, 1]], [[3, 3]], [[3, 4]], [[3, 5]],
    takeSpawn, [[1, 1]], [[5, 1]], [[5, 0]],
  ],
);
