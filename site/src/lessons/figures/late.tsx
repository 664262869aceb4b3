import type { Core } from "../../engine/core.ts";
import { type Position, type Side, tileAt, type XY } from "../../game/position.ts";
import { Tick } from "../../ui/Tick.tsx";
import { playedFrames, rushing } from "../ask.ts";
import { turnStepper } from "../controls.tsx";
import { figure } from "../figure.ts";
import { flagsOn } from "../layers.tsx";
import { stages } from "./stages.tsx";

type Spawns = Partial<Record<Side, XY | null>>;

/** Each side may spawn once, on the first turn, and every robot heads for the goal. */
const rush = (core: Core, position: Position, goal: XY, turns: number, spawns: Spawns) =>
  playedFrames(core, position, turns, (now, side, turn) => [
    ...rushing(goal)(now, side, turn),
    ...(turn === 1 && spawns[side] ? [`SPAWN 1 ${spawns[side].join(" ")}`] : []),
  ]);

const middle: XY = [2, 0];
const tieTurns = 3;

const tieWith = (core: Core, { position, redToo }: { position: Position; redToo: boolean }, blue: XY | null) =>
  rush(core, position, middle, tieTurns, { blue, red: redToo ? [4, 0] : null });

export const tie = figure({
  board: "8b1 8 8 8 8r1",
  layers: [flagsOn(middle)],
  knobs: { turn: 1, redToo: false },
  asks: ({ ask }) => ({
    alone: ask(["redToo"], (core, now) => tieWith(core, now, null)),
    backed: ask(["redToo"], (core, now) => tieWith(core, now, [0, 0])),
  }),
  boards: [
    ({ alone, turn, start }) => ({ position: alone[turn] ?? start }),
    ({ backed, turn, start }) => ({ position: backed[turn] ?? start }),
  ],
  tells(now) {
    const { alone, backed, start, say } = now;
    const winner = (frames: Position[]) => tileAt(frames.at(-1) ?? start, middle).owner;
    return {
      titles: [say.late.alone, say.late.backed],
      controls: [
        turnStepper(now, tieTurns),
        <Tick checked={now.redToo} onChange={(redToo) => now.set({ redToo })}>
          {say.late.redToo}
        </Tick>,
      ],
      readout: say.late.tie(tieTurns, winner(alone), winner(backed)),
    };
  },
});

export const lateOpening = stages(
  `
  8 8   8 8 8 8 8 8   8
  8 8b1 . . . . . 8r1 8
  8 8b1 . . . . . 8r1 8
  8 8   8 8 8 8 8 8   8`,
  "spawns",
  "late",
);

const prize: XY = [4, 2];
const raceTurns = 5;

export const secondWave = figure({
  board: `
    8b 8b  8b 8b . 8 8 8   8  8
    8b .   .  .  . 8 . .   .  8
    8b 8b1 8  8  8 8 8 8r1 8r 8r1
    8b 8b  .  .  8 . . .   .  8
    8b 8b  8b .  8 8 8 8   8  8`,
  layers: [flagsOn(prize)],
  knobs: { turn: 0, site: null as XY | null },
  asks: ({ ask }) => ({
    frames: ask(["site"], (core, { position, site }) => rush(core, position, prize, raceTurns, { blue: site })),
  }),
  boards: [({ frames, turn, start }) => ({ position: frames[turn] ?? start })],
  tap: (at, { start }) => (tileAt(start, at).owner === "blue" ? { site: at, turn: 1 } : null),
  tells: (now) => ({
    controls: turnStepper(now, raceTurns),
    readout: now.say.late.outcome(now.site, raceTurns, tileAt(now.frames.at(-1) ?? now.start, prize).owner),
  }),
  challenge: {
    isMet: ({ frames }) => frames.some((frame) => tileAt(frame, prize).owner === "blue"),
    answer: [[[1, 2]], { turn: raceTurns }],
  },
});
