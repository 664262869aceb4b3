import { batch, computed, effect, signal } from "@preact/signals";
import { createTask, type Job, when } from "../engine/ask.ts";
import type { Cores } from "../engine/core.ts";
import { Fault } from "../engine/fault.ts";
import { adviser, planTurn, resolveTurn, type Turn } from "../engine/play.ts";
import { sameCommands } from "../game/commands.ts";
import { bySide, type Frame } from "../game/game.ts";
import { type Position, type Side, sides } from "../game/position.ts";
import {
  commandsOf,
  frameOf,
  goTo,
  isBot,
  lineOf,
  myBot,
  needsStandIn,
  nextFrameOf,
  type Study,
  withOrders,
  withTurn,
} from "../game/study.ts";
import { ordersLayer } from "../layers/orders.tsx";
import { withLayer } from "../layers/switches.ts";
import { type Editable, inStudy, type Work } from "../work/work.ts";

export type Play = ReturnType<typeof createPlay>;

/** The user's own bot: its answer to the last of some positions, which are the game so far. Rejects with a Fault. */
export type OwnBot = (positions: readonly Position[], side: Side, stopped: AbortSignal) => Promise<BotAnswer>;

interface BotAnswer {
  readonly commands: string;
  readonly stderr?: string;
}

/** The user's bot has failed on the turn on show. That turn is not played, so its log is kept here. */
export class BotCrash extends Fault {
  readonly side: Side;
  readonly stderr: string;

  constructor(message: string, side: Side, stderr: string) {
    super({ code: "myBot", message });
    this.side = side;
    this.stderr = stderr;
  }
}

/** A page that cannot run the user's code has no `own`. */
export type Bots = Cores & { readonly own?: OwnBot };

/** Steps that come faster than this are not acted out: a piece would be gone before it had moved. */
const leastMotionMs = 250;

/** The level that answers for a side on the turn on show, or "" if its own orders do. */
function botFor(study: Study, side: Side): string {
  if (isBot(study.players[side])) return study.players[side];
  return needsStandIn(study, side) ? adviser.level : "";
}

/** Whether the game can go on by itself: a bot is seated, and no person. */
function playsItself({ players }: Study): boolean {
  return sides.some((side) => isBot(players[side])) && sides.every((side) => players[side] !== "person");
}

/** Whether Run goes on to the line's next turn. It does not show another's play under the name of a seated bot. */
function followsRecord(study: Study): boolean {
  const next = nextFrameOf(study);
  const playedIt = (side: Side) => !isBot(study.players[side]) || next?.bots?.[side] === study.players[side];
  return next !== undefined && (!playsItself(study) || sides.every(playedIt));
}

/**
 * Plays a work's game: bots, turns, and stepping or running along the line on show.
 * `preview` is what the orders on show would do, and `seed` varies the bots' choices.
 */
