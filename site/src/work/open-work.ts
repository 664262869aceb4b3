import { computed, signal } from "@preact/signals";
import { changed, type History, historyOf } from "./history.ts";
import { leaveNote, type WebStorage } from "./leftovers.ts";
import { type Base, newId, type Store, type Version } from "./store.ts";
import { isEdit } from "./work.ts";

/** A copy's id is its revision, so that the same version met twice makes one copy. */
export const copyId = ({ id, revision }: Version): string => (id === revision ? newId() : revision);

/** A work in a tab's memory, with its undo history. It saves itself after every change. */
export class OpenWork {
  readonly #store: Store;
  readonly #state;
  /** The version that the store was last known to have. */
  readonly #stored;
  /** The revisions that the store may hold for it, the last known one first. */
  #follows: readonly string[];
  #saving: Promise<void> | null = null;
  /** Removes its copies from web storage. */
  #leftovers: (() => void)[] = [];
  /** The version of which web storage has a copy. */
  #noted: Version | null = null;

  readonly history = computed(() => this.#state.value.history);
  readonly version = computed((): Version => {
    const { history, ...rest } = this.#state.value;
    return { ...rest, work: history.present };
  });
  readonly saved = computed(() => this.#stored.value === this.version.value);
  /** Whether the store lacks an edit or a name, and not only where its user is looking. */
  readonly hasUnsavedEdit = computed(() => {
    const [{ edited, revision, named }, stored] = [this.version.value, this.#stored.value];
    return edited !== undefined && (revision !== stored?.revision || named !== stored.named);
  });
  /** Whether the last save was refused. */
  readonly refused = signal(false);
  /** Whether it has become a copy, because another tab changed the original. */
  readonly copied = signal(false);

  /** Without `follows`, the version has just been read from the store. */
  constructor(store: Store, { work, ...rest }: Version, follows?: readonly string[]) {
    this.#store = store;
    this.#state = signal({ ...rest, history: historyOf(work) });
    this.#stored = signal(follows ? null : this.version.peek());
    this.#follows = follows ?? [rest.revision];
  }

  update(next: (history: History) => History): void {
    const state = this.#state.peek();
    const history = next(state.history);
    if (history === state.history) return;
    const edit = isEdit(state.history.present, history.present);
    this.#state.value = { ...state, history, ...(edit && { revision: newId(), edited: Date.now() }) };
    void this.save();
  }

  /** `named` is given with a name that comes from another tab. */
  rename(name: string, named = Math.max(Date.now(), (this.version.peek().named ?? 0) + 1)): void {
    const { history, ...rest } = this.#state.peek();
    this.#state.value = { ...rest, named, history: changed(history, { ...history.present, name }) };
    void this.save();
  }

  /** Takes over a copy of this version in web storage, to remove it once the store has the work. */
  adopt(forget: () => void): void {
    this.#leftovers.push(forget);
    this.#noted = this.version.peek();
  }

  /** Resolves once the store has it, or has refused it. Changes made during a save become one more. */
  save(): Promise<void> {
    this.#saving ??= this.#write().finally(() => {
      this.#saving = null;
      if (!this.saved.peek() && !this.refused.peek()) return this.save();
    });
    return this.#saving;
  }

  async #write(): Promise<void> {
    if (this.saved.peek()) return;
    const [version, stored] = [this.version.peek(), this.#stored.peek()];
    const edit = version.edited !== undefined && !this.#follows.includes(version.revision);
    const base: Base = { revisions: this.#follows, lines: stored?.work.study.lines };
    this.#follows = [...new Set([...this.#follows, version.revision])];
    try {
      // Looking at a work neither brings it back once it is deleted, nor copies it once another tab has changed it.
      const written = await this.#store.put(version, base, edit || !version.edited);
      this.refused.value = false;
      if (!written && edit) return this.#becomeCopy(version);
      this.#follows = [version.revision];
      this.#stored.value = version;
      if (this.saved.peek()) this.forgetLeftovers();
    } catch {
      this.#follows = base.revisions;
      this.refused.value = true;
    }
  }

  #becomeCopy(version: Version): void {
    this.#follows = [];
    this.#stored.value = null;
    this.#state.value = { ...this.#state.peek(), id: copyId(version) };
    this.copied.value = true;
  }

  forgetLeftovers(): void {
    for (const forget of this.#leftovers.splice(0)) forget();
    this.#noted = null;
  }

  /** For a tab that may be closing, which cannot wait for the store. Returns whether every edit is safe. */
  leave(texts: WebStorage): boolean {
    const version = this.version.peek();
    if (this.saved.peek() || this.#noted === version) return true;
    // Its own revision says that a note holds no edit, so it is left out while that edit is still on its way.
    const follows = this.#follows.filter((revision) => revision !== version.revision || !this.hasUnsavedEdit.peek());
    const forget = leaveNote(texts, version, follows);
    if (!forget) return !this.hasUnsavedEdit.peek();
    this.forgetLeftovers();
    this.adopt(forget);
    return true;
  }
}
