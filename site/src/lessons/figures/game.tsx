import { Chosen } from "../../board/ByHand.tsx";
import { orderEntries } from "../../board/Legend.tsx";
import { Orders } from "../../board/Orders.tsx";
import type { Core } from "../../engine/core.ts";
import { Fault } from "../../engine/fault.ts";
import { planTurn, step, type Turn } from "../../engine/play.ts";
import { withBuild, withRobots } from "../../game/commands.ts";
import type { BySide, Outcome } from "../../game/game.ts";
import { type Position, type Side, sameXY, tileAt, withTile, type XY } from "../../game/position.ts";
import { Choice } from "../../ui/Choice.tsx";
import { grassCount, idle, playOut, rushing, tilesOwned } from "../ask.ts";
import { Stepper, turnStepper } from "../controls.tsx";
import { draggingAtStart } from "../edits.ts";
import { type Figure, figure, type Moment } from "../figure.ts";
import { Flags } from "../layers.tsx";
import { palette } from "../palette.ts";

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
  async work(core, { position, path }) {
    const frames = await playOut(core, position, path.length - 1, (now, side, turn) =>
      side === "blue" ? rushing(path[turn] ?? trailHead)(now, side, turn) : [],
    );
    return { frames, tiles: await tilesOwned(core, frames.at(-1) ?? position) };
  },
  grabs: (at, { state }) => sameXY(at, state.path.at(-1) ?? null),
  drag: (stroke, { start, state }) => ({ path: walked(start, state.path, stroke) }),
  tap: (at, { start, state }) => ({ path: walked(start, state.path, [at]) }),
  view: ({ start, result: { frames, tiles }, say }) => ({
    panels: [{ shows: frames.at(-1) ?? start }],
    readout: say.game.score(frames.length - 1, tiles.blue, tiles.red),
  }),
});

const ring: XY = [1, 0];
const camps = { blue: [0, 0], red: [2, 0] } as const;

export const fight = figure({
  board: "8b1 8 8r1",
  knobs: { blue: 3, red: 2 },
  work(core, state) {
    const manned = (position: Position, side: Side) =>
      withTile(position, camps[side], { ...tileAt(position, camps[side]), robots: state[side] });
    return playOut(core, manned(manned(state.position, "blue"), "red"), 1, rushing(ring));
  },
  view({ start, state, result: [before = start, after = start], set, say }) {
    const over = <Flags tiles={[ring]} />;
    return {
      panels: [
        { shows: before, title: say.game.before, over },
        { shows: after, title: say.game.after, over },
      ],
      controls: (["blue", "red"] as const).map((side) => (
        <Stepper
          key={side}
          label={say.game.robotsOf(side)}
          first={1}
          last={5}
          value={state[side]}
          onChange={(count) => set({ [side]: count })}
          say={say}
        />
      )),
      readout: say.game.fight(tileAt(after, ring)),
    };
  },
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
  knobs: { turn: 0 },
  work: (core, { position }) => playOut(core, position, recyclingTurns, idle),
  ...draggingAtStart,
  view(now) {
    // Before the reader has stepped, and in a still, it tells the whole story.
    const turns = now.state.turn || (now.result[0]?.tiles.find((tile) => tile.recycler)?.scrap ?? 0);
    return {
      panels: [{ shows: now.result[now.state.turn] ?? now.start, scrap: true }],
      controls: turnStepper(now, recyclingTurns),
      readout: now.say.game.harvest(turns, harvest(now.result, turns)),
    };
  },
});

const tools = ["move", "spawn", "build"] as const;

interface Knobs {
  readonly tool: (typeof tools)[number];
  /** Blue's orders so far this turn. */
  readonly line: string;
  /** A robot that waits for a second tap. */
  readonly held: XY | null;
  readonly outcome?: Outcome;
}

interface Preview {
  readonly position: Position;
  readonly tiles: BySide<number>;
  /** The turn as it would go with the orders so far, or null once the game is over. */
  readonly turn: Turn | null;
}

const endTurn = {
  press: ({ state, result: { turn } }: Moment<Knobs, Preview>) =>
    turn?.before === state.position
      ? { position: turn.frame.position, outcome: turn.frame.outcome, line: "", held: null, tool: tools[0] }
      : {},
};

