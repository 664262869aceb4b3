import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { keysOf, linkOf } from "../address/link.ts";
import { parseView } from "../board/view.ts";
import type { Core } from "../engine/core.ts";
import { asFault, type Fault, type Problem } from "../engine/fault.ts";
import { samePosition } from "../game/flat.ts";
import { bring } from "../study/bring.ts";
import { frameOf, isGame } from "../study/study.ts";
import { type Draft, loadDraft, loadTab, type Stored } from "./draft.ts";
import { createSaver } from "./saver.ts";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const addressDelayMs = 320;

const addressHas = (...names: string[]) => names.some((name) => keysOf(location.href).has(name));
const addressHasPosition = () => addressHas("v", "board", "seed");
const addressView = () => parseView(keysOf(location.href).toString());

interface Screen {
  readonly current: ReadonlySignal<Draft>;
  /** Shows something else. Undo returns to what was there, if that was ever on show. */
  show(draft: Draft, undoable: boolean): void;
}

/** Keeps the work in the address and the draft, and opens links without letting them near the draft. */
export function keepWork(core: Core, work: Screen) {
  const tab = loadTab();
  const saver = createSaver(() => work.current.value, tab);
  const { draft, fromLink } = saver;
  /** True until the address's position, on which the page was opened, has been read. */
  const opening = signal(false);
  const linkFault = signal<Fault | null>(null);
  const warnings = signal<readonly Problem[]>([]);
  let timer: ReturnType<typeof setTimeout> | undefined;

  const restored = (tab ?? draft.value)?.open();
  if (restored) work.show(restored, false);
  else saver.turnTo(null);
  if (!tab && addressHas("layers", "use", "side", "tile") && !addressHasPosition()) {
    work.show({ ...work.current.value, view: addressView() }, false);
  }
  /** The work as it was last noted or opened. Looking without touching stores nothing. */
  let kept = work.current.value;

  const isDraft = ({ study }: Pick<Draft, "study">) =>
    draft.value !== null && samePosition(draft.value.position, frameOf(study).position);

  function updateAddress(): void {
    clearTimeout(timer);
    const from = location.href;
    timer = setTimeout(async () => {
      const written = work.current.value;
      const { position } = frameOf(written.study);
      // Without the core the address falls behind. The analysis reports that failure, and the tab's copy covers it.
      const link = await linkOf(core, position, written.view, location.origin + location.pathname).catch(() => null);
      if (!link || written !== work.current.value || location.href !== from) return;
      saver.setAddress(link);
    }, addressDelayMs);
  }

  function keep(now: Draft): void {
    if (now === kept) return;
    const edited = now.study.lines !== kept.study.lines || now.study.pending !== kept.study.pending;
    kept = now;
    saver.note(edited ? "edit" : "look");
    updateAddress();
  }

  async function openAddress(): Promise<void> {
    if (!addressHasPosition()) return;
    clearTimeout(timer);
    const view = addressView();
    try {
      const { study, warnings: mended } = await bring(core, location.search + location.hash);
      batch(() => {
        saver.turnTo(null);
        draft.value = loadDraft() ?? draft.value;
        // The address of a study holds only the board on show, so a bookmark of one's own leads back to all of it.
        const own = !isGame(study) && isDraft({ study }) ? draft.value?.open() : null;
        if (own) saver.turnTo(draft.value);
        work.show({ ...(own ?? { study, mode: isGame(study) ? "play" : "draw" }), view }, !opening.value);
        kept = work.current.value;
        fromLink.value = !own;
        warnings.value = mended;
        linkFault.value = null;
        opening.value = false;
      });
    } catch (error) {
      linkFault.value = asFault("crash", error);
      opening.value = false;
    }
  }

  /** Goes on with the draft, or with work from the shelf. */
  function resume(stored: Stored | null): void {
    const own = stored?.open();
    if (!own) return;
    batch(() => {
      saver.turnTo(stored);
      fromLink.value = false;
      work.show(own, true);
    });
  }

  if (!tab && addressHasPosition()) {
    opening.value = true;
    void openAddress();
  } else if (restored) updateAddress();
  addEventListener("hashchange", openAddress);
  effect(() => {
    const now = work.current.value;
    untracked(() => keep(now));
  });

  return {
    opening,
    linkFault,
    warnings,
    unsaved: saver.unsaved,
    openAddress,
    /** Call it before work that is worth keeping is replaced, to put it on the shelf. */
    setAside: () => saver.turnTo(null),
    /** Whether what is on show came from a link, while a different draft waits. */
    visiting: computed(
      () =>
        fromLink.value && draft.value !== null && (isGame(work.current.value.study) || !isDraft(work.current.value)),
    ),
    keepAsDraft(): void {
      fromLink.value = false;
      saver.note("edit");
    },
    backToDraft: () => resume(loadDraft() ?? draft.value),
    resume,
  };
}
