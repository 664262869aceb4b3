import { signal } from "@preact/signals";
import type { Caller } from "../../engine/play.ts";
import { achieve } from "../../ui/progress.ts";
import type { Library } from "../../work/library.ts";
import { readWork } from "../../work/read.ts";
import { readBackup } from "../../work/read-backup.ts";
import type { Tab } from "../../work/tab.ts";
import type { Work } from "../../work/work.ts";

/** What there is to say of the last opening, besides the reader's warnings. */
interface Remarks {
  /** The seeds of a list, to choose from. */
  readonly seeds?: readonly string[];
  /** How many of a backup's works were missing, and how many were there already. */
  readonly restored?: { readonly added: number; readonly present: number };
}

export type Opener = ReturnType<typeof createOpener>;

/** Begins a work from whatever a user brings. Each function resolves to whether that could be read. */
export function createOpener(core: Caller, tab: Tab, library: Library) {
  const remarks = signal<Remarks>({});
  tab.shown.subscribe(() => {
    remarks.value = {};
  });

  async function open(source: string | Blob, also: Remarks = {}, adjust = (work: Work) => work): Promise<boolean> {
    const file = typeof source === "string" ? new Blob([source]) : source;
    let found: Remarks = {};
    if (remarks.peek().restored) remarks.value = {};
    const opened = await tab.begin(async () => {
      const backup = await readBackup(core, file);
      if (backup) {
        const added = await library.restore(backup.versions);
        achieve(backup.progress);
        found = { restored: { added, present: backup.versions.length - added } };
        return null;
      }
      const { work, seeds, warnings } = await readWork(core, file, tab.work.peek());
      found = seeds.length > 1 ? { seeds } : {};
      return { work: adjust(work), warnings };
    });
    if (opened) remarks.value = { ...found, ...also };
    return opened;
  }

  return {
    remarks,
    open,
    chooseSeed: (seed: string) => open(`seed=${seed}`, { seeds: remarks.peek().seeds }),
    /** Opens the file of a paste or a drop, or else its text. */
    take: (data: DataTransfer) => open(data.files[0] ?? (data.getData("text/plain") || data.getData("text/uri-list"))),
  };
}
