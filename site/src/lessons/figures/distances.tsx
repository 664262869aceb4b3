import { showing } from "../../board/layer.ts";
import { first, gridAt, never, tilesWhere } from "../../engine/analysis.ts";
import type { Core } from "../../engine/core.ts";
import { bareTile, hasPiece, type Position, tileAt, type XY } from "../../game/position.ts";
import { blueLayer } from "../../layers/distances.tsx";
import { spanAt } from "../../view/view.ts";
import { findingsOf, upTo } from "../ask.ts";
import { turnStepper } from "../controls.tsx";
import { isFree, mowing, painted, placing } from "../edits.ts";
import { figure } from "../figure.ts";
import { flagsOn } from "../layers.tsx";
import { isWon, raceReadout } from "./flag.ts";

/** The turn on which the search ends. */
async function lastTurnOf(core: Core, { position }: { position: Position }): Promise<number> {
  const { me, foe } = (await findingsOf(core, position, upTo.nearest)).analysis;
  return Math.max(0, ...me.flat(), ...foe.flat());
}

export const wave = figure({
  board: `
    8 8 8   8 8 8 8 8 8
    8 8 8   8 . 8 8 . 8
    8 8 8b1 8 . 8 8 . 8
    8 8 8   8 . . 8 8 8
    8 . 8   8 8 8 8 8 8`,
  view: { layers: ["blue"] },
  knobs: { turn: 3 },
  asks: ({ ask }) => ({ last: ask([], lastTurnOf) }),
  boards: [({ turn, last }) => ({ view: { spread: spanAt(Math.min(turn, last)) } })],
  drags: hasPiece,
  tap: mowing,
  tells(now) {
    const turn = Math.min(now.turn, now.last);
    return {
      controls: turnStepper(now, now.last),
      readout: now.say.distances.wave(turn, tilesWhere(now.findings.analysis.me, (value) => value === turn).length),
    };
  },
});

const outpost: XY = [5, 0];

const robotsOnly = (position: Position): Position => ({
  ...position,
  tiles: position.tiles.map((tile) => (hasPiece(tile) ? tile : bareTile(tile.scrap))),
});

export const owned = figure({
  board: `
    8   8  8  8b 8 8
    8   .  .  8b . 8
    8b1 8b 8b 8b 8 8`,
  view: { layers: ["blue"] },
  layers: [flagsOn(outpost)],
  asks: ({ ask }) => ({
    walking: ask([], (core, { position }) => findingsOf(core, robotsOnly(position), upTo.nearest)),
  }),
  boards: [
    ({ walking }) => ({ layers: [showing(blueLayer, (usual) => usual && { ...usual, grid: walking.analysis.me })] }),
    () => ({}),
  ],
  tap(at, { position }) {
    const tile = tileAt(position, at);
    return isFree(tile) ? { position: painted(position, at, tile.owner ? "erase" : "owner") } : null;
  },
  tells: ({ walking, findings, say }) => ({
    titles: [say.distances.walking, say.distances.spawning],
    readout: say.distances.shortcut(gridAt(walking.analysis.me, outpost), gridAt(findings.analysis.me, outpost)),
  }),
});

export const twoWaves = figure({
  board: `
    8 8   8 8 8 8 . 8 8   8
    8 8b1 8 . 8 8 8 8 8   8
    8 8   8 . 8 8 . 8 8   8
    8 8   8 8 8 8 . 8 8r1 8
    8 8   . 8 8 8 8 8 8   8`,
  view: { layers: ["first", "blue", "red"] },
  knobs: { turn: 5 },
  asks: ({ ask }) => ({ last: ask([], lastTurnOf) }),
  boards: [({ turn, last }) => ({ view: { spread: spanAt(Math.min(turn, last)) } })],
  drags: hasPiece,
  tap: mowing,
  tells(now) {
    const { me, foe, first: winners } = now.findings.analysis;
    const turn = Math.min(now.turn, now.last);
    const due = (value: number) => value !== never && value <= turn;
    const count = (who: number) =>
      tilesWhere(winners, (value, at) => value === who && (due(gridAt(me, at)) || due(gridAt(foe, at)))).length;
    return {
      controls: turnStepper(now, now.last),
      readout: now.say.distances.shares(turn, count(first.me), count(first.foe), count(first.both)),
    };
  },
});

const prize: XY = [4, 2];

export const wall = figure({
  board: `
    8   8 8 8 8 8 8 8 8
    8b1 8 8 . 8 8 . 8 8
    8   8 8 . 8 8 8 8 8r1
    8   . 8 8 8 . . 8 8
    8   8 8 8 8 8 8 8 8`,
  view: { layers: ["first", "blue", "red"] },
  layers: [flagsOn(prize)],
  tap: placing("grass", isFree),
  tells: ({ findings, say }) => ({ readout: raceReadout(findings, prize, say) }),
  challenge: { isMet: ({ findings }) => isWon(findings, prize), answer: [[[6, 2]]] },
});
