import { sameCommands } from "./commands.ts";
import { samePosition } from "./flat.ts";
import {
  type BySide,
  bySide,
  type Commands,
  clampIndex,
  continued,
  type Frame,
  type Frames,
  frameAt,
  type Game,
  type Moment,
} from "./game.ts";
import { type Position, type Side, sides } from "./position.ts";

/** One way that a game goes, from its first turn. Lines share the very frames that they have in common. */
export interface Line {
  /** 0 for the original. It names a line until its owner does, and outlasts the deletion of others. */
  readonly number: number;
  readonly name: string;
  readonly frames: Frames;
  /** The earlier line whose first `shared` frames are this one's too. The first line has none. */
  readonly parent?: number;
  readonly shared: number;
  /** The index of the frame with which it began as a variation. It is `shared`, unless its parent has been deleted. */
  readonly changed: number;
}

export type Lines = readonly [Line, ...Line[]];

/** The player that is the user's own code. */
export const myBot = "mine";

/** "person", "recorded", `myBot` or a level. A recorded side gives the record's orders, unless they are changed. */
export type Player = string;
export type Players = BySide<Player>;

export const isBot = (player: Player): boolean => player !== "person" && player !== "recorded";

/** A game with its variations, and the place in it that is on show. It is never changed in place. */
export interface Study {
  readonly names: BySide<string>;
  readonly players: Players;
  readonly lines: Lines;
  /** The number of the line on show. */
  readonly line: number;
  readonly index: number;
  /** The orders that have been given on any frame, and not yet played. */
  readonly orders: ReadonlyMap<Frame, Partial<Commands>>;
  /** A second try at the turn on show. It is never stored, and ends when the turn is left. */
  readonly retry?: Retry;
  /** The frame that was last drawn on or given orders, and what it was before. It is not stored either. */
  readonly lastEdit?: { readonly frame: Frame; readonly before: Moment };
}

/** Orders that stand in for a side's own while better ones are looked for. */
export interface Retry {
  readonly side: Side;
  readonly line: string;
}

export const longestName = 60;

export const usualPlayers = ({ frames }: Pick<Game, "frames">): Players =>
  frames.length > 1 ? bySide(() => "recorded") : { blue: "person", red: "greedy" };

export function studyOf(game: Game, index = 0): Study {
  const lines: Lines = [{ number: 0, name: "", frames: game.frames, shared: 0, changed: 0 }];
  return { names: game.names, players: usualPlayers(game), lines, line: 0, index, orders: new Map() };
}

export const lineOf = ({ lines, line }: Study, number = line): Line =>
  lines.find((other) => other.number === number) ?? lines[0];

export const frameOf = (study: Study): Frame => frameAt(lineOf(study).frames, study.index);

export const nextFrameOf = (study: Study): Frame | undefined => lineOf(study).frames[study.index + 1];

/** Whether there is more to it than one board. */
export const isGame = ({ lines }: Study): boolean => lines.length > 1 || lines[0].frames.length > 1;

/** How many frames two lines begin with in common. */
export function sharedLength(a: Frames, b: Frames): number {
  const parting = a.findIndex((frame, i) => frame !== b[i]);
  return parting < 0 ? a.length : parting;
}

/** The turn that a variation plays otherwise, or on which it was drawn. The original has none. */
export function partingTurn({ number, frames, changed }: Line): number | undefined {
  if (number === 0) return undefined;
  return frameAt(frames, frameAt(frames, changed).drawn ? changed : changed - 1).position.turn;
}

export function goTo(study: Study, index: number, line = study.line): Study {
  const clamped = clampIndex(lineOf(study, line).frames, index);
  return clamped === study.index && line === study.line ? study : { ...study, line, index: clamped, retry: undefined };
}

/** The orders that have been given on the turn on show, if any. */
function givenOn(study: Study): Partial<Commands> | undefined {
  const [given, { retry }] = [study.orders.get(frameOf(study)), study];
  return retry ? { ...given, [retry.side]: retry.line } : given;
}

/** Each side's line for the turn on show. A bot's recorded one goes once other orders are given: it will be asked anew. */
export function commandsOf(study: Study): Commands {
  const given = givenOn(study);
  return bySide((side) =>
    given && isBot(study.players[side]) ? "" : (given?.[side] ?? nextFrameOf(study)?.commands?.[side] ?? ""),
  );
}

/** Whether a recorded side has neither a record nor orders for the turn on show, so that a bot must stand in. */
export const needsStandIn = (study: Study, side: Side): boolean =>
  study.players[side] === "recorded" && !nextFrameOf(study)?.commands && givenOn(study)?.[side] === undefined;

/** Begins a side's second try with no orders, or, given null, ends it. */
export const withRetry = (study: Study, side: Side | null): Study => ({
  ...study,
  retry: side ? { side, line: "" } : undefined,
});

/** What the frame on show was before its last edit, or else the turn before it. */
export function momentBefore(study: Study): Moment | null {
  if (study.lastEdit?.frame === frameOf(study)) return study.lastEdit.before;
  return lineOf(study).frames[study.index - 1] ?? null;
}

/** `edited`, remembering what it was. */
function editedFrom(study: Study, edited: Study): Study {
  const before = { position: frameOf(study).position, commands: commandsOf(study) };
  return { ...edited, lastEdit: { frame: frameOf(edited), before } };
}

