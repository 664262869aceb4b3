import engineSize from "virtual:wasm-size";
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { follow, type Job } from "../../engine/ask.ts";
import type { GameReview, ReviewSoFar } from "../../engine/bridge.ts";
import type { Caller } from "../../engine/play.ts";
import { type Frames, frameAt } from "../../game/game.ts";
import { lineOf } from "../../game/study.ts";
import { markedTurns, reviewLine, signatureOf } from "../../play/review.ts";
import { keepResult } from "../../ui/keep-result.ts";
import type { Tab } from "../../work/tab.ts";
import type { Judgements } from "./judgements.ts";

/** Finished reviews, by their lines. Another release's would disagree with this one's bar, so it has another key. */
type Finished = Readonly<Record<string, GameReview>>;

const keyOf = (frames: Frames) => `${engineSize} ${signatureOf(frames)}`;

/** So many of a work's lines keep their reviews. */
const mostKept = 8;

export type Reviewing = ReturnType<typeof createReviewing>;

/** The review of the line on show. One that is finished is kept with its work. */
export function createReviewing(core: Caller, tab: Tab, on: ReadonlySignal<boolean>, judgements: Judgements) {
  const frames = computed(() => lineOf(tab.work.value.study).frames);
  const key = computed(() => (on.value && frames.value.length > 1 ? keyOf(frames.value) : null));
  const finished = signal<Finished | null>(null);
  keepResult("reviews", tab.shown, finished, (kept) => {
    finished.value = kept;
  });

  function keep(line: Frames, review: GameReview): void {
    const earlier = Object.entries(finished.peek() ?? {}).slice(1 - mostKept);
    finished.value = { ...Object.fromEntries(earlier), [keyOf(line)]: review };
  }

  const ready = computed(() => (key.value && finished.value?.[key.value]) || null);
  // A line that is being played on would begin its review again with every turn.
  const isGrowing = computed(() => tab.work.value.mode === "play" && !frameAt(frames.value, Infinity).outcome);
  const restarts = signal(0);
  const running = follow(
    computed(() =>
      key.value && !ready.value && !isGrowing.value ? { line: frames.value, restart: restarts.value } : null,
    ),
    async ({ line }, job: Job<ReviewSoFar>) => {
      const done = await reviewLine(core, line, job);
      if (!job.stopped.aborted) keep(line, done.review);
      return done;
    },
  );
  const review = computed(() => ready.value ?? running.answer.value?.review ?? null);

  effect(() => {
    for (const [index, turn] of review.value?.turns.entries() ?? [])
      judgements.note(frameAt(frames.value, index).position, turn);
  });

  return {
    ...{ review, keep },
    ...{ busy: running.busy, progress: running.progress, fault: running.fault, stop: running.stop },
    isFinished: computed(() => ready.value !== null),
    /** Whether it has been begun and not finished. */
    isPartial: computed(() => !ready.value && (running.busy.value || running.last.value !== null)),
    /** Whether every turn has its judgement. */
    isCharted: computed(() => ready.value !== null || running.answer.value?.charted === true),
    marked: computed(() => (review.value ? markedTurns(review.value) : [])),
    resume: () => void restarts.value++,
  };
}
