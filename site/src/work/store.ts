import type { DBSchema, IDBPDatabase } from "idb";
import { flatten, unflatten } from "../game/flat.ts";
import type { BySide } from "../game/game.ts";
import type { Fields } from "../game/packed.ts";
import type { Position } from "../game/position.ts";
import { frameOf, type Lines } from "../game/study.ts";
import { createDatabase } from "./database.ts";
import { asStoredHere, packHead, packLine, unpackWork } from "./file.ts";
import type { Work } from "./work.ts";

/** One state of a work. */
export interface Version {
  readonly id: string;
  /** New with every edit. */
  readonly revision: string;
  /** When it was last edited. A work that was only looked at has no such time, and is not in My work. */
  readonly edited?: number;
  /** When it was last named. A name is no edit: the latest holds, whichever tab saves. */
  readonly named?: number;
  readonly work: Work;
}

export const isNamedLater = (a: Pick<Version, "named">, b: Pick<Version, "named">): boolean =>
  (a.named ?? 0) > (b.named ?? 0);

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** A line of My work. */
export interface Entry extends Pick<Work, "name" | "seed"> {
  readonly id: string;
  readonly edited: number;
  readonly names: BySide<string>;
  readonly position: Position;
  readonly variations: number;
  /** Present if it is the workshop's: how many steps have passed, or that it plays a contest bot. */
  readonly code?: number | "contest";
}

export const entryOf = ({ id, edited = 0, work: { name, seed, study, code } }: Version): Entry => ({
  ...{ id, edited, name, seed },
  names: study.names,
  position: frameOf(study).position,
  variations: study.lines.length - 1,
  ...(code && { code: code.playsContestBot ? "contest" : code.passed.length }),
});

/** The page on which a work is open. */
export type Home = "playground" | "workshop";

export const homeOf = ({ code }: Work | Pick<Entry, "code">): Home => (code === undefined ? "playground" : "workshop");

/** What the writer of a version knows to be stored. */
export interface Base {
  /** The revisions that the version may overwrite. Any other is another tab's. */
  readonly revisions: readonly string[];
  /** The lines of the first of them, which need not be written again. */
  readonly lines?: Lines;
}

/** Every method rejects with a Fault if the browser's storage is blocked, full or out of reach. */
export interface Store {
  get(id: string): Promise<Version | null>;
  /** The edited works, the latest first. */
  list(most?: number, only?: Home): Promise<Entry[]>;
  /** Writes nothing, and resolves to false, if another tab has changed the work. Without `create`, or deleted it. */
  put(version: Version, base: Base, create: boolean): Promise<boolean>;
  remove(id: string): Promise<void>;
}

/** A work's record. Its lines have one each, so that an edit to a large study writes only what it changed. */
interface Head extends Omit<Version, "work"> {
  /** When it was last looked at, if it has never been edited. */
  readonly seen?: number;
  readonly entry: Omit<Entry, "position"> & { readonly position: number[] };
  readonly file: Fields;
  readonly lines: readonly number[];
}

interface Schema extends DBSchema {
  works: { key: string; value: Head; indexes: { edited: number; seen: number } };
  lines: { key: [id: string, line: number]; value: string };
}

/** So many works that were only looked at are kept, for Back and for a reload. */
const mostSeen = 30;

const linesOf = (id: string) => IDBKeyRange.bound([id, 0], [id, Infinity]);

function headOf(version: Version): Head {
  const { work, ...rest } = version;
  const entry = entryOf(version);
  return {
    ...rest,
    seen: version.edited ? undefined : Date.now(),
    entry: { ...entry, position: flatten(entry.position) },
    file: { ...packHead(work), mode: work.mode, mayRun: work.mayRun },
    lines: work.study.lines.map(({ number }) => number),
  };
}

function upgrade(db: IDBPDatabase<Schema>): void {
  const works = db.createObjectStore("works", { keyPath: "id" });
  works.createIndex("edited", "edited");
  works.createIndex("seen", "seen");
  db.createObjectStore("lines");
}

/** The works in IndexedDB, which all of a browser's tabs share. */
export function createStore(name = "scrapline"): Store & { interrupt(): void } {
  const database = createDatabase<Schema>(name, upgrade);

  return {
    interrupt: database.interrupt,

    async get(id) {
      const found = await database.transact("readonly", async (transaction) => {
        const head = await transaction.objectStore("works").get(id);
        const lines = transaction.objectStore("lines");
        return head && { head, texts: await Promise.all(head.lines.map((number) => lines.get([id, number]))) };
      });
      if (!found) return null;
      const { revision, edited, named, file } = found.head;
      const work = unpackWork({ ...file, lines: found.texts.map((text) => JSON.parse(text ?? "{}")) });
      return { id, revision, edited, named, work: asStoredHere(work, file) };
    },

    list: (most = Infinity, only) =>
      database.transact("readonly", async (transaction) => {
        const entries: Entry[] = [];
        for await (const { value } of transaction.objectStore("works").index("edited").iterate(null, "prev")) {
          if (only && homeOf(value.entry) !== only) continue;
          const position = unflatten(value.entry.position);
          if (position && entries.push({ ...value.entry, position }) >= most) break;
        }
        return entries;
      }),

    put: (version, base, create) =>
      database.transact("readwrite", async (transaction) => {
        const { id, revision, work } = version;
        const [works, lines] = [transaction.objectStore("works"), transaction.objectStore("lines")];
        const old = await works.get(id);
        if (old ? ![revision, ...base.revisions].includes(old.revision) : !create) return false;
        const renamed = old &&
          isNamedLater(old, version) && { named: old.named, work: { ...work, name: old.entry.name } };
        const head = headOf({ ...version, ...renamed });
        const written = new Set(old && old.revision === base.revisions[0] ? base.lines : []);
        const expired = !old && head.seen ? (await works.index("seen").getAllKeys()).slice(0, -mostSeen) : [];
        const requests: Promise<unknown>[] = [];
        try {
          for (const line of work.study.lines) {
            if (!written.has(line)) requests.push(lines.put(JSON.stringify(packLine(line)), [id, line.number]));
          }
          for (const gone of old?.lines ?? []) if (!head.lines.includes(gone)) requests.push(lines.delete([id, gone]));
          for (const key of expired) requests.push(works.delete(key), lines.delete(linesOf(key)));
          requests.push(works.put(head));
        } catch (error) {
          // Half a version must not be stored.
          requests.push(Promise.reject(error));
          transaction.abort();
        }
        await Promise.all([...requests, transaction.done]);
        return true;
      }),

    remove: (id) =>
      database.transact("readwrite", async (transaction) => {
        const [works, lines] = [transaction.objectStore("works"), transaction.objectStore("lines")];
        await Promise.all([works.delete(id), lines.delete(linesOf(id)), transaction.done]);
      }),
  };
}
