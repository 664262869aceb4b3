import { type Layer, showing } from "../../board/layer.ts";
import type { Scene } from "../../board/scene.ts";
import { type Findings, gridAt, tilesWhere } from "../../engine/analysis.ts";
import { hasPiece, type Position, type XY, xyOf } from "../../game/position.ts";
import { toLayer } from "../../layers/distances.tsx";
import { isFree, placing, siting } from "../edits.ts";
import { figure } from "../figure.ts";
import { flagsOn, wrongDistances } from "../layers.tsx";
import { isWon, raceReadout } from "./flag.ts";

export const forecast = figure({
  board: `
    4 9 6   8 10 4 8 3 9
    8 3 6b* 9 8  6 9 6 4
    6 8 6   4 10 8 2 8 10`,
  view: { layers: ["grass"] },
  scrap: true,
  drags: hasPiece,
  tells({ findings, say }) {
    const { scrap = 0 } = findings.position.tiles.find((tile) => tile.recycler) ?? {};
    return { readout: say.grass.forecast(scrap, tilesWhere(findings.analysis.grassAt, (turn) => turn > 0).length) };
  },
});

const river = (robot: string) => `
    8 8        8 8 8 8   8 8
    8 8        8 8 8 .   8 8
    8 8        8 8 8 4r* 8 8
    8 ${robot} 8 8 8 4   8 8
    8 8        8 8 8 .   8 8`;

export const bridgeTile: XY = [5, 3];
const farBank: XY = [7, 3];

const robotOn = (position: Position): XY =>
  xyOf(
    position,
    position.tiles.findIndex((tile) => tile.robots > 0),
  );

/** The turns that it takes from the robot to the far bank, and from there to the robot. */
export const tripsOf = ({ analysis: { me, to } }: Findings) => ({
  there: gridAt(me, farBank),
  back: gridAt(to?.distance ?? [], farBank),
});

export const bridge = figure({
  board: river("8b1"),
  view: { layers: ["blue", "grass"] },
  layers: [flagsOn(farBank)],
  boards: [({ position }) => ({ settings: { to: robotOn(position) } })],
  drags: (tile) => tile.robots > 0,
  tells({ findings, say }) {
    const { there, back } = tripsOf(findings);
    return { readout: say.grass.thereAndBack(there, back) };
  },
});

/** The tiles on which the plain search is wrong. */
export function plainErrors({ findings }: Pick<Scene, "findings">): XY[] {
  const { distance = [], plain = [] } = findings?.analysis.to ?? {};
  return tilesWhere(distance, (turns, at) => turns !== gridAt(plain, at));
}

const plainLayers = [
  showing(toLayer, (usual, { findings }) => usual && { ...usual, grid: findings?.analysis.to?.plain ?? [] }),
  wrongDistances(plainErrors),
];

const searchFrom = (site: XY, ...layers: Layer[]) => ({
  view: { tile: site },
  settings: { plainSearch: true },
  layers: [...layers, flagsOn(site)],
});

export const backward = figure({
  board: river("8"),
  view: { layers: ["to", "grass"] },
  knobs: { site: farBank },
  boards: [({ site }) => searchFrom(site, ...plainLayers), ({ site }) => searchFrom(site)],
  steers: siting(isFree),
  tells: ({ scene, say }) => ({
    titles: [say.grass.plain, say.grass.exact],
    readout: say.grass.mistakes(plainErrors(scene).length),
  }),
});

const prize: XY = [4, 2];

export const cutOff = figure({
  board: `
    8   8 8 8 8 . . . . 8 8
    8   8 . . 8 9 4 6 8 8 8
    8   8 8 . 8 6 8 9 3 8 8r1
    8b1 8 . . 8 . . . . 8 8`,
  view: { layers: ["first", "red", "grass"] },
  layers: [flagsOn(prize)],
  scrap: true,
  tap: placing("recycler", isFree),
  tells: ({ findings, say }) => ({ readout: raceReadout(findings, prize, say) }),
  challenge: { isMet: ({ findings }) => isWon(findings, prize), answer: [[[6, 2]]] },
});
