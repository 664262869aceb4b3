import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { ScraplineBoardElement } from "../embed/api.ts";
import { samePosition } from "../game/flat.ts";
import { frameOf, type Study } from "../game/study.ts";
import { useTask } from "../ui/use-task.ts";
import type { View } from "../view/view.ts";
import { readWork } from "../work/read.ts";
import { inView } from "../work/work.ts";
import { hasBar, withBar } from "./bar.ts";
import { choices } from "./choices.ts";
import { prepare, type Shared } from "./prepare.ts";

/** What an author has made of the live preview. */
interface Edits {
  readonly study: Study;
  readonly view: View;
  /** The work's own view at the time. */
  readonly over: View;
}

function withEdits(shared: Shared, edits: Edits | null): Shared {
  if (!edits) return shared;
  const { core, work } = shared;
  const composedSince = work.view !== edits.over;
  const view = composedSince ? { ...work.view, tile: edits.view.tile } : edits.view;
  const edited = { ...work, study: edits.study, view };
  return edits.study === work.study ? { ...shared, work: edited } : { core, work: edited, layers: [] };
}

/** What every tab of the dialog gives: the work, with the edits made in the preview, and with or without the bar. */
export function useSharing(shared: () => Shared) {
  const bar = useSignal(hasBar(shared().work.view));
  const edits = useSignal<Edits | null>(null);
  const preparing = useTask(prepare);

  function refresh(): Promise<boolean> {
    const { work, ...rest } = withEdits(shared(), edits.peek());
    return preparing.ask({ ...rest, work: inView(withBar(work.view, bar.peek()))(work) });
  }

  const reading = useTask(async ({ preview }: { preview: ScraplineBoardElement }) => {
    const { core, work } = shared();
    const { study, view } = (await readWork(core, new Blob([await preview.write("link")]))).work;
    // A link holds less than a study does, so one that shows the same position is kept.
    const { position } = frameOf(study);
    const same = [work.study, edits.peek()?.study].find(
      (known) => known && samePosition(frameOf(known).position, position),
    );
    edits.value = { study: same ?? study, view, over: work.view };
    await refresh();
  });

  // The preview stays until its last edit has been read.
  const tab = reading.busy.value ? "live" : choices.value.tab;
  const composing = tab === "compose";
  useLayoutEffect(() => void (composing ? preparing.ask(null) : refresh()), [bar.value, composing]);

  const prepared = preparing.last.value?.answer;
  return {
    tab,
    bar,
    prepared,
    fault: prepared?.fault ?? preparing.fault.value ?? reading.fault.value,
    busy: preparing.busy.value || reading.busy.value,
    readEdits: (preview: ScraplineBoardElement) => void reading.ask({ preview }),
  };
}
