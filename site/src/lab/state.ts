import { computed, signal } from "@preact/signals";
import { keysOf } from "../address/link.ts";
import { showAddress } from "../address/show.ts";
import { createTask, type Job } from "../engine/ask.ts";
import { createEngine } from "../engine/engine.ts";
import type { Side } from "../game/position.ts";
import { parseView } from "../keys/view-keys.ts";
import type { Figure } from "../lessons/figure.ts";
import { racing } from "../lessons/figures/racing.tsx";
import { type RunningFigure, runFigure } from "../lessons/run.ts";

/** Small enough for a proof, and hard enough to tell the solvers apart. */
const firstSeed = "631";

export type LabState = ReturnType<typeof createLab>;

/** The race on show. Its position is kept in the address, in the playground's form. */
export function createLab() {
  const core = createEngine();
  const race = signal<{ running: RunningFigure; side: Side } | null>(null);

  /** Races on anything that the core reads, with the dials as they are. What cannot be read changes nothing. */
  const opening = createTask(async ({ text }: { text: string }, job: Job<void>) => {
    const { side } = parseView(keysOf(text).toString());
    const figure: Figure = racing(text, { tunable: true, side });
    const last = race.peek()?.running;
    const running = await runFigure(figure, core, last && { ...last.knobs.peek(), improvement: Infinity });
    (job.stopped.aborted ? running : last)?.dispose();
    if (!job.stopped.aborted) race.value = { running, side };
  });
  const open = (text: string) => opening.ask({ text });

  const position = computed(() => race.value?.running.editor.drawing.settled.value ?? null);
  showAddress(
    computed(() => (opening.busy.value || opening.fault.value ? null : position.value)),
    async (now) => `${await core.write(now, "link", location.pathname)}&side=${race.peek()?.side}`,
  );

  function openAddress(): void {
    const keys = keysOf(location.href);
    void open(keys.has("board") || keys.has("seed") ? location.href : firstSeed);
  }
  addEventListener("hashchange", openAddress);
  openAddress();

  return { core, race, opening, open };
}
