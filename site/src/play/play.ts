import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { asFault, type Fault } from "../engine/fault.ts";
import { afterDrawing, followQuestion } from "../engine/latest.ts";
import { adviser, type Caller, type Level, planTurn, step, type Turn } from "../engine/play.ts";
import { type BySide, bySide, type Commands, type Frame, frameAt } from "../game/game.ts";
import { type Side, sides } from "../game/position.ts";
import { sendable } from "./commands.ts";
import type { Table } from "./table.ts";

export type Player = "person" | Level;
export type Players = BySide<Player>;

interface PlaySetup {
  readonly core: Caller;
  /** Bots block their worker, so this should not be the core that analyses. */
  readonly thinker: Caller;
  readonly table: Table;
  readonly players: ReadonlySignal<Players>;
  /** Varies the bots' choices. */
  readonly seed?: number;
  /** While this is false, the core is not asked what the orders would do. */
  readonly previewing?: ReadonlySignal<boolean>;
}

export type Play = ReturnType<typeof createPlay>;

/** Steps that come faster than this are not acted out: a stand-in would be gone before it had moved. */
const leastMotionMs = 250;

const same = (a: Commands, b: Commands | undefined) => sides.every((side) => a[side] === b?.[side]);

/** Plays a table's game: the orders of the turn on show, what they would do, the bots, and stepping or running. */
export function createPlay({ core, thinker, table, players, seed = 0, previewing }: PlaySetup) {
  const frame = computed(() => frameAt(table.frames.value, table.index.value));
  const beside = (turns: number) => table.frames.value[table.index.value + turns];
  const next = computed(() => beside(1));
  const given = computed(() => (table.pending.value?.frame === frame.value ? table.pending.value.commands : null));
  const isPerson = (side: Side) => players.value[side] === "person";
  const thinking = signal(false);
  const running = signal(false);
  /** The milliseconds that each turn is on show while the game runs. */
  const pace = signal(600);
  const failure = signal<Fault | null>(null);
  const arrival = signal<{ frame: Frame; turn: Turn } | null>(null);

  // A bot's recorded answer stays on show only until a person changes theirs, since it will then be asked again.
  const lines = bySide((side) =>
    computed(() => {
      const recorded = next.value?.commands?.[side] ?? "";
      if (!given.value) return recorded;
      return isPerson(side) ? (given.value[side] ?? recorded) : "";
    }),
  );
  const commands = computed(() => bySide((side) => lines[side].value));
  const tryOut = ({ position }: Frame, lines: Commands) =>
    step(
      core,
      position,
      bySide((side) => sendable(lines[side])),
    );

  // The record's turns either side are worked out early, so that a step draws their arrows together with their board.
  const turnsTo = new WeakMap<Frame, Turn>();
  const foreseen = computed(() => (!given.value && next.value && turnsTo.get(next.value)) || null);
  const asking = followQuestion(
    computed(() =>
      frame.value.outcome || previewing?.value === false || foreseen.value
        ? null
        : { from: frame.value, lines: commands.value },
    ),
    ({ from, lines }) => tryOut(from, lines),
  );
  const preview = computed(() => foreseen.value ?? asking.answer.value);
  const foreseeing = [1, -1].map((way) =>
    followQuestion(
      computed(() => {
        const [from, to] = [beside(way), beside(way + 1)];
        return from && to?.commands && !turnsTo.has(to) ? { from, to, lines: to.commands } : null;
      }),
      async ({ from, to, lines }) => {
        await afterDrawing();
        turnsTo.set(to, await tryOut(from, lines));
      },
    ),
  );

  function setCommands(side: Side, line: string, typed = false): void {
    running.value = false;
    failure.value = null;
    table.setPending({ frame: frame.value, commands: { ...given.value, [side]: line } }, typed);
  }

  function fail(error: unknown): void {
    running.value = false;
    failure.value = asFault("crash", error);
  }

  /** Runs one piece of a bot's work at a time. */
  async function think(work: () => Promise<void>): Promise<void> {
    if (thinking.value || frame.value.outcome) return;
    thinking.value = true;
    failure.value = null;
    try {
      await work();
    } catch (error) {
      fail(error);
    }
    thinking.value = false;
  }

  async function answer(side: Side, from: Frame): Promise<string> {
    const level = players.value[side];
    if (level === "person") return sendable(lines[side].value);
    return (await planTurn(thinker, from.position, side, { level, seed: 2 * seed + sides.indexOf(side) })).commands;
  }

  let steppedAt = -Infinity;

  function forward(turn = preview.value): void {
    const to = next.value;
    if (!to) return;
    const hurried = performance.now() - steppedAt < leastMotionMs;
    steppedAt = performance.now();
    batch(() => {
      const acted = !hurried && turn?.frame.commands && same(turn.frame.commands, to.commands);
      arrival.value = acted ? { frame: to, turn } : null;
      table.goTo(table.index.value + 1);
    });
  }

  /** Plays the people's orders against the bots'. A line that the referee would not accept is not played. */
  const playTurn = () =>
    think(async () => {
      const [from, orders] = [frame.value, given.value];
      const [blue, red] = await Promise.all([answer("blue", from), answer("red", from)]);
      const turn = await step(core, from.position, { blue, red });
      if (frame.value !== from || given.value !== orders || turn.bad.length > 0) return;
      batch(() => {
        if (same({ blue, red }, next.value?.commands)) {
          table.setPending(null);
          forward(turn);
        } else {
          arrival.value = { frame: turn.frame, turn };
          table.add(turn.frame);
        }
      });
    });

  /** Whether there is a turn to go on to, in the record or from two bots. */
  const canRun = computed(() => next.value !== undefined || !(frame.value.outcome || sides.some(isPerson)));

  const stopRunning = effect(() => {
    if (!running.value) return;
    if (!canRun.value) {
      running.value = false;
      return;
    }
    // The clock starts afresh on each frame. It repeats in case the bot is still busy with a suggestion.
    const upcoming = beside(1);
    const timer = setInterval(() => (upcoming ? forward() : playTurn()), pace.value);
    return () => clearInterval(timer);
  });

  return {
    table,
    players,
    frame,
    /** The frame that follows it in the record. */
    next,
    /** The frame so many turns from it, if there is one. */
    beside,
    isPerson,
    /** Each side's line for the turn on show: the one being given, or else the recorded one. */
    commands,
    /** Whether any order has been given since this frame was reached. */
    changed: computed(() => given.value !== null),
    /** What those lines would do. */
    preview,
    /** The turn that has just led to the frame on show, if it was played or stepped through. */
    arrival: computed(() => (arrival.value?.frame === frame.value ? arrival.value.turn : null)),
    thinking,
    running,
    canRun,
    pace,
    fault: computed(() => failure.value ?? asking.fault.value),
    /** Reports that work on the orders has failed. */
    fail,
    setCommands,
    playTurn,
    /** Replaces a side's orders with the best bot's. */
    suggest: (side: Side) =>
      think(async () => {
        const from = frame.value;
        const plan = await planTurn(thinker, from.position, side, adviser);
        if (frame.value === from) setCommands(side, plan.commands);
      }),
    /** Pauses, and goes to a frame. A single step forward is animated. */
    goTo(index: number): void {
      batch(() => {
        running.value = false;
        if (index === table.index.value + 1 && next.value) return forward();
        arrival.value = null;
        table.goTo(index);
      });
    },
    /** Plays or pauses. At the end of a record, it starts again. */
    toggle(): void {
      batch(() => {
        if (!running.value && !canRun.value) table.goTo(0);
        running.value = !running.value;
      });
    },
    stop(): void {
      stopRunning();
      asking.stop();
      for (const each of foreseeing) each.stop();
    },
  };
}
