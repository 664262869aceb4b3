import { computed, effect } from "@preact/signals";
import { keysOf } from "../address/link.ts";
import { fieldsOf } from "../game/packed.ts";
import { leftoversIn } from "../work/leftovers.ts";
import { createLibrary } from "../work/library.ts";
import { createStore, type Home, homeOf } from "../work/store.ts";
import { createTab, type Entries, type Read } from "../work/tab.ts";
import type { Work } from "../work/work.ts";
import { checkPersistence } from "./persistence.ts";
import { localTexts, sessionTexts } from "./storage.ts";

const pages: Readonly<Record<Home, string>> = { playground: "./", workshop: "workshop.html" };

export const entries: Entries = {
  id() {
    const { work } = fieldsOf(history.state);
    return typeof work === "string" ? work : keysOf(location.href).get("work");
  },
  address: () => location.href,
  push: (work) => enter("pushState", work, location.pathname),
  replace: (work) => enter("replaceState", work, location.href.replace(/#work=[^&]*$/, "")),
  reset: (work) => enter("replaceState", work, location.pathname),
  go: (steps) => history.go(steps),
};

function enter(how: "pushState" | "replaceState", work: string, address: string): void {
  history[how]({ work }, "", address);
  noteEntry();
}

const entryKey = "scrapline.entry.v1";
const noteEntry = () => sessionTexts.set(entryKey, entries.id() ?? "");

/** Chromium drops an entry's state if its address changes while a reload is on its way, so the tab keeps a copy. */
function keepEntryOverReloads(): void {
  const [navigation] = performance.getEntriesByType("navigation");
  const work = fieldsOf(navigation).type === "reload" && !entries.id() && sessionTexts.get(entryKey);
  if (work) entries.replace(work);
  noteEntry();
  for (const type of ["popstate", "pageshow"]) addEventListener(type, noteEntry);
}

/** Ties a page's works to this browser's storage and history. A work of the other page is opened there. */
export function openWorks(home: Home, firstWork: () => Work, readAddress: () => Promise<Read> | null) {
  keepEntryOverReloads();
  const store = createStore();
  const library = createLibrary(store, localTexts);
  const leftovers = [...leftoversIn(localTexts), ...leftoversIn(sessionTexts)];
  const tab = createTab({ library, entries, leftovers, firstWork, readAddress });

  tab.shown.subscribe(async (open) => {
    if (!open || homeOf(open.version.peek().work) === home) return;
    await library.saveAll();
    const { id, work } = open.version.peek();
    location.replace(`${pages[homeOf(work)]}#work=${encodeURIComponent(id)}`);
  });

  addEventListener("pagehide", ({ persisted }) => {
    library.leave();
    if (persisted) store.interrupt();
  });
  // The first call only waits for an interrupted save to fail.
  addEventListener("pageshow", ({ persisted }) => persisted && library.saveAll().then(library.saveAll));
  document.addEventListener("visibilitychange", () => (document.hidden ? library.leave() : library.saveAll()));
  addEventListener("beforeunload", (event) => library.leave() || event.preventDefault());

  // Some browsers ask their user, so this waits until there is something to keep.
  const hasWork = computed(() => tab.shown.value?.version.value.edited !== undefined);
  effect(() => void (hasWork.value && checkPersistence("persist")));

  return { library, tab };
}
