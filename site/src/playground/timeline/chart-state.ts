import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { follow } from "../../engine/ask.ts";
import type { Caller } from "../../engine/play.ts";
import type { Frames } from "../../game/game.ts";
import { type Measure, type Standing, standingsOf } from "../../play/trend.ts";

export const topics = ["outlook", "tiles", "robots", "matter"] as const;
export type Topic = (typeof topics)[number];

const none: readonly Standing[] = [];

export type ChartState = ReturnType<typeof followChart>;

/** The figures of the line on show. */
export function followChart(
  core: Caller,
  frames: ReadonlySignal<Frames>,
  judged: ReadonlySignal<boolean>,
  matched: ReadonlySignal<boolean>,
) {
  const chosen = signal<Topic>("outlook");
  const topic = computed(() => (chosen.value === "outlook" && !judged.value ? "tiles" : chosen.value));
  const trend = follow(
    computed(() => (frames.value.length > 1 && topic.value !== "outlook" ? frames.value : null)),
    (line) => standingsOf(core, line),
  );
  return {
    chosen,
    topic,
    /** A game against the bot shows no forecast unless it is asked to. */
    measures: computed((): readonly Measure[] => {
      if (topic.value === "outlook") return [];
      return topic.value === "tiles" && (judged.value || !matched.value) ? ["tiles", "predicted"] : [topic.value];
    }),
    fault: trend.fault,
    /** A game's last figures stay up until its next arrive, so that the chart does not blink on every turn. */
    standings: computed(() => {
      const last = trend.last.value;
      return (last?.question[0] === frames.value[0] && last.answer) || none;
    }),
  };
}
