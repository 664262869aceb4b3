import { computed, signal } from "@preact/signals";
import { breakdownOf, type Fault } from "../engine/fault.ts";
import { tidyName } from "../game/study.ts";
import type { Leftover, WebStorage } from "./leftovers.ts";
import { copyId, OpenWork } from "./open-work.ts";
import { type Entry, entryOf, type Home, homeOf, isNamedLater, newId, type Store, type Version } from "./store.ts";
import type { Work } from "./work.ts";

/** A tab keeps the undo history of so many works. */
export const mostHistories = 10;

export type Library = ReturnType<typeof createLibrary>;

/**
 * All the works that a tab can reach: those in the store, and those in its memory that the store has refused.
 * A store that cannot be read is not an empty one: whatever needs it rejects with a Fault.
 */
export function createLibrary(store: Store, texts: WebStorage) {
  const inMemory = signal<readonly OpenWork[]>([]);
  /** Each key of a name waits for the store, and an earlier one may be the last to go on. */
  const newestNames = new Map<string, string>();
  const saveAll = () => Promise.all(inMemory.peek().map((open) => open.save()));

  function add(version: Version, follows?: readonly string[]): OpenWork {
    const open = new OpenWork(store, version, follows);
    inMemory.value = [...inMemory.peek(), open];
    void open.save();
    return open;
  }

  function drop(unwanted: (open: OpenWork) => boolean): void {
    inMemory.value = inMemory.peek().filter((open) => !unwanted(open));
  }

  const held = (id: string) => inMemory.peek().findLast((open) => open.version.peek().id === id);

  /** The work in memory, with its undo history, unless another tab has stored a newer version of it. */
  async function find(id: string): Promise<OpenWork | null> {
    await held(id)?.save();
    const stored = await store.get(id).catch((fault: Fault) => (held(id) ? undefined : Promise.reject(fault)));
    const own = held(id);
    if (own && (!own.saved.peek() || stored === undefined || stored?.revision === own.version.peek().revision)) {
      if (stored && isNamedLater(stored, own.version.peek())) own.rename(stored.work.name, stored.named);
      return own;
    }
    drop((open) => open === own && stored !== null);
    return stored ? add(stored) : null;
  }

  /** Stored entries with those that the store lacks, the latest first. */
  function withUnsaved(stored: readonly Entry[], only?: Home): Entry[] {
    const unsaved = inMemory.peek().filter((open) => open.hasUnsavedEdit.peek());
    const entries = [...stored, ...unsaved.map((open) => entryOf(open.version.peek()))].filter(
      (entry) => !only || homeOf(entry) === only,
    );
    return [...new Map(entries.map((entry) => [entry.id, entry])).values()].sort((a, b) => b.edited - a.edited);
  }

  /** The edited works, the latest first. */
  async function list(most?: number, only?: Home): Promise<Entry[]> {
    await saveAll();
    return withUnsaved(await store.list(most, only), only);
  }

  /** Adds a version, beside any other of the same work. Resolves to false if it was there already. */
  async function restore(version: Version): Promise<boolean> {
    const { id, revision } = version;
    // A twin that cannot be read now is met when this one is saved.
    const twin = (await find(id).catch(() => null))?.version.peek();
    if (twin?.revision === revision) return false;
    if (twin) return restore({ ...version, id: copyId(version) });
    drop((open) => open.version.peek().id === id);
    await add(version, []).save();
    return true;
  }

  /** Two unsaved versions of one work would hide each other, so the one that is added later gets an id of its own. */
  function addLeftover({ version, follows }: Leftover): OpenWork {
    const twin = held(version.id);
    if (!twin) return add(version, follows);
    return twin.version.peek().revision === version.revision ? twin : add({ ...version, id: copyId(version) }, []);
  }

  return {
    find,
    list,
    /** What can be listed while the store cannot be read. */
    unsaved: () => withUnsaved([]),
    /** The work of a page that was last edited. */
    async latest(home: Home): Promise<OpenWork | null> {
      const [entry] = await list(1, home).catch((fault: Fault) => {
        const unsaved = withUnsaved([], home);
        return unsaved.length > 0 ? unsaved : Promise.reject(fault);
      });
      return entry ? find(entry.id) : null;
    },
    saveAll,
    /** Whether the store has refused an edit. */
    failing: computed(() => inMemory.value.some((open) => open.refused.value && open.hasUnsavedEdit.value)),
    begin: (work: Work): OpenWork => add({ id: newId(), revision: newId(), work }, []),

    /** Moves works from web storage into the store. */
    async adopt(leftovers: readonly Leftover[]): Promise<void> {
      const newestFirst = leftovers.toSorted((a, b) => (b.version.edited ?? 0) - (a.version.edited ?? 0));
      for (const leftover of newestFirst) addLeftover(leftover).adopt(leftover.forget);
      await saveAll();
    },

    /** Resolves to how many were missing. One that has been changed since comes back beside the changed one. */
    async restore(versions: readonly Version[]): Promise<number> {
      let added = 0;
      for (const version of versions) if (await restore(version)) added++;
      return added;
    },

    async backup(): Promise<Version[]> {
      const versions: Version[] = [];
      for (const { id } of await list()) {
        const version = (await find(id))?.version.peek();
        if (version) versions.push(version);
      }
      return versions;
    },

    async rename(id: string, name: string): Promise<void> {
      newestNames.set(id, name);
      const open = await find(id);
      open?.rename(tidyName(newestNames.get(id) ?? name));
    },

    /** Resolves to what `restore` needs to bring it back. */
    async remove(id: string): Promise<Version | null> {
      // A damaged work can be deleted, though not brought back.
      const open = await find(id).catch((fault: Fault) => (breakdownOf(fault) ? Promise.reject(fault) : null));
      drop((other) => other.version.peek().id === id);
      open?.forgetLeftovers();
      // A store that is blocked does not have it either.
      await store.remove(id).catch((fault: Fault) => open?.hasUnsavedEdit.peek() || Promise.reject(fault));
      await saveAll();
      return open?.version.peek() ?? null;
    },

    /** Keeps the work on show in memory, and lets go of stored ones that have nothing to undo or were left long ago. */
    hold(shown: OpenWork): void {
      const others = inMemory.peek().filter((open) => open !== shown);
      const canUndo = ({ history }: OpenWork) => history.peek().past.length + history.peek().future.length > 0;
      const recent = others.filter(canUndo).slice(1 - mostHistories);
      inMemory.value = [...others.filter((open) => !open.saved.peek() || recent.includes(open)), shown];
    },

    /** Call it when the tab may be closing. Returns whether every edit is safe. */
    leave: (): boolean =>
      inMemory
        .peek()
        .map((open) => open.leave(texts))
        .every(Boolean),
  };
}
