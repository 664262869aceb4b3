import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { memo } from "../../board/memo.ts";
import { byContent } from "../../engine/ask.ts";
import { frameAt } from "../../game/game.ts";
import { type Side, sides } from "../../game/position.ts";
import type { Play } from "../../play/play.ts";
import { type Measure, type Standing, swingsOf } from "../../play/trend.ts";
import type { Judge } from "../review/judge.ts";
import { gradeSigns } from "../review/LineReview.tsx";
import { studyText } from "../words.ts";
import { axisOf, indexNearest } from "./axis.ts";
import type { ChartState } from "./chart-state.ts";

interface Props {
  chart: ChartState;
  judge: Judge;
  play: Play;
}

type Axis = readonly number[];

const across = (share = 0) => ({ left: `${100 * share}%` });

/** Each side's line, from the first turn at the left edge to the last at the right. */
const Plot = memo(
  ({ standings, measures, axis }: { standings: readonly Standing[]; measures: readonly Measure[]; axis: Axis }) => {
    if (standings.length < 2) return null;
    const lines = measures.flatMap((measure) =>
      sides.map((side) => ({
        measure,
        side,
        values: standings.slice(0, axis.length).map((turn) => turn[measure][side]),
      })),
    );
    const most = Math.max(1, ...lines.flatMap(({ values }) => values));
    return (
      <svg class="plot" viewBox={`0 0 1 ${most}`} preserveAspectRatio="none" aria-hidden="true">
        {lines.map(({ measure, side, values }) => (
          <polyline
            key={measure + side}
            class={`${side} ${measure}`}
            points={values.map((value, index) => `${axis[index]},${most - value}`).join(" ")}
          />
        ))}
      </svg>
    );
  },
);

/** Blue's chance, as an area above the middle in its colour, and below it in Red's. */
const Chances = memo(({ judge, play, axis }: Omit<Props, "chart"> & { axis: Axis }) => {
  const line = useComputed(() =>
    play.frames.value.map(({ position }) => judge.judgements.of(position)?.winChance ?? "").join(),
  ).value;
  const points = line.split(",").flatMap((chance, index) => (chance ? [[axis[index], 1 - 2 * Number(chance)]] : []));
  if (points.length < 2) return null;
  const area = `${points[0]?.[0]},0 ${points.join(" ")} ${points.at(-1)?.[0]},0`;
  const half = (side: Side, top: number) => (
    <svg y={top} width="1" height="1" viewBox={`0 ${top} 1 1`} preserveAspectRatio="none" aria-hidden="true">
      <polygon class={side} points={area} />
    </svg>
  );
  return (
    <svg class="plot" viewBox="0 -1 1 2" preserveAspectRatio="none" aria-hidden="true">
      {half("blue", -1)}
      {half("red", 0)}
      <polyline class="chance" points={points.join(" ")} />
    </svg>
  );
});

/** The review's marked turns, or without it those that swung the prediction. */
const Flags = memo(({ chart, judge, play, axis }: Props & { axis: Axis }) => {
  if (judge.on.value) {
    return judge.reviewing.marked.value.toReversed().map(({ index, side, verdict }) => (
      <span key={side + index} class={`flag sign ${side}`} style={across(axis[index])} aria-hidden="true">
        {gradeSigns[verdict.grade]}
      </span>
    ));
  }
  const swings = chart.measures.value.includes("predicted") ? swingsOf(chart.standings.value) : [];
  return swings.map(({ index, change }) => {
    const side = change > 0 ? "blue" : "red";
    const label = studyText.value.chart.swing(frameAt(play.frames.value, index).position.turn, side, Math.abs(change));
    return (
      <span
        key={index}
        class={`flag sign ${side}`}
        style={across(axis[index])}
        role="img"
        title={label}
        aria-label={label}
      >
        +{Math.abs(change)}
      </span>
    );
  });
});

/** The chart of the line on show. Its child is its slider, which is for the keyboard, as its turns are not evenly spaced. */
export function Chart({ children, chart, judge, play }: Props & { children: ComponentChildren }) {
  const { review, isCharted } = judge.reviewing;
  const axis = useMemo(
    () => byContent(() => axisOf(play.frames.value.length, (isCharted.value && review.value?.turns) || [])),
    [],
  ).value;

  function seek(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.buttons !== 1) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    if (event.type === "pointerdown") event.currentTarget.setPointerCapture(event.pointerId);
    const index = indexNearest(axis, (event.clientX - left) / width);
    if (event.currentTarget.hasPointerCapture(event.pointerId) && index !== play.index.peek()) play.goTo(index);
  }

  return (
    <div class="chart" onPointerDown={seek} onPointerMove={seek}>
      {chart.topic.value === "outlook" ? (
        <Chances {...{ judge, play, axis }} />
      ) : (
        <Plot standings={chart.standings.value} measures={chart.measures.value} axis={axis} />
      )}
      <span class="cursor" style={across(axis[play.index.value])} />
      <Flags {...{ chart, judge, play, axis }} />
      {children}
    </div>
  );
}
