import "fake-indexeddb/auto";
import { gameFrom } from "../game/game.ts";
import { blankPosition } from "../game/position.ts";
import { studyOf } from "../game/study.ts";
import { leftoversIn, type WebStorage } from "./leftovers.ts";
import { createLibrary } from "./library.ts";
import { createStore, type Store } from "./store.ts";
import { createTab } from "./tab.ts";
import { type Work, workOf } from "./work.ts";

// A browser for tests of this folder: tabs, their history and their storage, with no DOM.

export const blankWork = (): Work => workOf(studyOf(gameFrom(blankPosition({ width: 12, height: 6 }))));

export function textsIn(map: Map<string, string>, isFull = () => false): WebStorage {
  return {
    keys: () => [...map.keys()],
    get: (key) => map.get(key) ?? null,
    set: (key, text) => !isFull() && map.set(key, text).size > 0,
    remove: (key) => void map.delete(key),
  };
}

interface Visits {
  entries: { id: string | null; address: string }[];
  at: number;
}

export type TestTab = ReturnType<TestBrowser["load"]>;

let browsers = 0;
const never = new Promise<never>(() => {});
const put = IDBObjectStore.prototype.put;

export class TestBrowser {
  readonly name = `browser ${browsers++}`;
  readonly store = createStore(this.name);
  readonly local = new Map<string, string>();
  readonly full = { store: false, local: false };

  constructor() {
    const { full } = this;
    IDBObjectStore.prototype.put = function (...args) {
      if (full.store) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, args);
    };
  }

  /** Loads the page in a tab with this history. Any address but "/" is a link to a blank board. */
  load(visits: Visits = { entries: [{ id: null, address: "/" }], at: 0 }, session = new Map<string, string>()) {
    let closed = false;
    // A closed tab starts nothing more, and hears of nothing that it had started.
    const guarded =
      <Args extends unknown[], Result>(use: (...args: Args) => Promise<Result>) =>
      async (...args: Args): Promise<Result> => {
        await Promise.resolve();
        return closed ? never : use(...args).finally(() => closed && never);
      };
    const { get, list, put, remove } = this.store;
    const store: Store = { get: guarded(get), list: guarded(list), put: guarded(put), remove: guarded(remove) };
    const texts = textsIn(this.local, () => this.full.local);
    const library = createLibrary(store, texts);
    const entry = () => visits.entries[visits.at] ?? { id: null, address: "/" };
    const visit = (id: string | null, address: string) => visits.entries.splice(++visits.at, Infinity, { id, address });
    let arriving: Promise<boolean>;

    function go(steps: number): void {
      if (!visits.entries[visits.at + steps]) return;
      visits.at += steps;
      arriving = tab.arrive();
    }

    const tab = createTab({
      library,
      entries: {
        id: () => entry().id,
        address: () => entry().address,
        push: (id) => visit(id, "/"),
        replace: (id) => Object.assign(entry(), { id }),
        reset: (id) => Object.assign(entry(), { id, address: "/" }),
        go,
      },
      leftovers: [...leftoversIn(texts), ...leftoversIn(textsIn(session))],
      firstWork: blankWork,
      readAddress: (address) => (address === "/" ? null : Promise.resolve({ work: blankWork() })),
    });
    arriving = tab.arrive();

    return {
      tab,
      library,
      visits,
      go,
      followLink(): void {
        visit(null, "/#link");
        arriving = tab.arrive();
      },
      settled: () => arriving.then(library.saveAll),
      /** Returns false if the page asked its user to stay, who then does. */
      close(): boolean {
        closed = library.leave();
        return closed;
      },
    };
  }

  /** All that a new tab would list in My work, found without changing anything. */
  async works(): Promise<Work[]> {
    const texts = textsIn(new Map(this.local));
    const library = createLibrary({ ...this.store, put: () => Promise.reject(new Error("only looking")) }, texts);
    await library.adopt(leftoversIn(texts));
    return (await library.backup()).map(({ work }) => work);
  }
}
