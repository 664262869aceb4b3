import { unflatten } from "../game/flat.ts";
import { bySide, gameFrom } from "../game/game.ts";
import { type Fields, fieldsOf } from "../game/packed.ts";
import { studyOf } from "../game/study.ts";
import { parseView } from "../keys/view-keys.ts";
import { packVersion, unpackVersion } from "./backup.ts";
import { asStoredHere, packWork, studyDamaged, studyKey, unpackWork } from "./file.ts";
import { newId, type Version } from "./store.ts";
import { type Work, workOf } from "./work.ts";

// Works that wait in web storage to be moved into the store: all that the first release kept, and the notes of tabs
// that closed before a save had ended. Web storage is written at once, which a closing tab needs, but is small.

/** Web storage that never throws. */
export interface WebStorage {
  keys(): string[];
  get(key: string): string | null;
  /** Returns whether it was stored. */
  set(key: string, text: string): boolean;
  remove(key: string): void;
}

export interface Leftover {
  readonly version: Version;
  /** The stored revisions that it follows from. */
  readonly follows: readonly string[];
  /** The addresses at which a tab of the first release was showing it. */
  readonly addresses: readonly unknown[];
  /** Removes it from web storage. */
  forget(): void;
}

const notePrefix = "scrapline.unsaved.v2.";
const isFirstRelease = (key: string) => /^scrapline\.(draft|tab|shelf)\.v1/.test(key);

/** Returns null if there was no room for it. */
export function leaveNote(texts: WebStorage, version: Version, follows: readonly string[]): (() => void) | null {
  const key = notePrefix + newId();
  return texts.set(key, JSON.stringify({ ...packVersion(version), follows, mayRun: version.work.mayRun }))
    ? () => texts.remove(key)
    : null;
}

function notedVersion(fields: Fields): Version {
  const version = unpackVersion(fields);
  return { ...version, work: asStoredHere(version.work, fields) };
}

function firstReleaseWork(fields: Fields): Work {
  if (studyKey in fields) {
    const work = unpackWork(fields);
    const { names, players } = work.study;
    // That release called a replay's sides people. Only a replay has names.
    const seats = bySide((side) => (names[side] && players[side] === "person" ? "recorded" : players[side]));
    return { ...work, study: { ...work.study, players: seats } };
  }
  const position = unflatten(fields.position);
  if (!position) throw studyDamaged();
  return workOf(studyOf(gameFrom(position)), parseView(String(fields.view)));
}

/** Its id is a hash of its content, because a draft and a tab often hold the same. */
function firstReleaseVersion(fields: Fields): Version {
  const work = firstReleaseWork(fields);
  const text = JSON.stringify(packWork(work));
  const id = `v1-${text.length}-${[...text].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0, 0)}`;
  return { id, revision: id, edited: Number(fields.saved) || Date.now(), work };
}

export function leftoversIn(texts: WebStorage): Leftover[] {
  return texts.keys().flatMap((key) => {
    if (!key.startsWith(notePrefix) && !isFirstRelease(key)) return [];
    try {
      const fields = fieldsOf(JSON.parse(texts.get(key) ?? ""));
      return {
        version: isFirstRelease(key) ? firstReleaseVersion(fields) : notedVersion(fields),
        follows: Array.isArray(fields.follows) ? fields.follows : [],
        addresses: [fields.address, fields.earlier].flat(),
        forget: () => texts.remove(key),
      };
    } catch {
      // What cannot be read is left where it is.
      return [];
    }
  });
}
