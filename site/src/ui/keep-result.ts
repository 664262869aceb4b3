import { effect, type ReadonlySignal, untracked } from "@preact/signals";
import type { OpenWork } from "../work/open-work.ts";
import { createResults, type ResultKind } from "../work/results.ts";

const results = createResults();
addEventListener("pagehide", ({ persisted }) => persisted && results.interrupt());

/**
 * Keeps the result of a long run with the work on show, for a reload and for Back. `show` is given null when another
 * work comes, and then that work's result if it has one. A failure of storage costs only the run, so it is not reported.
 */
export function keepResult<Result>(
  kind: ResultKind,
  shown: ReadonlySignal<OpenWork | null>,
  result: ReadonlySignal<Result | null>,
  show: (result: Result | null) => void,
): void {
  let owner: OpenWork | null = null;
  let last: { id: string; result: Result | null } | null = null;

  async function load(open: OpenWork): Promise<void> {
    show(null);
    const kept = await results.get(open.version.peek().id, kind).catch(() => undefined);
    if (kept && open === owner && !result.peek()) show(kept as Result);
  }

  effect(() => {
    const [open, now] = [shown.value, result.value];
    if (!open) return;
    const { id } = open.version.value;
    const isNew = last && (now !== last.result || id !== last.id);
    if (open === owner && isNew) results.set(id, kind, now).catch(() => {});
    last = { id, result: open === owner ? now : null };
    if (open === owner) return;
    owner = open;
    untracked(() => void load(open));
  });
}
