import { computed, effect } from "@preact/signals";
import { keysOf } from "../address/link.ts";
import { showAddress } from "../address/show.ts";
import { parseView } from "../board/view.ts";
import { follow } from "../engine/ask.ts";
import type { Core } from "../engine/core.ts";
import { fieldsOf } from "../game/packed.ts";
import { localTexts, sessionTexts } from "../ui/storage.ts";
import { leftoversIn } from "../work/leftovers.ts";
import { createLibrary } from "../work/library.ts";
import { linkOf } from "../work/link.ts";
import { readWork } from "../work/read.ts";
import { createStore } from "../work/store.ts";
import { createTab, type Entries } from "../work/tab.ts";
import { inView, type Work } from "../work/work.ts";

const entries: Entries = {
  id() {
    const { work } = fieldsOf(history.state);
    return typeof work === "string" ? work : null;
  },
  address: () => location.href,
  push: (work) => history.pushState({ work }, "", location.pathname),
  replace: (work) => history.replaceState({ work }, ""),
  go: (steps) => history.go(steps),
};

const addressHas = (...names: string[]) => names.some((name) => keysOf(location.href).has(name));

/** Ties a tab's works to this browser: its storage, its history and its address bar. */
export function openBrowserTab(core: Core, firstWork: () => Work) {
  /** Works that their address describes already. A link to a whole game would be cut down to its board. */
  const described = new WeakSet<Work>();
  const describe = (work: Work) => {
    described.add(work);
    return work;
  };
  const library = createLibrary(createStore(), localTexts);
  const tab = createTab({
    library,
    entries,
    leftovers: [...leftoversIn(localTexts), ...leftoversIn(sessionTexts)],
    firstWork: () => describe(firstWork()),
    readAddress: () =>
      addressHas("v", "board", "seed")
        ? readWork(core, new Blob([location.href])).then((read) => ({ ...read, work: describe(read.work) }))
        : null,
  });

  async function arrive(): Promise<void> {
    const onlyView = !entries.id() && !addressHas("v", "board", "seed") && addressHas("layers", "use", "side", "tile");
    const { layers, steps, side, selected } = parseView(keysOf(location.href).toString());
    if ((await tab.arrive()) && onlyView) tab.change(inView({ layers, steps, side, selected }));
  }
  addEventListener("popstate", arrive);
  void arrive();

  /** The link of the position on show. */
  const link = follow(
    computed(() => tab.shown.value && tab.work.value),
    (work) => linkOf(core, work, location.pathname),
  );
  showAddress(
    computed(() => {
      const [work, address] = [tab.work.value, link.answer.value];
      const own = !tab.opening.busy.value && entries.id() === tab.shown.value?.version.value.id;
      return own && !described.has(work) ? address : null;
    }),
  );

  addEventListener("pagehide", library.leave);
  document.addEventListener("visibilitychange", () => document.hidden && library.leave());
  addEventListener("beforeunload", (event) => library.leave() || event.preventDefault());

  // Some browsers ask their user, so this waits until there is something to keep.
  const hasWork = computed(() => tab.shown.value?.version.value.edited !== undefined);
  effect(() => void (hasWork.value && navigator.storage?.persist?.()));

  return { library, tab, link, atUnreadLink: () => entries.id() === null };
}
