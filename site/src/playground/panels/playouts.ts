import { computed, effect, signal } from "@preact/signals";
import { createTask, type Job } from "../../engine/ask.ts";
import type { Comparison } from "../../engine/bridge.ts";
import type { Caller } from "../../engine/play.ts";
import { samePosition } from "../../game/flat.ts";
import type { Two } from "../../game/game.ts";
import type { Position } from "../../game/position.ts";
import type { Line } from "../../game/study.ts";
import type { Fates } from "../../layers/fates.tsx";
import { type Playout, playOut } from "../../play/playout.ts";
import { keepResult } from "../../ui/keep-result.ts";
import type { Tab } from "../../work/tab.ts";

/** A comparison as it is stored. `games` are those that were played. */
interface Kept extends Omit<Playout, "starts"> {
  readonly starts: Two<Position>;
  readonly comparison: Comparison;
}

export type Playouts = ReturnType<typeof createPlayouts>;

/** The comparison of two lines. It goes when either of them does. */
export function createPlayouts(core: Caller, { work, shown }: Pick<Tab, "work" | "shown">) {
  const lines = computed(() => work.value.study.lines);
  const task = createTask(
    async (playout: Playout & { comparison?: Comparison }, job: Job<Comparison | null>) =>
      playout.comparison ?? playOut(core, playout, job),
  );
  const compared = computed((): Two<Line> | null => {
    const asked = task.question.value;
    const [first, second] = ([0, 1] as const).map((i) =>
      lines.value.find(({ number, frames }) => number === asked?.lines[i] && frames.includes(asked.starts[i])),
    );
    return first && second ? [first, second] : null;
  });
  effect(() => void (task.question.value && !compared.value && task.ask(null)));

  const result = computed((): Kept | null => {
    const [asked, comparison] = [task.question.value, task.answer.value];
    if (!asked || !comparison) return null;
    const starts: Two<Position> = [asked.starts[0].position, asked.starts[1].position];
    return { lines: asked.lines, starts, games: Math.round(task.progress.value * asked.games), comparison };
  });
  keepResult("comparison", shown, result, (kept) => {
    if (!kept) return void task.ask(null);
    const [first, second] = ([0, 1] as const).map((i) => {
      const line = lines.peek().find(({ number }) => number === kept.lines[i]);
      return line?.frames.find(({ position }) => samePosition(position, kept.starts[i]));
    });
    if (first && second && !task.question.peek()) void task.ask({ ...kept, starts: [first, second] });
  });

  const showFates = signal(true);
  const fates = computed((): Fates | null =>
    showFates.value && compared.value && task.answer.value
      ? { tiles: task.answer.value.fates, lines: compared.value }
      : null,
  );
  return { task, compared, showFates, fates };
}
