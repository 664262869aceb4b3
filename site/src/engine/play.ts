import { bySide, type Commands, type Frame, frameAt, type Game, hasFrames, indexOfTurn } from "../game/game.ts";
import type { Position, Side } from "../game/position.ts";
import type * as bridge from "./bridge.ts";
import { levels } from "./bridge.ts";
import { type Core, positionOf } from "./core.ts";
import { Fault } from "./fault.ts";

export type { BadPiece, SkippedCommand as Skip } from "./bridge.ts";
export { levels };
export type Level = (typeof levels)[number];

export type Caller = Pick<Core, "call">;

const frameOf = (flat: bridge.FlatFrame): Frame => ({ ...flat, position: positionOf(flat.position) });

/** A document, with its frames as a game. */
export type Opened = Omit<bridge.Document, "frames" | "names"> & { readonly game: Game };

/** Takes every form that the core reads, and keeps all its turns. */
export async function openDocument(core: Caller, data: string | Uint8Array): Promise<Opened> {
  const { frames: flat, names, ...rest } = await core.call("open", {}, data);
  let position: number[] = [];
  const frames = flat.map(({ changes = [], ...frame }) => {
    position = frame.position?.slice() ?? position;
    for (let i = 0; i < changes.length; i += 2) position[changes[i] ?? 0] = changes[i + 1] ?? 0;
    return frameOf({ ...frame, position });
  });
  if (!hasFrames(frames)) throw new Fault({ code: "crash", message: "the core's game has no position" });
  return { ...rest, game: { frames, names } };
}

/** Something that a side does on a turn. `to` differs from `from` only in a move, where it is the step taken. */
export type Order = Omit<bridge.TurnEvent, "kind"> & Pick<bridge.ExplainedOrder, "kind">;

/** All that one turn does. */
export interface Turn extends Pick<bridge.PlayedTurn, "skipped" | "bad" | "left"> {
  readonly before: Position;
  readonly frame: Frame;
  readonly orders: readonly Order[];
  /** The fights, in which each side loses `count` robots, and the tiles whose scrap falls to `count`. */
  readonly aftermath: readonly bridge.TurnEvent[];
}

const isOrder = (event: bridge.TurnEvent): event is bridge.TurnEvent & Order =>
  event.kind !== "fight" && event.kind !== "recycle";

/** An empty line waits, where the referee would take it for a forfeit. */
export async function resolveTurn(core: Caller, before: Position, commands: Commands): Promise<Turn> {
  const lines = bySide((side) => (commands[side].trim() ? commands[side] : "WAIT"));
  const { frame, events, ...rest } = await core.call("step", lines, before);
  const aftermath = events.filter((event) => !isOrder(event));
  return { ...rest, before, frame: frameOf(frame), orders: events.filter(isOrder), aftermath };
}

/** One side's line, against a foe that waits. */
export const resolveSide = (core: Caller, before: Position, side: Side, line: string): Promise<Turn> =>
  resolveTurn(core, before, { blue: "", red: "", [side]: line });

/** The next few turns: a side's line against the foe's best reply to it, and then the bot's for both. */
export async function lineAfter(core: Caller, position: Position, side: Side, commands: string): Promise<Frame[]> {
  return (await core.call("line", { side, commands: commands || "WAIT" }, position)).map(frameOf);
}

export type BotOrder = Order & bridge.ExplainedOrder;

/** A bot's whole turn, with the question that it answers. */
export interface BotTurn {
  readonly position: Position;
  readonly side: Side;
  readonly orders: readonly BotOrder[];
  readonly commands: string;
}

type BotSettings = Omit<bridge.PlanArgs, "side">;

/** About the contest's time for a turn. A bound on work, unlike one on time, plays alike on every device. */
const contestEffort = 40;

/** Blocks the core's worker while the bot thinks. */
export async function planTurn(core: Caller, position: Position, side: Side, bot: BotSettings): Promise<BotTurn> {
  const args = { effort: contestEffort, ...bot, side };
  const { orders, commands } = await core.call("plan", args, position);
  return { position, side, commands, orders: orders.map((order) => ({ ...order, side })) };
}

/** The bot of the layer and of hints. */
export const adviser = { level: "best" } as const satisfies BotSettings;

/** The index of a turn that was asked for by number. Throws a Fault if the game has none. */
export function findTurn({ frames }: Pick<Game, "frames">, turn: number): number {
  const index = indexOfTurn(frames, turn);
  if (index >= 0) return index;
  const [first, last] = [frames[0], frameAt(frames, Infinity)].map(({ position }) => position.turn);
  throw new Fault({
    code: "noSuchGameTurn",
    message: `there is no turn ${turn}; the range is ${first} to ${last}`,
    args: { turn: `${turn}`, first: `${first}`, last: `${last}` },
  });
}
