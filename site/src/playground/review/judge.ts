import { batch, computed, signal } from "@preact/signals";
import { isOn } from "../../board/layer.ts";
import type { Subject } from "../../board/scene.ts";
import type { Core } from "../../engine/core.ts";
import type { Side } from "../../game/position.ts";
import { commandsOf, frameOf, goTo, nextFrameOf, withRetry } from "../../game/study.ts";
import { allLayers } from "../../layers/all.ts";
import { barLayer } from "../../layers/bar.tsx";
import { betterLayer } from "../../layers/better.tsx";
import { withOrdersAlone } from "../../layers/plans.ts";
import { replyLayer } from "../../layers/reply.tsx";
import { withLayer, withPart } from "../../layers/switches.ts";
import type { MarkedTurn } from "../../play/review.ts";
import type { View } from "../../view/view.ts";
import type { Tab } from "../../work/tab.ts";
import { inView, usualMode, type Work } from "../../work/work.ts";
import { isMatch } from "../match/match.ts";
import { createJudgements } from "./judgements.ts";
import { createPreview } from "./preview.ts";
import { createReviewing } from "./reviewing.ts";

/** Judging is on unless it is switched off. Against a bot it would spoil the game, so there it must be asked for. */
const isJudged = (work: Work): boolean =>
  isOn(barLayer, work.view) || !(isMatch(work) || work.view.hide.includes("judge"));

const judgeLayers = [barLayer, ...allLayers.filter(({ control }) => control?.panel === "judgement")];

function withJudge(view: View, on: boolean): View {
  if (on) return withLayer(withPart(view, "judge", true), barLayer, true);
  return judgeLayers.reduce((next, layer) => withLayer(next, layer, false), withPart(view, "judge", false));
}

export type Judge = ReturnType<typeof createJudge>;

/** All that the page has the bot say: each position's judgement, the review of the line on show, and a second try. */
export function createJudge(bots: Core, reviewer: Core, tab: Tab) {
  const on = computed(() => isJudged(tab.work.value));
  const study = computed(() => tab.work.value.study);
  const side = computed(() => tab.work.value.view.side);
  const judgements = createJudgements();
  const reviewing = createReviewing(reviewer, tab, on, judgements);
  const preview = createPreview(
    bots,
    computed(() => frameOf(study.value).position),
  );

  /** The side whose orders on the turn on show are being looked for again. No answer is shown meanwhile. */
  const trying = computed(() => study.value.retry?.side ?? null);
  const handedIn = signal<unknown>(null);
  /** Whether the try has been handed in as it now stands. */
  const checked = computed(() => trying.value !== null && handedIn.value === study.value.retry);
  const isOrdering = computed(() => study.value.orders.get(frameOf(study.value))?.[side.value] !== undefined);

  /** The review's verdict on the turn on show, while that has the orders that were played. */
  const recorded = computed(() => {
    const verdict = reviewing.review.value?.turns[study.value.index]?.[side.value];
    const isAsPlayed = commandsOf(study.value)[side.value] === nextFrameOf(study.value)?.commands?.[side.value];
    return verdict?.checked && isAsPlayed ? verdict : undefined;
  });

  function show({ index, side }: Pick<MarkedTurn, "index" | "side">): void {
    tab.change((work) => ({
      ...work,
      study: withRetry(goTo(work.study, index), null),
      view: withLayer({ ...withOrdersAlone(work.view), side }, betterLayer, true),
    }));
  }

  return {
    ...{ on, judgements, reviewing, preview, trying, checked, show },
    /** What the board shows of it. */
    onStage(usual: Subject): Subject {
      if (!on.value) return usual;
      const answered = checked.value || (isOrdering.value && !trying.value);
      const view = withLayer(answered ? withLayer(usual.view, replyLayer, true) : usual.view, barLayer, true);
      const known = { judgement: judgements.of(usual.position), verdict: usual.midStroke ? undefined : recorded.value };
      return preview.shownOn({ ...usual, view, known });
    },
    switchTo: (next: boolean) => tab.change((work) => inView(withJudge(work.view, next))(work)),
    /** Goes to the next marked turn, and from the last to the first. Those of the side in view come first. */
    next(): void {
      const marked = reviewing.marked.peek().toSorted((a, b) => a.index - b.index);
      const own = marked.filter((turn) => turn.side === side.peek());
      const among = own.length > 0 ? own : marked;
      const turn = among.find(({ index }) => index > study.peek().index) ?? among[0];
      if (turn) show(turn);
    },
    tryAgain(by: Side): void {
      const hidden = (view: View) => withLayer(withOrdersAlone(view), replyLayer, false);
      tab.change((work) => ({ ...work, mode: "play", study: withRetry(work.study, by), view: hidden(work.view) }));
    },
    check(): void {
      handedIn.value = study.peek().retry;
    },
    reveal(): void {
      batch(() => {
        show({ index: study.peek().index, side: trying.peek() ?? side.peek() });
        tab.change((work) => ({ ...work, mode: usualMode(work.study) }));
      });
    },
  };
}
