import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Fates } from "../../board/scene.ts";
import { createTask, type Job } from "../../engine/ask.ts";
import type { Comparison } from "../../engine/bridge.ts";
import type { Caller } from "../../engine/play.ts";
import type { Two } from "../../game/game.ts";
import type { Line, Lines } from "../../game/study.ts";
import { type Playout, playOut } from "../../play/playout.ts";

export type Playouts = ReturnType<typeof createPlayouts>;

/** The comparison of two lines. It goes when either of them does. */
export function createPlayouts(core: Caller, lines: ReadonlySignal<Lines>) {
  const task = createTask((playout: Playout, job: Job<Comparison | null>) => playOut(core, playout, job));
  const compared = computed((): Two<Line> | null => {
    const asked = task.question.value;
    const [first, second] = ([0, 1] as const).map((i) =>
      lines.value.find(({ number, frames }) => number === asked?.lines[i] && frames.includes(asked.starts[i])),
    );
    return first && second ? [first, second] : null;
  });
  effect(() => void (task.question.value && !compared.value && task.ask(null)));
  const showFates = signal(true);
  const fates = computed((): Fates | null =>
    showFates.value && compared.value && task.answer.value
      ? { tiles: task.answer.value.fates, lines: compared.value }
      : null,
  );
  return { task, compared, showFates, fates };
}
