import { batch, computed, type Signal, signal } from "@preact/signals";
import { isOn } from "../../board/layer.ts";
import { byContent, createTask, follow, type Job } from "../../engine/ask.ts";
import type { TurnReview } from "../../engine/bridge.ts";
import type { Core } from "../../engine/core.ts";
import { resolveTurn } from "../../engine/play.ts";
import { bySide, type Commands, type Frame } from "../../game/game.ts";
import { type Side, sides } from "../../game/position.ts";
import { goTo, withRetry } from "../../game/study.ts";
import { allLayers } from "../../layers/all.ts";
import { barLayer } from "../../layers/bar.tsx";
import { betterLayer } from "../../layers/better.tsx";
import { deepeningEvaluation, type Evaluated } from "../../layers/evaluation.ts";
import { withOrdersAlone } from "../../layers/plans.ts";
import { withLayer, withPart } from "../../layers/switches.ts";
import { type CostlyTurn, costliest, reviewLine } from "../../play/review.ts";
import type { Editor } from "../../tools/editor.ts";
import type { View } from "../../view/view.ts";
import { type Editable, inView, type Work } from "../../work/work.ts";
import { isMatch } from "../match/match.ts";
import type { Previewed } from "./preview.ts";

/** Judging is on unless it is switched off. Against a bot it would spoil the game, so there it must be asked for. */
export const isJudged = (work: Work): boolean =>
  isOn(barLayer, work.view) || !(isMatch(work) || work.view.hide.includes("judge"));

const judgeLayers = [barLayer, ...allLayers.filter(({ control }) => control?.panel === "judgement")];

export function withJudge(view: View, on: boolean): View {
  if (on) return withLayer(withPart(view, "judge", true), barLayer, true);
  return judgeLayers.reduce((next, layer) => withLayer(next, layer, false), withPart(view, "judge", false));
}

export type Judge = ReturnType<typeof createJudge>;

/** The review of the line on show, the value of the orders being given, and a second try at a turn. */
export function createJudge(
  bots: Core,
  reviewer: Core,
  tab: Editable,
  { play, view }: Editor,
  previewed: Signal<Previewed | null>,
) {
  const on = computed(() => isJudged(tab.work.value));
  const restarts = signal(0);
  const reviewing = follow(
    computed(() =>
      on.value && play.frames.value.length > 1 ? { frames: play.frames.value, restart: restarts.value } : null,
    ),
    ({ frames }, job: Job<readonly TurnReview[]>) => reviewLine(reviewer, frames, job),
  );
  const turns = computed(() => reviewing.answer.value ?? []);
  const costly = computed(() => sides.flatMap((side) => costliest(turns.value, side)));

  /** The side whose orders on the turn on show are being looked for again. The better ones are not shown meanwhile. */
  const trying = computed(() => play.study.value.retry?.side ?? null);
  const checking = createTask(({ frame, commands }: { frame: Frame; commands: Commands }) =>
    bots.call(
      "reviewTurn",
      { commands: { blue: commands.blue || "WAIT", red: commands.red || "WAIT" }, quick: true },
      frame.position,
    ),
  );

  const given = byContent(() => {
    const orders = on.value && !trying.value ? play.study.value.orders.get(play.frame.value) : undefined;
    const side = [view.value.side, ...sides].find((each) => orders?.[each] !== undefined);
    return side && { side, commands: orders?.[side] || "WAIT" };
  });
  const yours = follow(
    computed(() => (given.value ? { ...given.value, frame: play.frame.value } : null)),
    async ({ frame: { position }, side, commands }, job: Job<Evaluated | null>) => {
      // A line that is still being typed has no value.
      const { bad } = await resolveTurn(
        bots,
        position,
        bySide(() => commands),
      );
      return bad.length > 0 ? null : deepeningEvaluation(bots, position, { side, commands }, job);
    },
  );

  function show({ index, side }: CostlyTurn): void {
    batch(() => {
      play.pause();
      tab.change((work) => ({
        ...work,
        study: withRetry(goTo(work.study, index), null),
        view: withLayer({ ...withOrdersAlone(work.view), side }, betterLayer, true),
      }));
    });
  }

  return {
    on,
    previewed,
    reviewing,
    turns,
    costly,
    trying,
    checking,
    yours,
    show,
    keepOn: () => tab.change((work) => inView(withJudge(work.view, true))(work)),
    resume: () => void restarts.value++,
    /** The verdict on a second try, for as long as its orders stand. */
    checked: computed(() => {
      const asked = checking.question.value;
      const current =
        trying.value &&
        asked?.frame === play.frame.value &&
        asked.commands[trying.value] === play.commands.value[trying.value];
      return current && trying.value ? (checking.answer.value?.[trying.value] ?? null) : null;
    }),
    /** Goes to the next of the costliest turns of the side in view, and from the last to the first. */
    next(): void {
      const own = costly
        .peek()
        .filter(({ side }) => side === view.peek().side)
        .sort((a, b) => a.index - b.index);
      const turn = own.find(({ index }) => index > play.index.peek()) ?? own[0];
      if (turn) show(turn);
    },
    tryAgain(side: Side): void {
      play.pause();
      tab.change((work) => ({
        ...work,
        mode: "play",
        study: withRetry(work.study, side),
        view: withOrdersAlone(work.view),
      }));
    },
    check: () => void checking.ask({ frame: play.frame.peek(), commands: play.commands.peek() }),
    reveal(): void {
      tab.change((work) => ({
        ...work,
        study: withRetry(work.study, null),
        view: withLayer({ ...work.view, side: work.study.retry?.side ?? work.view.side }, betterLayer, true),
      }));
    },
  };
}
