import { hasPiece, type Position, type Side, sides, tileAt, withTile, type XY } from "../../game/position.ts";
import { grassCount, idle, playedFrames, rushing, tilesOwned } from "../ask.ts";
import { Stepper, turnStepper } from "../controls.tsx";
import { isPreview } from "../edits.ts";
import { figure } from "../figure.ts";
import { flagsOn } from "../layers.tsx";

const trailHead: XY = [1, 1];

/** The path with those tiles added that are each a step from the one before. */
function walked(board: Position, path: readonly XY[], tiles: readonly XY[]): readonly XY[] {
  const longer = [...path];
  for (const to of tiles) {
    const [x, y] = longer.at(-1) ?? to;
    if (Math.abs(to[0] - x) + Math.abs(to[1] - y) === 1 && tileAt(board, to).scrap > 0) longer.push(to);
  }
  return longer;
}

export const trail = figure({
  board: `
    8 8   8 . 8r 8r 8r
    8 8b1 8 8 8  8r 8r
    8 8   . 8 8  8  8`,
  knobs: { path: [trailHead] as readonly XY[] },
  asks: ({ ask }) => ({
    walk: ask(["path"], async (core, { position, path }) => {
      const frames = await playedFrames(core, position, path.length - 1, (now, side, turn) =>
        side === "blue" ? rushing(path[turn] ?? trailHead)(now, side, turn) : [],
      );
      const end = frames.at(-1) ?? position;
      return { frames, end, tiles: await tilesOwned(core, end) };
    }),
  }),
  boards: [({ walk }) => ({ position: walk.end })],
  steers: {
    handle: ({ path }) => path.at(-1),
    along: (tiles, { start, path }) => ({ path: walked(start, path, tiles) }),
  },
  tells: ({ walk: { frames, tiles }, say }) => ({ readout: say.game.score(frames.length - 1, tiles.blue, tiles.red) }),
});

const ring: XY = [1, 0];
const camps = { blue: [0, 0], red: [2, 0] } as const;

export const fight = figure({
  board: "8b1 8 8r1",
  layers: [flagsOn(ring)],
  knobs: { blue: 3, red: 2 },
  asks: ({ ask }) => ({
    frames: ask(sides, (core, now) => {
      const manned = (position: Position, side: Side) =>
        withTile(position, camps[side], { ...tileAt(position, camps[side]), robots: now[side] });
      return playedFrames(core, sides.reduce(manned, now.position), 1, rushing(ring));
    }),
  }),
  boards: [
    ({ frames, start }) => ({ position: frames[0] ?? start }),
    ({ frames, start }) => ({ position: frames[1] ?? start }),
  ],
  tells: ({ scene, set, say, ...robots }) => ({
    titles: [say.game.before, say.game.after],
    controls: sides.map((side) => (
      <Stepper
        key={side}
        label={say.game.robotsOf(side)}
        first={1}
        last={5}
        value={robots[side]}
        onChange={(count) => set({ [side]: count })}
        say={say}
      />
    )),
    readout: say.game.fight(tileAt(scene.position, ring)),
  }),
});

const recyclingTurns = 6;

/** What Blue's recyclers have brought in since the first frame. Red must have none, and neither side may spend. */
export function harvest(frames: readonly Position[], turn = frames.length - 1) {
  const [from, to] = [frames[0], frames[turn]];
  if (!from || !to) return { matter: 0, grass: 0 };
  const gain = (side: Side) => to.matter[side] - from.matter[side];
  return { matter: gain("blue") - gain("red"), grass: grassCount(to) - grassCount(from) };
}

export const recycling = figure({
  board: `
    6b 6 2   6 6 5 6
    6  6 4b* 3 6 6 6
    6  6 6   6 3 6 6r`,
  scrap: true,
  knobs: { turn: 0 },
  asks: ({ ask }) => ({ frames: ask([], (core, { position }) => playedFrames(core, position, recyclingTurns, idle)) }),
  boards: [({ frames, turn, position }) => ({ position: (turn > 0 && frames[turn]) || position })],
  drags: hasPiece,
  isLocked: isPreview,
  tells(now) {
    // Before the reader has stepped, and in a still, it tells the whole story.
    const turns = now.turn || (now.frames[0]?.tiles.find((tile) => tile.recycler)?.scrap ?? 0);
    return {
      controls: turnStepper(now, recyclingTurns),
      readout: now.say.game.harvest(turns, harvest(now.frames, turns)),
    };
  },
});
