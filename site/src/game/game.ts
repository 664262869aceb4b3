import type { Position, Side } from "./position.ts";

export type BySide<T> = Readonly<Record<Side, T>>;

export type Two<T> = readonly [T, T];

export const bySide = <T>(of: (side: Side) => T): BySide<T> => ({ blue: of("blue"), red: of("red") });

/** The line that each side answers with. */
export type Commands = BySide<string>;

export const endings = ["forfeit", "wipeout", "countdown", "lastTurn"] as const;

export interface Outcome {
  readonly ending: (typeof endings)[number];
  /** The tiles owned, or -1 for a side that forfeited. */
  readonly scores: BySide<number>;
}

/** A position, and the turn that led to it. The first of a game, a log's and a drawn one have no commands. */
export interface Frame {
  readonly position: Position;
  readonly commands?: Commands;
  readonly messages?: BySide<string>;
  /** What each side's bot logged while it chose its commands, on the position before. */
  readonly stderr?: BySide<string>;
  /** Present once the game is over. */
  readonly outcome?: Outcome;
  /** Whether the position was changed by hand. */
  readonly drawn?: boolean;
  /** The level of each side's bot, or "", if a bot played here. */
  readonly bots?: BySide<string>;
}

/** A board, and the orders on it. */
export interface Moment {
  readonly position: Position;
  readonly commands?: Commands | null;
}

export type Frames = readonly [Frame, ...Frame[]];

export interface Game {
  readonly frames: Frames;
  /** The players', or empty. */
  readonly names: BySide<string>;
}

export const gameFrom = (position: Position): Game => ({ frames: [{ position }], names: bySide(() => "") });

export const hasFrames = (frames: readonly Frame[]): frames is Frames => frames.length > 0;

export const clampIndex = (frames: Frames, index: number): number => Math.max(0, Math.min(frames.length - 1, index));

/** An index beyond either end gives that end. */
export const frameAt = (frames: Frames, index: number): Frame => frames[clampIndex(frames, index)] ?? frames[0];

/** The first `count` frames, and then another. */
export const continued = (frames: Frames, count: number, next: Frame): Frames =>
  count > 0 ? [frames[0], ...frames.slice(1, count), next] : [next];

/** The index of the frame on which a turn is about to be played, or -1. */
export const indexOfTurn = (frames: Frames, turn: number): number =>
  frames.findIndex(({ position }) => position.turn === turn);

export const winnerOf = ({ scores: { blue, red } }: Outcome): Side | null =>
  blue === red ? null : blue > red ? "blue" : "red";
