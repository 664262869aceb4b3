import { computed } from "@preact/signals";
import { keysOf } from "../address/link.ts";
import { showAddress } from "../address/show.ts";
import type { Core } from "../engine/core.ts";
import { levels } from "../engine/play.ts";
import { readView, textsOf } from "../keys/view-keys.ts";
import { entries, openWorks } from "../ui/browser-works.ts";
import { gameLinkOf } from "../work/link.ts";
import { readWork } from "../work/read.ts";
import type { Read } from "../work/tab.ts";
import { inView, type Work } from "../work/work.ts";
import { newMatch } from "./match/match.ts";
import { replayIn } from "./open/bookmarklet.ts";

const addressHas = (...names: string[]) => names.some((name) => keysOf(location.href).has(name));

/** The playground's works, with the address bar on the one that is on show. */
export function openBrowserTab(core: Core, firstWork: () => Work) {
  /** Works that their address describes already. */
  const described = new WeakSet<Work>();
  const describe = (work: Work) => {
    described.add(work);
    return work;
  };
  function readAddress(): Promise<Read> | null {
    const replay = replayIn(location.href);
    if (replay) return readWork(core, replay);
    const opponent = levels.find((level) => level === keysOf(location.href).get("play"));
    if (opponent) return newMatch(core, opponent).then((work) => ({ work }));
    if (!addressHas("v", "board", "seed")) return null;
    return readWork(core, new Blob([location.href])).then((read) => ({ ...read, work: describe(read.work) }));
  }
  const { library, tab } = openWorks("playground", () => describe(firstWork()), readAddress);

  async function arrive(): Promise<void> {
    const onlyView = !entries.id() && !addressHas("v", "board", "seed") && addressHas("layers", "use", "side", "tile");
    const { layers, use, side, tile } = readView(textsOf(keysOf(location.href))).view;
    if ((await tab.arrive()) && onlyView) tab.change(inView({ layers, use, side, tile }));
  }
  addEventListener("popstate", arrive);
  void arrive();

  showAddress(
    computed(() => {
      const own = !tab.opening.busy.value && entries.id() === tab.shown.value?.version.value.id;
      return own && !described.has(tab.work.value) ? tab.work.value : null;
    }),
    (work) => gameLinkOf(core, work, location.pathname),
  );

  return { library, tab, atUnreadLink: () => entries.id() === null };
}