/** A line that is `typed` changes with each key, and all of that is one edit. */
export function withOrders(study: Study, side: Side, line: string, typed = false): Study {
  const frame = frameOf(study);
  if (line === commandsOf(study)[side] && !needsStandIn(study, side)) return study;
  const ordered =
    study.retry?.side === side
      ? { ...study, retry: { side, line } }
      : { ...study, orders: new Map(study.orders).set(frame, { ...study.orders.get(frame), [side]: line }) };
  return typed && momentBefore(study)?.position === frame.position ? ordered : editedFrom(study, ordered);
}

export const withPlayer = (study: Study, side: Side, player: Player): Study =>
  study.players[side] === player ? study : { ...study, players: { ...study.players, [side]: player } };

function withLine(study: Study, number: number, change: Partial<Line>): Study {
  const update = (line: Line) => (line.number === number ? { ...line, ...change } : line);
  const [first, ...rest] = study.lines;
  return { ...study, lines: [update(first), ...rest.map(update)] };
}

/** The first of some lines with which these frames have most in common. */
function parentAmong(lines: readonly Line[], frames: Frames): Pick<Line, "parent" | "shared"> {
  const kin = lines.map((line) => ({ parent: line.number, shared: sharedLength(line.frames, frames) }));
  return kin.sort((a, b) => b.shared - a.shared)[0] ?? { parent: undefined, shared: 0 };
}

/** Makes a frame the one at an index, and the last: of the line on show, or else of a new variation. */
function place(study: Study, index: number, frame: Frame, where: "here" | "variation"): Study {
  const frames = continued(lineOf(study).frames, index, frame);
  if (where === "here") return { ...withLine(study, study.line, { frames }), index, retry: undefined };
  const number = study.lines.reduce((most, line) => Math.max(most, line.number), 0) + 1;
  const line: Line = { number, name: "", frames, ...parentAmong(study.lines, frames), changed: index };
  return { ...study, lines: [...study.lines, line], line: number, index, retry: undefined };
}

const sameTurn = (known: Frame | undefined, played: Frame) =>
  known?.commands &&
  sides.every((side) => sameCommands(known.commands?.[side] ?? "", played.commands?.[side] ?? "")) &&
  samePosition(known.position, played.position);

/** Adds the turn that was played from the frame on show. One that some line has already is not added again. */
export function withTurn(study: Study, frame: Frame): Study {
  const [from, index] = [frameOf(study), study.index + 1];
  const orders = new Map(study.orders);
  const played = orders.delete(from) ? { ...study, orders, lastEdit: undefined } : study;
  if (!nextFrameOf(study)) return place(played, index, frame, "here");
  const known = [lineOf(study), ...study.lines].find(
    ({ frames }) => frames[index - 1] === from && sameTurn(frames[index], frame),
  );
  return known ? goTo(played, index, known.number) : place(played, index, frame, "variation");
}

/** The frame on show with another board, and the orders with its own carried over. */
function redrawn(study: Study, position: Position, replaces: boolean): [Frame, Study] {
  const frame = frameOf(study);
  const drawn: Frame = { ...frame, position, outcome: undefined, drawn: true };
  const given = study.orders.get(frame);
  if (!given) return [drawn, study];
  const orders = new Map(study.orders).set(drawn, given);
  if (replaces) orders.delete(frame);
  return [drawn, { ...study, orders }];
}

/** Changes the board on show. Only a lone board, or a drawing that nothing follows, is changed in place. */
export function withDrawing(study: Study, position: Position): Study {
  const frame = frameOf(study);
  const holders = study.lines.filter(({ frames }) => frames[study.index] === frame);
  const inPlace = !isGame(study) || (frame.drawn === true && holders.length === 1 && !nextFrameOf(study));
  const [drawn, next] = redrawn(study, position, inPlace);
  return editedFrom(study, place(next, study.index, drawn, inPlace ? "here" : "variation"));
}

/** Changes the board on show and keeps the turns after it, for a figure, which has no list of variations. */
export function withDrawingInPlace(study: Study, position: Position): Study {
  const [drawn, next] = redrawn(study, position, true);
  const [first = drawn, ...rest] = lineOf(study).frames.with(study.index, drawn);
  return editedFrom(study, withLine(next, study.line, { frames: [first, ...rest] }));
}

export const tidyName = (name: string): string => name.trim().slice(0, longestName);

export const renamed = (study: Study, number: number, name: string): Study =>
  lineOf(study, number).name === tidyName(name) ? study : withLine(study, number, { name: tidyName(name) });

/** The last line cannot be removed. Lines that branched from a removed one keep all their turns. */
export function withoutLine(study: Study, number: number): Study {
  const [first, ...rest] = study.lines
    .filter((line) => line.number !== number)
    .map((line, i, all) => (line.parent === number ? { ...line, ...parentAmong(all.slice(0, i), line.frames) } : line));
  if (!first) return study;
  const lines: Lines = [first, ...rest];
  const shown = number === study.line ? (lineOf(study).parent ?? first.number) : study.line;
  const orders = new Map([...study.orders].filter(([frame]) => lines.some(({ frames }) => frames.includes(frame))));
  return goTo({ ...study, lines, orders }, study.index, shown);
}
