import { batch, computed, effect, signal } from "@preact/signals";
import { createTask, type Job } from "../engine/ask.ts";
import type { Problem } from "../engine/fault.ts";
import { changed, type History, redone, undone } from "./history.ts";
import type { Leftover } from "./leftovers.ts";
import type { Library } from "./library.ts";
import type { OpenWork } from "./open-work.ts";
import { homeOf, type Version } from "./store.ts";
import type { Editable, Work } from "./work.ts";

/** The browser's history of a tab. Each entry names the work that it shows. */
export interface Entries {
  /** Null on an entry that the page has not seen before. */
  id(): string | null;
  address(): string;
  push(id: string): void;
  replace(id: string): void;
  /** As `replace`, and takes what the entry showed before out of its address. */
  reset(id: string): void;
  go(delta: number): void;
}

/** A work that has been read, and what its reader has to say. */
export interface Read {
  readonly work: Work;
  readonly warnings?: readonly Problem[];
}

interface Setup {
  readonly library: Library;
  readonly entries: Entries;
  readonly leftovers: readonly Leftover[];
  /** What a first visit shows. A later one shows the last work of the same page. */
  firstWork(): Work;
  /** Null if the address has no position. */
  readAddress(address: string): Promise<Read> | null;
}

export type Tab = ReturnType<typeof createTab>;

/** The work that a tab shows. Opening anything begins a work, and replaces none; Back returns to the one before. */
export function createTab({ library, entries, leftovers, firstWork, readAddress }: Setup) {
  const placeholder = firstWork();
  /** Null until the first work has been found. */
  const shown = signal<OpenWork | null>(null);
  const warnings = signal<readonly Problem[]>([]);
  /** Undo takes back an opening by going Back, and Redo then goes Forward, until the work on show is changed. */
  const retrace = signal<-1 | 1 | null>(null);
  let undoingOpening = false;
  const deletedOnShow = new WeakSet<Version>();
  const migrated = library.adopt(leftovers);
  // A tab of the first release that is reloaded goes on showing its work.
  const resumed = leftovers.find(({ addresses }) => addresses.includes(entries.address()))?.version.id;

  function show(open: OpenWork, entry: "push" | "replace" | "reset" | null, read?: Read): void {
    batch(() => {
      if (entry) entries[entry](open.version.peek().id);
      shown.value = open;
      warnings.value = read?.warnings ?? [];
      retrace.value = undoingOpening ? 1 : null;
      undoingOpening = false;
      library.hold(open);
    });
  }

  async function latest(): Promise<OpenWork> {
    // With no storage there is still a board to draw on. My work says what is wrong.
    const last = await library.latest(homeOf(placeholder)).catch(() => null);
    return last ?? library.begin(shown.peek() ? firstWork() : placeholder);
  }

  async function arrive(stopped: AbortSignal): Promise<void> {
    await migrated;
    const id = entries.id() ?? (shown.peek() ? null : resumed);
    const finding = id ? library.find(id) : null;
    const known = await finding?.catch(async (error: unknown) => {
      // The entry keeps its work, so that it can be tried again. Meanwhile its address gives the board.
      const read = await readAddress(entries.address())?.catch(() => null);
      if (!stopped.aborted) show(read ? library.begin(read.work) : await latest(), null);
      throw error;
    });
    const reading = known || stopped.aborted ? null : readAddress(entries.address());
    const read = await reading?.catch(async (error: unknown) => {
      // The entry keeps its link, so that it can be tried again.
      if (!shown.peek()) show(await latest(), null);
      throw error;
    });
    const open = known ?? (read ? library.begin(read.work) : await latest());
    if (!stopped.aborted) show(open, "replace", read);
  }

  /** Every way to another work. If the user asks for two, the later one wins. */
  const opening = createTask((go: (stopped: AbortSignal) => Promise<void>, { stopped }: Job<void>) => go(stopped));

  async function start(go: (stopped: AbortSignal) => Promise<void>): Promise<boolean> {
    const opened = await opening.ask((stopped) => go(stopped));
    // The question may hold a whole file.
    if (opened) void opening.ask(null);
    return opened;
  }

  function update(next: (history: History) => History): void {
    const open = shown.peek();
    if (!open) return;
    const before = open.version.peek();
    batch(() => {
      open.update(next);
      if (open.version.peek().revision === before.revision) return;
      retrace.value = null;
      library.hold(open);
      if (entries.id() !== before.id) entries.replace(before.id);
    });
  }

  // A work that becomes a copy takes its entry along.
  let last: { open: OpenWork | null; id?: string } = { open: null };
  effect(() => {
    const [open, id] = [shown.value, shown.value?.version.value.id];
    if (id && open === last.open && id !== last.id && entries.id() === last.id) entries.replace(id);
    last = { open, id };
  });

  const editable: Editable = {
    work: computed(() => shown.value?.history.value.present ?? placeholder),
    change: (next, group) => update((history) => changed(history, next(history.present), group)),
  };

  return {
    ...editable,
    shown: computed(() => shown.value),
    warnings,
    opening,
    /** Shows what the present entry names: call it on loading, and after Back, Forward or a change of address. */
    arrive: () => start(arrive),

    /** Begins a work. Resolves to whether it is now on show. */
    begin: (read: () => Promise<Read | null>) =>
      start(async (stopped) => {
        const result = await read();
        if (!result || stopped.aborted) return;
        show(library.begin(result.work), "push", result);
        retrace.value = -1;
      }),

    /** Goes on with a work from My work. */
    resume: (id: string) =>
      start(async (stopped) => {
        const open = await library.find(id);
        if (open && open !== shown.peek() && !stopped.aborted) show(open, "push");
      }),

    /** Resolves to what `undelete` needs. */
    async remove(id: string): Promise<Version | null> {
      const removed = await library.remove(id);
      if (shown.peek()?.version.peek().id !== id) return removed;
      if (removed) deletedOnShow.add(removed);
      show(await latest(), "reset");
      return removed;
    },

    /** Brings a deleted work back, and on show if that is where it was. */
    async undelete(version: Version): Promise<void> {
      await library.restore([version]);
      const open = deletedOnShow.has(version) && (await library.find(version.id));
      if (open) show(open, "reset");
    },

    canUndo: computed(() => retrace.value === -1 || Boolean(shown.value?.history.value.past.length)),
    canRedo: computed(() => retrace.value === 1 || Boolean(shown.value?.history.value.future.length)),

    undo(): void {
      if (retrace.peek() !== -1) update(undone);
      else if (!undoingOpening) {
        undoingOpening = true;
        entries.go(-1);
      }
    },

    redo(): void {
      if (retrace.peek() === 1) entries.go(1);
      else update(redone);
      if (retrace.peek() === 1) retrace.value = null;
    },
  };
}
