import { tilesWhere } from "../../board/Composed.tsx";
import { type Findings, gridAt } from "../../engine/analysis.ts";
import { type Position, type XY, xyOf } from "../../game/position.ts";
import { ask, upTo } from "../ask.ts";
import { dragging, isFree, placing, siting } from "../edits.ts";
import { figure } from "../figure.ts";
import { Flags, revised, Wrong, wrongEntry } from "../layers.tsx";
import { isWon, raceReadout } from "./flag.ts";

export const forecast = figure({
  board: `
    4 9 6   8 10 4 8 3 9
    8 3 6b* 9 8  6 9 6 4
    6 8 6   4 10 8 2 8 10`,
  knobs: {},
  work: (core, { position }) => ask(core, position, upTo.nearest),
  ...dragging(),
  view({ result, say }) {
    const { scrap = 0 } = result.position.tiles.find((tile) => tile.recycler) ?? {};
    const doomed = tilesWhere(result.analysis.grassAt, (turn) => turn > 0);
    return {
      panels: [{ shows: result, layers: ["grass"], scrap: true }],
      readout: say.grass.forecast(scrap, doomed.length),
    };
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

export const bridge = figure({
  board: river("8b1"),
  knobs: {},
  async work(core, { position }) {
    const findings = await ask(core, position, { ...upTo.nearest, to: robotOn(position) });
    const { me, to } = findings.analysis;
    return { findings, there: gridAt(me, farBank), back: gridAt(to?.distance ?? [], farBank) };
  },
  ...dragging((tile) => tile.robots > 0),
  view: ({ result: { findings, there, back }, say }) => ({
    panels: [{ shows: findings, layers: ["blue", "grass"], over: <Flags tiles={[farBank]} /> }],
    readout: say.grass.thereAndBack(there, back),
  }),
});

function plainOf(findings: Findings): Findings {
  const { to } = findings.analysis;
  return revised(findings, { to: to && { ...to, distance: to.plain ?? [] } });
}

export const backward = figure({
  board: river("8"),
  knobs: { site: farBank },
  async work(core, { position, site }) {
    const exact = await ask(core, position, { ...upTo.nearest, to: site, plainSearch: true });
    const { distance = [], plain = [] } = exact.analysis.to ?? {};
    return { exact, wrong: tilesWhere(distance, (turns, at) => turns !== gridAt(plain, at)) };
  },
  ...siting(isFree),
  view({ result: { exact, wrong }, say }) {
    const flag = <Flags tiles={exact.settings.to ? [exact.settings.to] : []} />;
    const layers = ["to", "grass"] as const;
    return {
      panels: [
        { shows: plainOf(exact), layers, title: say.grass.plain, over: [<Wrong tiles={wrong} />, flag] },
        { shows: exact, layers, title: say.grass.exact, over: flag },
      ],
      readout: say.grass.mistakes(wrong.length),
      key: [wrongEntry(say.grass.wrong)],
    };
  },
});

const prize: XY = [4, 2];

export const cutOff = figure({
  board: `
    8   8 8 8 8 . . . . 8 8
    8   8 . . 8 9 4 6 8 8 8
    8   8 8 . 8 6 8 9 3 8 8r1
    8b1 8 . . 8 . . . . 8 8`,
  knobs: {},
  work: (core, { position }) => ask(core, position, upTo.nearest),
  ...placing("recycler", isFree),
  view: ({ result, say }) => ({
    panels: [{ shows: result, layers: ["first", "red", "grass"], scrap: true, over: <Flags tiles={[prize]} /> }],
    readout: raceReadout(result, prize, say),
  }),
  challenge: { isMet: (result) => isWon(result, prize), answer: [[[6, 2]]] },
});
