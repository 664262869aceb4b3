import { flatten, unflatten } from "./flat.ts";
import { type BySide, endings, type Frame, type Outcome } from "./game.ts";
import type { Position } from "./position.ts";

// A frame as JSON, in studies and in links. docs/formats.md describes it, and it never changes within a version.

export type Fields = Readonly<Record<string, unknown>>;

/** The fields of whatever JSON held. Anything but an object has none that we know. */
export const fieldsOf = (value: unknown): Fields => Object(value);

export const packPair = <T>(pair: BySide<T> | undefined) => pair && [pair.blue, pair.red];

export function unpackTexts(pair: unknown): BySide<string> | undefined {
  const [blue, red] = Array.isArray(pair) ? pair : [];
  return typeof blue === "string" && typeof red === "string" ? { blue, red } : undefined;
}

/** Pairs of numbers: how many of the flat position's to pass over, and the new value of the next. */
function changesFrom(before: readonly number[], after: readonly number[]): number[] {
  const changes: number[] = [];
  let next = 0;
  after.forEach((value, i) => {
    if (value === before[i]) return;
    changes.push(i - next, value);
    next = i + 1;
  });
  return changes;
}

function changed(before: Position, changes: unknown): Position | null {
  if (!Array.isArray(changes) || changes.length % 2 !== 0) return null;
  const flat = flatten(before);
  for (let i = 0, at = 0; i < changes.length; i += 2, at++) {
    at += changes[i];
    if (flat[at] === undefined) return null;
    flat[at] = changes[i + 1];
  }
  return unflatten(flat, before);
}

/** The position is written as its changes from `base`, if that is given and of the same size. */
export function packFrame(frame: Frame, base?: Position): Fields {
  const { position, commands, messages, stderr, outcome, drawn, bots } = frame;
  const flat = flatten(position);
  return {
    ...(base?.tiles.length === position.tiles.length
      ? { changes: changesFrom(flatten(base), flat) }
      : { position: flat }),
    commands: packPair(commands),
    messages: packPair(messages),
    stderr: packPair(stderr),
    ending: outcome?.ending,
    scores: packPair(outcome?.scores),
    drawn,
    bots: packPair(bots),
  };
}

function unpackOutcome(fields: Fields): Outcome | undefined {
  const ending = endings.find((known) => known === fields.ending);
  const [blue, red] = Array.isArray(fields.scores) ? fields.scores : [];
  return ending && Number.isInteger(blue) && Number.isInteger(red) ? { ending, scores: { blue, red } } : undefined;
}

/** Returns null for anything that has not the shape of a frame. */
export function unpackFrame(fields: Fields, base?: Position): Frame | null {
  const position = base && "changes" in fields ? changed(base, fields.changes) : unflatten(fields.position);
  const [commands, messages, outcome] = [
    unpackTexts(fields.commands),
    unpackTexts(fields.messages),
    unpackOutcome(fields),
  ];
  if (!position || (fields.commands && !commands) || (fields.ending && !outcome)) return null;
  return {
    position,
    commands,
    messages,
    stderr: unpackTexts(fields.stderr),
    outcome,
    drawn: fields.drawn === true || undefined,
    bots: unpackTexts(fields.bots),
  };
}
