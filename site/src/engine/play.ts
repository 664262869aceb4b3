import { type BySide, type Commands, type Frame, type Game, hasFrames } from "../game/game.ts";
import type { Position, Side, XY } from "../game/position.ts";
import { type Core, positionOf } from "./core.ts";
import { Fault, type Problem } from "./fault.ts";

// The operations of wasm/bridge/play.go.

export type Caller = Pick<Core, "call">;

type FlatFrame = Omit<Frame, "position"> & { position: unknown };

const frameOf = (flat: FlatFrame): Frame => ({ ...flat, position: positionOf(flat.position) });

export interface Opened {
  readonly game: Game;
  /** The frame to show first. */
  readonly index: number;
  /** A replay's seed, or the seeds of a list, whose first is the game. */
  readonly seeds: readonly string[];
  /** The whole address, if a link was read. */
  readonly link: string;
  readonly warnings: readonly Problem[];
}

/** Takes every form that the core reads, and keeps all its turns. */
export async function openDocument(core: Caller, data: string | Uint8Array): Promise<Opened> {
  type Reply = Omit<Opened, "game"> & {
    frames: (FlatFrame & { position?: number[]; changes?: number[] })[];
    names: BySide<string>;
  };
  const { frames: flat, names, ...rest } = await core.call<Reply>("open", {}, data);
  let position: number[] = [];
  const frames = flat.map(({ changes = [], ...frame }) => {
    position = frame.position ?? position;
    for (let i = 0; i < changes.length; i += 2) position[changes[i] ?? 0] = changes[i + 1] ?? 0;
    return frameOf({ ...frame, position });
  });
  if (!hasFrames(frames)) throw new Fault({ code: "crash", message: "the core's game has no position" });
  return { ...rest, game: { frames, names } };
}

/** Something that a side does on a turn. `to` differs from `from` only in a move, where it is the step taken. */
export interface Order {
  readonly kind: "build" | "spawn" | "move" | "hold";
  readonly side: Side;
  readonly count: number;
  readonly from: XY;
  readonly to: XY;
}

/** A fight, in which each side loses `count` robots, or a tile's scrap falling to `count`. */
interface Aftermath extends Omit<Order, "kind" | "side"> {
  readonly kind: "fight" | "recycle";
}

/** A command that could not be done. Its reason is a game.SkipReason. */
export interface Skip {
  readonly side: Side;
  readonly command: string;
  readonly reason: string;
}

/** A piece of a line for which the referee would end the game. */
export interface BadPiece {
  readonly side: Side;
  readonly piece: string;
  readonly expected: string;
}

/** All that one turn does. */
export interface Turn {
  readonly before: Position;
  readonly frame: Frame;
  readonly orders: readonly Order[];
  readonly aftermath: readonly Aftermath[];
  readonly skipped: readonly Skip[];
  readonly bad: readonly BadPiece[];
  /** What each side has after its builds and spawns, and the robots that this would still buy. */
  readonly left: BySide<{ readonly matter: number; readonly robots: number }>;
}

const isAftermath = (event: Order | Aftermath): event is Aftermath =>
  event.kind === "fight" || event.kind === "recycle";

export async function step(core: Caller, before: Position, commands: Commands): Promise<Turn> {
  type Reply = Pick<Turn, "skipped" | "bad" | "left"> & { frame: FlatFrame; events: (Order | Aftermath)[] };
  const { frame, events, ...rest } = await core.call<Reply>("step", commands, before);
  const orders = events.filter((event): event is Order => !isAftermath(event));
  return { ...rest, before, frame: frameOf(frame), orders, aftermath: events.filter(isAftermath) };
}

/** core.Levels, the weakest first. */
export const levels = ["random", "nearest", "greedy", "mcts", "minimax", "best"] as const;
export type Level = (typeof levels)[number];

export interface BotOrder extends Order {
  /** A code for translations, and the reason in English. */
  readonly reason: string;
  readonly why: string;
}

/** A bot's whole turn, with the question that it answers. */
export interface Plan {
  readonly position: Position;
  readonly side: Side;
  readonly orders: readonly BotOrder[];
  readonly commands: string;
}

/** Mirrors core.BotSettings. */
interface BotSettings {
  readonly level: Level | `${Level}:${string}`;
  readonly effort?: number;
  readonly seed?: number;
}

/** About the contest's time for a turn. A bound on work, unlike one on time, plays alike on every device. */
const contestEffort = 40;

/** Blocks the core's worker while the bot thinks. */
export async function planTurn(core: Caller, position: Position, side: Side, bot: BotSettings): Promise<Plan> {
  const args = { effort: contestEffort, ...bot, side };
  const { orders, commands } = await core.call<Pick<Plan, "orders" | "commands">>("plan", args, position);
  return { position, side, commands, orders: orders.map((order) => ({ ...order, side })) };
}

/** The best bot without its opening, which would take seconds on turn 1. It is the bot of the layer and of hints. */
export const adviser: BotSettings = { level: "best:no-opening" };
