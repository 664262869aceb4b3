import type { Caller } from "../engine/play.ts";
import { fieldsOf } from "../game/packed.ts";
import { backupKey, checkPositionCount, unpackBackup } from "./backup.ts";
import { type Achievements, unpackAchievements } from "./progress.ts";
import { checkPositions, checkSize, encodingOf, parseJson, unreadable } from "./read.ts";
import type { Version } from "./store.ts";

const mostMegabytes = 256;

/** A file's bytes, piece by piece. They end where a gzip is damaged. */
async function* piecesOf(file: Blob): AsyncGenerator<Uint8Array> {
  const zipped = new Uint8Array(await file.slice(0, 2).arrayBuffer().catch(unreadable)).join() === "31,139";
  const reader = (zipped ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream()).getReader();
  for (;;) {
    const piece = await reader.read().catch(() => null);
    if (!piece?.value) return;
    yield piece.value;
  }
}

/** The text of a file that begins as Scrapline's JSON does, or "". Reading stops at the first limit that is passed. */
async function jsonIn(file: Blob): Promise<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let [text, size, positions] = ["", 0, 0];
  for await (const bytes of piecesOf(file)) {
    decoder ??= new TextDecoder(encodingOf(bytes));
    const piece = decoder.decode(bytes, { stream: true });
    if (size === 0 && !piece.trimStart().startsWith("{")) return "";
    size += bytes.length;
    positions += piece.match(/"(?:position|changes)"\s*:/g)?.length ?? 0;
    checkSize(Math.max(size, file.size), mostMegabytes);
    checkPositionCount(positions);
    text += piece;
  }
  return text;
}

interface Backup {
  readonly versions: Version[];
  readonly progress: Achievements;
}

/** What is in a file that My work downloaded, or null if it is some other file. Rejects unless all of them open. */
export async function readBackup(core: Caller, file: Blob): Promise<Backup | null> {
  const text = await jsonIn(file);
  if (!new RegExp(`"${backupKey}"\\s*:`).test(text)) return null;
  const parsed = parseJson(text);
  const versions = unpackBackup(parsed);
  for (const { work } of versions) await checkPositions(core, work);
  return { versions, progress: unpackAchievements(fieldsOf(parsed).progress) };
}
