import { tilesWhere } from "../../board/Composed.tsx";
import { first, type Grid, gridAt, never } from "../../engine/analysis.ts";
import { bareTile, hasPiece, type Position, tileAt, type XY } from "../../game/position.ts";
import { ask, upTo } from "../ask.ts";
import { turnStepper } from "../controls.tsx";
import { dragging, isFree, mowing, painted, placing } from "../edits.ts";
import { figure } from "../figure.ts";
import { Flags } from "../layers.tsx";
import { isWon, raceReadout } from "./flag.ts";

const farthest = (...fields: Grid[]) => Math.max(0, ...fields.flat(2));

export const wave = figure({
  board: `
    8 8 8   8 8 8 8 8 8
    8 8 8   8 . 8 8 . 8
    8 8 8b1 8 . 8 8 . 8
    8 8 8   8 . . 8 8 8
    8 . 8   8 8 8 8 8 8`,
  knobs: { turn: 3 },
  work: (core, { position }) => ask(core, position, upTo.nearest),
  ...dragging(),
  ...mowing,
  view(now) {
    const { me } = now.result.analysis;
    const turn = Math.min(now.state.turn, farthest(me));
    return {
      panels: [{ shows: now.result, layers: ["blue"], spread: turn }],
      controls: turnStepper(now, farthest(me)),
      readout: now.say.distances.wave(turn, tilesWhere(me, (value) => value === turn).length),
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
  knobs: {},
  async work(core, { position }) {
    const walking = await ask(core, robotsOnly(position), upTo.nearest);
    return { walking: { ...walking, position }, spawning: await ask(core, position, upTo.nearest) };
  },
  tap(at, { state: { position } }) {
    const tile = tileAt(position, at);
    return isFree(tile) ? { position: painted(position, at, tile.owner ? "erase" : "owner") } : null;
  },
  view({ result: { walking, spawning }, say }) {
    const over = <Flags tiles={[outpost]} />;
    return {
      panels: [
        { shows: walking, layers: ["blue"], title: say.distances.walking, over },
        { shows: spawning, layers: ["blue"], title: say.distances.spawning, over },
      ],
      readout: say.distances.shortcut(gridAt(walking.analysis.me, outpost), gridAt(spawning.analysis.me, outpost)),
    };
  },
});

export const twoWaves = figure({
  board: `
    8 8   8 8 8 8 . 8 8   8
    8 8b1 8 . 8 8 8 8 8   8
    8 8   8 . 8 8 . 8 8   8
    8 8   8 8 8 8 . 8 8r1 8
    8 8   . 8 8 8 8 8 8   8`,
  knobs: { turn: 5 },
  work: (core, { position }) => ask(core, position, upTo.nearest),
  ...dragging(),
  ...mowing,
  view(now) {
    const { me, foe, first: winners } = now.result.analysis;
    const last = farthest(me, foe);
    const turn = Math.min(now.state.turn, last);
    const due = (value: number) => value !== never && value <= turn;
    const count = (who: number) =>
      tilesWhere(winners, (value, at) => value === who && (due(gridAt(me, at)) || due(gridAt(foe, at)))).length;
    return {
      panels: [{ shows: now.result, layers: ["first", "blue", "red"], spread: turn }],
      controls: turnStepper(now, last),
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
  knobs: {},
  work: (core, { position }) => ask(core, position, upTo.nearest),
  ...placing("grass", isFree),
  view: ({ result, say }) => ({
    panels: [{ shows: result, layers: ["first", "blue", "red"], over: <Flags tiles={[prize]} /> }],
    readout: raceReadout(result, prize, say),
  }),
  challenge: { isMet: (result) => isWon(result, prize), answer: [[[6, 2]]] },
});