export function createPlay(
  { core, bots, own }: Bots,
  { work, change }: Editable,
  preview: () => Turn | null,
  seed = 0,
) {
  const study = computed(() => work.value.study);
  const frame = computed(() => frameOf(study.value));
  const running = signal(false);
  /** The milliseconds that each turn is on show while the game runs. */
  const pace = signal(600);
  /** Whether an order is still being judged. A turn waits for it. */
  const judging = signal(0);
  const arrival = signal<{ frame: Frame; turn: Turn } | null>(null);
  let steppedAt = -Infinity;

  function arrive(update: (study: Study) => Study, turn: Turn | null): void {
    batch(() => {
      change(inStudy(update));
      arrival.value = turn && { frame: frame.value, turn };
    });
  }

  function forward(): void {
    const [turn, recorded] = [preview(), nextFrameOf(study.value)?.commands];
    const acted =
      performance.now() - steppedAt >= leastMotionMs &&
      turn?.before === frame.value.position &&
      sides.every((side) => recorded && sameCommands(turn.frame.commands?.[side] ?? "", recorded[side]));
    steppedAt = performance.now();
    arrive((now) => goTo(now, now.index + 1), acted ? turn : null);
  }

  async function playTurn(from: Frame, stopped: AbortSignal): Promise<void> {
    await when(() => judging.value === 0);
    const levels = bySide((side) => botFor(study.peek(), side));
    const { frames } = lineOf(study.peek());
    const soFar = frames.slice(0, frames.indexOf(from) + 1).map(({ position }) => position);
    const answers: Partial<Record<Side, BotAnswer>> = {};
    for (const side of sides.filter((side) => levels[side])) {
      const bot = { level: levels[side], seed: 2 * seed + sides.indexOf(side) };
      answers[side] =
        own && bot.level === myBot ? await own(soFar, side, stopped) : await planTurn(bots, from.position, side, bot);
    }
    const stderr = sides.some((side) => answers[side]?.stderr) && bySide((side) => answers[side]?.stderr ?? "");
    // People's orders are read last, so that one given while the bot thinks is part of the turn.
    while (!stopped.aborted) {
      await when(() => judging.value === 0);
      const now = study.peek();
      const lines = bySide(
        (side) => (botFor(now, side) ? answers[side]?.commands : undefined) ?? commandsOf(now)[side],
      );
      const turn = await resolveTurn(core, from.position, lines);
      const reordered = now.orders !== study.peek().orders || now.retry !== study.peek().retry;
      if (stopped.aborted || reordered || judging.peek() > 0) continue;
      if (turn.bad.length > 0) return pause();
      const played = sides.some((side) => levels[side]) ? { ...turn.frame, bots: levels } : turn.frame;
      return arrive((now) => withTurn(now, stderr ? { ...played, stderr } : played), turn);
    }
  }

  async function suggest(from: Frame, stopped: AbortSignal, wanted: readonly Side[]): Promise<void> {
    for (const side of wanted) {
      const { commands } = await planTurn(bots, from.position, side, adviser);
      if (!stopped.aborted) setCommands(side, commands);
    }
  }

  const thought = createTask(({ from, suggests }: { from: Frame; suggests?: readonly Side[] }, job: Job<void>) =>
    suggests ? suggest(from, job.stopped, suggests) : playTurn(from, job.stopped),
  );

  function think(suggests?: readonly Side[]): void {
    if (!thought.busy.peek() && !frame.peek().outcome) void thought.ask({ from: frame.peek(), suggests });
  }

  function setCommands(side: Side, line: string, undoGroup?: string): void {
    running.value = false;
    const ordered = inStudy((now) => withOrders(now, side, line, undoGroup !== undefined));
    // An order that could not be seen would seem to be lost, and one in a review begins a try.
    const shown = (now: Work): Work => ({
      ...now,
      view: withLayer(now.view, ordersLayer, true),
      mode: now.mode === "review" ? "play" : now.mode,
    });
    change((now) => shown(ordered(now)), undoGroup);
  }

  const canRun = computed(() => followsRecord(study.value) || (playsItself(study.value) && !frame.value.outcome));

  const stops = [
    // A bot's thought is about one frame.
    frame.subscribe(() => void thought.ask(null)),
    effect(() => {
      if (!running.value) return;
      if (!canRun.value || thought.fault.value) {
        running.value = false;
        return;
      }
      // The clock starts afresh on each frame. It repeats in case the bot is still busy with a suggestion.
      const advance = followsRecord(study.value) ? forward : () => think();
      const timer = setInterval(advance, pace.value);
      return () => clearInterval(timer);
    }),
    thought.dispose,
  ];

  const pause = () => {
    running.value = false;
  };

  return {
    study,
    frame,
    index: computed(() => study.value.index),
    frames: computed(() => lineOf(study.value).frames),
    /** Each side's line for the turn on show: the one being given, or else the recorded one. */
    commands: computed(() => commandsOf(study.value)),
    /** The sides that a person may give orders to. */
    people: computed(() => sides.filter((side) => !isBot(study.value.players[side]))),
    /** The turn that has just led to the frame on show, if it was played or stepped through. */
    arrival: computed(() => (arrival.value?.frame === frame.value ? arrival.value.turn : null)),
    thinking: thought.busy,
    fault: thought.fault,
    judging,
    running,
    canRun,
    pace,
    pause,
    setCommands,
    /** Plays the people's orders against the bots'. A line that the referee would not accept is not played. */
    playTurn: () => think(),
    /** Replaces these sides' orders with the best bot's. */
    suggest: (wanted: readonly Side[]) => think(wanted),
    /** Pauses, and goes to a frame. A single step forward is acted out. */
    goTo(index: number): void {
      pause();
      if (index === study.value.index + 1 && nextFrameOf(study.value)) forward();
      else arrive((now) => goTo(now, index), null);
    },
    /** Runs or pauses. At the end of a record, it starts again. */
    toggle(): void {
      batch(() => {
        if (!running.value && !canRun.value) arrive((now) => goTo(now, 0), null);
        if (thought.fault.value) void thought.ask(null);
        running.value = !running.value;
      });
    },
    dispose(): void {
      for (const stop of stops) stop();
    },
  };
}
