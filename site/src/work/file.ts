import { ladder } from "../engine/bridge.ts";
import { Fault } from "../engine/fault.ts";
import { levels } from "../engine/play.ts";
import { bySide, type Commands, clampIndex, type Frame, hasFrames } from "../game/game.ts";
import { type Fields, fieldsOf, packFrame, packPair, unpackFrame, unpackTexts } from "../game/packed.ts";
import { sides } from "../game/position.ts";
import { type Line, type Lines, lineOf, longestName, myBot, type Player, type Study } from "../game/study.ts";
import { formatView, parseView } from "../keys/view-keys.ts";
import { unpackCode } from "./code.ts";
import { modes, type Work, workOf } from "./work.ts";

// A work as JSON: a study's file, and the same in storage. It does not go through the core, so work is kept while the
// wasm is dead. docs/formats.md describes the fields.

export const studyKey = "scraplineStudy";
const version = 1;

/** In the order of their menu, where the levels that are named for their algorithms come last. */
export const players: readonly Player[] = [...new Set(["person", "recorded", ...ladder, myBot, ...levels])];

export const studyDamaged = (): Fault =>
  new Fault({ code: "studyDamaged", message: "the study is damaged or cut short" });

export function packLine({ number, name, parent, shared, changed, frames }: Line): Fields {
  const own = frames.slice(shared).map((frame, i) => packFrame(frame, frames[shared + i - 1]?.position));
  return { number, name, parent, shared, changed: changed === shared ? undefined : changed, frames: own };
}

/** All of a work's file but its lines. */
export function packHead({ name, seed, study, view, code }: Work): Fields {
  const [pending, ...morePending] = [...study.orders].map(([frame, commands]) => {
    const line = study.lines.find(({ frames }) => frames.includes(frame));
    return { line: line?.number, index: line?.frames.indexOf(frame), ...commands };
  });
  return {
    [studyKey]: version,
    name: name || undefined,
    seed,
    names: packPair(study.names),
    players: packPair(study.players),
    view: formatView(view),
    line: study.line,
    index: study.index,
    pending,
    morePending: morePending.length > 0 ? morePending : undefined,
    code,
  };
}

export const packWork = (work: Work): Fields => ({ ...packHead(work), lines: work.study.lines.map(packLine) });

const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;
const nameIn = (value: unknown) => (typeof value === "string" ? value.slice(0, longestName) : "");
export const listIn = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fieldsOf) : []);

export function unpackLine(fields: Fields, earlier: ReadonlyMap<unknown, Line>): Line {
  const { number, shared = 0, changed = shared, frames: own } = fields;
  if (!isCount(number) || !isCount(shared) || !isCount(changed) || !Array.isArray(own)) throw studyDamaged();
  const parent = earlier.get(fields.parent);
  const frames = parent?.frames.slice(0, shared) ?? [];
  if (frames.length !== shared || earlier.has(number)) throw studyDamaged();
  for (const packed of own) {
    const frame = unpackFrame(fieldsOf(packed), frames.at(-1)?.position);
    if (!frame) throw studyDamaged();
    frames.push(frame);
  }
  if (!hasFrames(frames)) throw studyDamaged();
  return { number, name: nameIn(fields.name), frames, parent: parent?.number, shared, changed };
}

function unpackOrders(file: Fields, lines: ReadonlyMap<unknown, Line>): Study["orders"] {
  const orders = new Map<Frame, Partial<Commands>>();
  for (const fields of [fieldsOf(file.pending), ...listIn(file.morePending)]) {
    const frame = lines.get(fields.line)?.frames[Number(fields.index)];
    const given = sides.flatMap((side) => (typeof fields[side] === "string" ? [[side, fields[side]]] : []));
    if (frame) orders.set(frame, Object.fromEntries(given));
  }
  return orders;
}

export function checkVersion(found: unknown): void {
  if (!(Number(found) > version)) return;
  const args = { version: String(Number(found)), known: String(version) };
  const message = `the study is of version ${args.version}, and this Scrapline reads up to version ${version}; open it in a newer one`;
  throw new Fault({ code: "studyVersion", message, args });
}

/** Throws a Fault for anything that has not the shape of a study. Whether its positions are possible is the core's. */
export function unpackWork(file: Fields): Work {
  checkVersion(file[studyKey]);
  const byNumber = new Map<unknown, Line>();
  for (const line of file[studyKey] === version ? listIn(file.lines) : []) {
    byNumber.set(line.number, unpackLine(line, byNumber));
  }
  const [first, ...rest] = byNumber.values();
  if (!first) throw studyDamaged();
  const lines: Lines = [first, ...rest];
  const seated = unpackTexts(file.players);
  const study: Study = {
    names: unpackTexts(file.names) ?? bySide(() => ""),
    players: bySide((side) => players.find((player) => player === seated?.[side]) ?? "person"),
    lines,
    line: Number(file.line),
    index: 0,
    orders: unpackOrders(file, byNumber),
  };
  const { number, frames } = lineOf(study);
  const index = isCount(file.index) ? clampIndex(frames, file.index) : 0;
  const work = workOf({ ...study, line: number, index }, parseView(String(file.view)));
  const mode = modes.find((known) => known === file.mode) ?? work.mode;
  const code = file.code === undefined ? undefined : unpackCode(file.code);
  if (code === null) throw studyDamaged();
  return { ...work, name: nameIn(file.name), seed: nameIn(file.seed) || undefined, mode, ...(code && { code }) };
}

/** For what this browser has stored itself, which alone is believed when it says that its code may run. */
export const asStoredHere = (work: Work, { mayRun }: Fields): Work => (mayRun === true ? { ...work, mayRun } : work);
