import { Fault } from "../src/engine/fault.ts";
import { findTurn, openDocument } from "../src/engine/play.ts";
import { goTo, isGame, lineOf } from "../src/game/study.ts";
import { workIn } from "../src/work/link.ts";
import { readingOf, readWork } from "../src/work/read.ts";
import { inStudy, type Work } from "../src/work/work.ts";
import type { Input, PositionOptions } from "./api.d.ts";
import { packageCore } from "./core.ts";
import { warn } from "./options.ts";

export function bytesOf(input: Input): Uint8Array<ArrayBuffer> {
  if (typeof input === "string") return new TextEncoder().encode(input);
  if (input instanceof Uint8Array) return new Uint8Array(input);
  throw new Fault({ code: "notText", message: `the input must be a string or a Uint8Array, not ${typeof input}` });
}

async function read(bytes: Uint8Array<ArrayBuffer>): ReturnType<typeof readWork> {
  const opened = await openDocument(packageCore, bytes);
  const isRecord = opened.game.frames.length > 1 && !opened.study;
  // The playground opens a record on its orders alone. A figure has the usual layers.
  return isRecord ? readingOf(packageCore, opened, workIn(opened)) : readWork(packageCore, new Blob([bytes]));
}

/** The work in an input, at a turn. That means what it does on the command line. */
export async function openInput(input: Input, options: PositionOptions): Promise<Work> {
  const { turn } = options;
  const { work, warnings = [], seeds } = await read(bytesOf(input));
  warn(options, warnings);
  if (turn === undefined || (turn === 1 && !isGame(work.study))) return work;
  if (seeds.length > 1) {
    if (turn <= seeds.length) return openInput(`seed=${seeds[turn - 1]}`, {});
    throw new Fault({ code: "noSuchTurn", message: `there is no seed ${turn}; the list has ${seeds.length}` });
  }
  return inStudy((study) => goTo(study, findTurn(lineOf(study), turn)))(work);
}
