import { computed, signal } from "@preact/signals";
import type { Gestures } from "../board/input.ts";
import { asFault, type Fault } from "../engine/fault.ts";
import { type Caller, resolveSide, type Skip, type Turn } from "../engine/play.ts";
import { sameCommands, withBuild, withoutRobots, withoutTile, withRobots } from "../game/commands.ts";
import type { Frame } from "../game/game.ts";
import { type Side, sameXY, tileAt, type XY } from "../game/position.ts";
import type { Study } from "../game/study.ts";
import type { Play } from "../play/play.ts";

export const orderTools = ["move", "spawn", "build", "cancel"] as const;
export type OrderTool = (typeof orderTools)[number];

export type Ordering = ReturnType<typeof createOrdering>;

/** Robots that have been picked up, and the tile that they are held over. */
export interface Aim {
  readonly side: Side;
  readonly from: XY;
  readonly to: XY;
}

/** Why a drag gave no order. */
export type Futility = "over" | "noSeat" | "tapTool" | "noRobots" | "foesRobots";

function freeRobots({ before, orders }: Turn, at: XY): number {
  const moves = orders.filter(({ kind, from }) => kind === "move" && sameXY(from, at));
  return moves.reduce((free, { count }) => free - count, tileAt(before, at).robots);
}

/** Why a new order cannot be given: it would be skipped, or would have an earlier one skipped. */
function refusalOf(built: string | null, before: Turn, after: Turn): Skip | undefined {
  if (after.skipped.length <= before.skipped.length) return undefined;
  const skip = after.skipped.find((now) => !before.skipped.some((old) => old.command === now.command));
  const blamed = skip ?? after.skipped.at(-1);
  if (!blamed || !built || blamed.command === built) return blamed;
  // Builds come first, so a new one takes its matter or its tile from an earlier spawn.
  return { ...blamed, command: built, reason: blamed.reason === "noMatter" ? "noMatter" : "clash" };
}

/** Turns drags and taps into people's orders. An order that would be skipped is refused, with its reason. */
export function createOrdering(core: Caller, play: Play, onTap: (at: XY) => void) {
  const tool = signal<OrderTool>("move");
  /** Whether an order takes all the robots that it can, or one. */
  const all = signal(false);
  const held = signal<(Aim & { frame: Frame }) | null>(null);
  const aim = computed(() => (held.value?.frame === play.frame.value && tool.value === "move" ? held.value : null));
  const verdict = signal<{ study: Study; skip?: Skip; futility?: Futility; fault?: Fault } | null>(null);
  /** It is about the orders as they were, and goes when they change. */
  const lastVerdict = computed(() => (verdict.value?.study === play.study.value ? verdict.value : null));
  /** The tile that is being pressed, until the pointer leaves it. */
  let tapped: XY | null = null;
  /** Whether this press picked the robots up. If it ends where it began, they wait for a second tap. */
  let lifting = false;
  let pressed: XY = [0, 0];
  let queue = Promise.resolve();

  const people = () => (play.frame.value.outcome ? [] : play.people.value);
  const commander = (at: XY) => people().find((side) => side === tileAt(play.frame.value.position, at).owner);
  const driver = (at: XY) => (tileAt(play.frame.value.position, at).robots > 0 ? commander(at) : undefined);

  /** Orders wait their turn, so that each is judged after the one before, however fast they are given. */
  function give(side: Side, write: (line: string, now: Turn) => string, built: string | null = null): void {
    const frame = play.frame.value;
    const alone = (line: string) => resolveSide(core, frame.position, side, line);
    async function judge(): Promise<void> {
      const old = play.commands.value[side];
      const before = await alone(old);
      const line = write(old, before);
      const skip = refusalOf(built, before, await alone(line));
      if (play.frame.value !== frame) return;
      if (!skip && !sameCommands(line, old)) play.setCommands(side, line);
      verdict.value = { study: play.study.value, skip };
    }
    play.judging.value++;
    queue = queue
      .then(judge)
      .catch((error: unknown) => {
        verdict.value = { study: play.study.value, fault: asFault("crash", error) };
      })
      .finally(() => void play.judging.value--);
  }

  const amount = (most: number) => (all.value ? Math.max(most, 1) : 1);

  function tap(at: XY): void {
    const side = commander(at) ?? people()[0];
    if (tool.value === "move" || !side) onTap(at);
    else if (tool.value === "spawn")
      give(side, (line, now) => withRobots(line, "SPAWN", amount(now.left[side].robots), at));
    else if (tool.value === "build") give(side, (line) => withBuild(line, at), withBuild("", at));
    else give(side, (line) => withoutTile(line, at));
  }

  function futilityOf(from: XY): Futility {
    const { position, outcome } = play.frame.value;
    if (outcome) return "over";
    if (people().length === 0) return "noSeat";
    if (tool.value !== "move") return "tapTool";
    return tileAt(position, from).robots > 0 ? "foesRobots" : "noRobots";
  }

  function withNoMove(): void {
    if (tapped) tap(tapped);
    else verdict.value = { study: play.study.value, futility: futilityOf(pressed) };
  }

  function pointAt(to: XY): void {
    if (aim.value) held.value = { ...aim.value, to };
  }

  const gestures: Gestures = {
    grabs: (at) => tool.value === "move" && driver(at) !== undefined,
    begin(at) {
      tapped = at;
      pressed = at;
      if (lastVerdict.value?.futility) verdict.value = null;
      const side = tool.value === "move" && !aim.value && driver(at);
      lifting = Boolean(side);
      if (side) held.value = { frame: play.frame.value, side, from: at, to: at };
      else pointAt(at);
    },
    extend(at) {
      // A drag that starts on other robots moves those, and not the ones that were waiting.
      const side = tapped && aim.value && driver(tapped);
      if (tapped && side) held.value = { frame: play.frame.value, side, from: tapped, to: at };
      else pointAt(at);
      tapped = null;
    },
    end(offBoard) {
      const move = aim.value;
      if (offBoard) return gestures.cancel();
      if (move && lifting && tapped) return;
      held.value = null;
      if (!move) return withNoMove();
      const { side, from, to } = move;
      if (sameXY(from, to)) return tapped && onTap(tapped);
      give(side, (line, now) => {
        const free = freeRobots(now, from);
        if (free > 0) return withRobots(line, "MOVE", amount(free), from, to);
        // Dragging robots that all have their orders sends them elsewhere.
        const count = amount(tileAt(now.before, from).robots);
        return withRobots(withoutRobots(line, count, from), "MOVE", count, from, to);
      });
    },
    cancel() {
      held.value = null;
    },
  };

  return {
    tool,
    all,
    gestures,
    aim,
    /** The order that has just been refused. */
    refusal: computed(() => lastVerdict.value?.skip ?? null),
    futility: computed(() => lastVerdict.value?.futility ?? null),
    fault: computed(() => lastVerdict.value?.fault ?? null),
    setTool(next: OrderTool): void {
      tool.value = next;
      verdict.value = null;
    },
  };
}
