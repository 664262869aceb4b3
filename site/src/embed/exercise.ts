import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { byContent, createTask, follow, type Job } from "../engine/ask.ts";
import type { Cores } from "../engine/core.ts";
import { resolveSide } from "../engine/play.ts";
import { type Appraisal, type Attempt, answered, appraise, type FigureMode } from "../exercise/attempt.ts";
import { frameOf, goTo, withDrawingInPlace, withOrders } from "../game/study.ts";
import { withLinePlayed } from "../play/line.ts";
import type { Editor } from "../tools/editor.ts";
import type { Goal } from "../view/goal.ts";
import { type Editable, inStudy } from "../work/work.ts";

interface Setup extends Pick<Editable, "change"> {
  readonly editor: Editor;
  readonly mode: ReadonlySignal<FigureMode>;
  /** The exercise as its author set it. */
  readonly start: ReadonlySignal<Attempt | null>;
  reset(): void;
  onSolved(): void;
}

const isPlayedOut = (goal: Goal | null) => goal?.kind === "best" || goal?.kind === "win";

export type RunningExercise = ReturnType<typeof createExercise>;

/** A figure's goal. A board or an assignment is judged as it changes, and a turn when the reader asks. */
export function createExercise({ core, bots }: Cores, { editor, mode, start, reset, change, onSolved }: Setup) {
  const { play } = editor;
  const goal = byContent(() => start.value?.view.goal ?? null);
  const hinted = signal(false);
  const revealed = signal(false);
  const view = byContent(() => ({ ...editor.view.value, tile: null }));

  const following = follow(
    computed(() => {
      const attempt = { position: editor.drawing.settled.value, view: view.value, orders: "" };
      return goal.value && mode.value !== "play" ? { goal: goal.value, mode: mode.value, attempt } : null;
    }),
    (now) => appraise(isPlayedOut(now.goal) ? bots : core, now.goal, now.mode, now.attempt),
  );

  // The play-outs of the position and its best turns are most of the work, so they are made while the reader thinks.
  const readying = follow(
    computed(() => (isPlayedOut(goal.value) && mode.value === "play" && start.value?.position) || null),
    (position) => bots.call("evaluate", { side: view.peek().side }, position),
  );

  /** Judges the orders that have been given, and plays on the board what comes of them. */
  const checking = createTask(async (attempt: Attempt, { stopped }: Job<Appraisal | null>) => {
    const [aim, study] = [goal.peek(), play.study.peek()];
    const appraisal = aim && (await appraise(bots, aim, "play", attempt));
    const played = appraisal?.line && (await withLinePlayed(core, study, appraisal.line));
    if (played && !stopped.aborted) {
      change(inStudy(() => goTo(played, study.index)));
      play.toggle();
    }
    return appraisal;
  });

  function check(): void {
    const begun = start.peek();
    if (begun) void checking.ask({ ...begun, orders: play.commands.peek()[begun.view.side] });
  }

  function again(): void {
    batch(() => {
      void checking.ask(null);
      revealed.value = false;
      reset();
    });
  }

  const revealing = createTask(async (begun: Attempt) => {
    const answer = await answered(core, mode.peek(), begun);
    const { orders } = await resolveSide(core, answer.position, answer.view.side, answer.orders);
    batch(() => {
      again();
      revealed.value = true;
      change((work) => {
        const isDrawn = answer.position !== frameOf(work.study).position;
        const study = isDrawn ? withDrawingInPlace(work.study, answer.position) : work.study;
        return { ...work, view: answer.view, study: withOrders(study, answer.view.side, answer.orders) };
      });
    });
    if (mode.peek() === "play") check();
    return orders;
  });

  const appraisal = computed(() => (mode.value === "play" ? checking.answer.value : following.answer.value));
  const solved = computed(() => appraisal.value?.met === true && !revealed.value);
  const stops = [
    effect(() => void (solved.value && untracked(onSolved))),
    byContent(() => [goal.value, start.value?.view.answer, start.value?.position]).subscribe(forget),
    ...[following, readying, checking, revealing].map((part) => part.dispose),
  ];

  function forget(): void {
    void checking.ask(null);
    [hinted.value, revealed.value] = [false, false];
  }

  return {
    ...{ goal, hinted, revealed, solved, check, again, forget },
    /** That of the last attempt stands in while the next is judged. */
    appraisal: computed(
      () => appraisal.value ?? (mode.value === "play" ? null : (following.last.value?.answer ?? null)),
    ),
    /** Those of the answer on show, which are soon gone from the board as its line is played. */
    answerOrders: computed(() => (revealed.value && revealing.answer.value) || []),
    /** Whether a turn has been handed in, so that no more orders can be given. */
    handedIn: computed(() => checking.question.value !== null),
    checking: checking.busy,
    fault: computed(() => following.fault.value ?? checking.fault.value ?? revealing.fault.value),
    showHint(): void {
      hinted.value = true;
    },
    reveal(): void {
      const begun = start.peek();
      if (begun) void revealing.ask({ ...begun });
    },
    dispose(): void {
      for (const stop of stops) stop();
    },
  };
}
