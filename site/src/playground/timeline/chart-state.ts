import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { follow } from "../../engine/ask.ts";
import type { Caller } from "../../engine/play.ts";
import type { Frames } from "../../game/game.ts";
import { type Measure, type Standing, standingsOf } from "../../play/trend.ts";

export const topics = ["outlook", "tiles", "robots", "matter"] as const;
export type Topic = (typeof topics)[number];

export const measuresOf = (topic: Topic): readonly Measure[] =>
  topic === "outlook" ? [] : topic === "tiles" ? [topic, "predicted"] : [topic];

const none: readonly Standing[] = [];

export type ChartState = ReturnType<typeof followChart>;

/** The figures of the line on show. */
export function followChart(core: Caller, frames: ReadonlySignal<Frames>, judged: ReadonlySignal<boolean>) {
  const trend = follow(
    computed(() => (frames.value.length > 1 ? frames.value : null)),
    (line) => standingsOf(core, line),
  );
  const chosen = signal<Topic>("outlook");
  return {
    chosen,
    topic: computed(() => (chosen.value === "outlook" && !judged.value ? "tiles" : chosen.value)),
    fault: trend.fault,
    /** A game's last figures stay up until its next arrive, so that the chart does not blink on every turn. */
    standings: computed(() => {
      const last = trend.last.value;
      return (last?.question[0] === frames.value[0] && last.answer) || none;
    }),
  };
}