/** The reader plays Blue, for a number of turns or to the game's end. */
function match(
  board: string,
  red: (core: Core, position: Position) => Promise<string>,
  turns = Infinity,
): Figure<Knobs, Preview> {
  const isRobot = (at: XY, { state: { position }, result }: Moment<Knobs, Preview>) =>
    result.turn !== null && tileAt(position, at).owner === "blue" && tileAt(position, at).robots > 0;
  const moved = (line: string, from: XY, to: XY) => ({
    line: sameXY(from, to) ? line : withRobots(line, "MOVE", 1, from, to),
    held: null,
  });
  return {
    board,
    knobs: { tool: "move", line: "", held: null },
    async work(core, { position, line, outcome }) {
      const tiles = await tilesOwned(core, position);
      if (outcome || position.turn > turns) return { position, tiles, turn: null };
      const turn = await step(core, position, { blue: line, red: await red(core, position) });
      const skip = turn.skipped.find(({ side }) => side === "blue");
      if (skip) throw new Fault({ code: skip.command.split(" ")[0] ?? "", message: skip.reason });
      return { position, tiles, turn };
    },
    refusal: (say, verb) => say.game.refused[verb === "SPAWN" ? "spawn" : verb === "BUILD" ? "build" : "move"],
    grabs: (at, now) => isRobot(at, now),
    drag(stroke, { state }) {
      const [from, to] = [stroke[0], stroke.at(-1)];
      return from && to ? moved(state.line, from, to) : null;
    },
    tap(at, now) {
      const { tool, line, held } = now.state;
      if (!now.result.turn) return null;
      if (tool !== "move") return { line: tool === "spawn" ? withRobots(line, "SPAWN", 1, at) : withBuild(line, at) };
      return held ? moved(line, held, at) : isRobot(at, now) ? { held: at } : null;
    },
    view(now) {
      const { state, result, set, say, text } = now;
      const { position, tiles, turn } = result;
      const orders = turn?.orders.filter(({ side, kind }) => side === "blue" && kind !== "hold") ?? [];
      const over = [
        <Orders key="orders" {...{ orders, palette }} />,
        state.held && <Chosen palette={palette} at={state.held} />,
      ];
      const standing = [
        say.game.score(position.turn - 1, tiles.blue, tiles.red),
        turn ? say.game.purse(turn.left.blue.matter) : say.game.over,
      ];
      return {
        panels: [{ shows: position, over, scrap: true }],
        controls: [
          <Choice
            key="tool"
            label={say.hand.tool}
            options={tools}
            value={state.tool}
            onChange={(tool) => set({ tool, held: null })}
            show={(tool) => say.game.tools[tool]}
          />,
          <button key="clear" type="button" aria-disabled={!state.line} onClick={() => set({ line: "", held: null })}>
            {say.game.clear}
          </button>,
          <button key="end" type="button" class="primary" aria-disabled={!turn} onClick={() => set(endTurn.press(now))}>
            {say.game.endTurn}
          </button>,
        ],
        readout: state.outcome ? say.game.outcome(state.outcome) : standing.join(say.gap),
        key: orderEntries(orders, palette, text),
      };
    },
  };
}

export const duel = match(
  `
  6 8   8 . 8 8 8   6
  8 8b1 8 8 4 8 8   8
  8 8   8 4 8 8 8r1 8
  6 8   8 8 . 8 8   6`,
  async (core, position) => (await planTurn(core, position, "red", { level: "nearest" })).commands,
);

export const landGoal = { turns: 3, tiles: 7 };

export const landGrab = figure<Knobs, Preview>({
  ...match(
    `
    8 8   8 8 . 8
    8 8b1 8 8 . 8r1
    8 8   8 8 . 8`,
    async () => "WAIT",
    landGoal.turns,
  ),
  challenge: {
    isMet: ({ tiles }) => tiles.blue >= landGoal.tiles,
    // biome-ignore format: a row a turn
    answer: [
      [[1, 1], [2, 1]], { tool: "spawn" }, [[1, 1]], endTurn,
      [[2, 1], [3, 1]], [[1, 1], [0, 1]], { tool: "spawn" }, [[2, 1]], endTurn,
      [[3, 1], [3, 0]], [[0, 1], [0, 0]], [[2, 1], [2, 0]], endTurn,
    ],
  },
});
