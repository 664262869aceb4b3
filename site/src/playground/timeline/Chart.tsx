import type { ComponentChildren } from "preact";
import { memo } from "../../board/memo.ts";
import type { TurnReview } from "../../engine/bridge.ts";
import { frameAt } from "../../game/game.ts";
import { type Side, sides } from "../../game/position.ts";
import type { Play } from "../../play/play.ts";
import { type Standing, swingsOf } from "../../play/trend.ts";
import type { Judge } from "../review/judge.ts";
import { studyText } from "../words.ts";
import { type ChartState, measuresOf, type Topic } from "./chart-state.ts";

interface Props {
  chart: ChartState;
  judge: Judge;
  play: Play;
}

/** The margin, in tiles, that the chart draws half way to its edge. */
const halfHeightMargin = 20;

/** Each side's line, from the first turn at the left edge to the last at the right. */
const Plot = memo(({ standings, topic }: { standings: readonly Standing[]; topic: Topic }) => {
  if (standings.length < 2) return null;
  const lines = measuresOf(topic).flatMap((measure) =>
    sides.map((side) => ({ measure, side, values: standings.map((turn) => turn[measure][side]) })),
  );
  const most = Math.max(1, ...lines.flatMap(({ values }) => values));
  return (
    <svg class="plot" viewBox={`0 0 ${standings.length - 1} ${most}`} preserveAspectRatio="none" aria-hidden="true">
      {lines.map(({ measure, side, values }) => (
        <polyline
          key={measure + side}
          class={`${side} ${measure}`}
          points={values.map((value, x) => `${x},${most - value}`).join(" ")}
        />
      ))}
    </svg>
  );
});

/** Blue's expected margin as an area about the middle, and its chance as a dotted line, as far as the review has got. */
const Outlook = memo(({ turns, last }: { turns: readonly TurnReview[]; last: number }) => {
  if (turns.length === 0) return null;
  // A rout would otherwise flatten the turns on which it was decided.
  const margins = turns.map(({ margin }, x) => `${x},${-margin / (Math.abs(margin) + halfHeightMargin)}`);
  const area = `0,0 ${margins.join(" ")} ${turns.length - 1},0`;
  const half = (side: Side, top: number) => (
    <svg y={top} width={last} height="1" viewBox={`0 ${top} ${last} 1`} preserveAspectRatio="none" aria-hidden="true">
      <polygon class={side} points={area} />
    </svg>
  );
  return (
    <svg class="plot" viewBox={`0 -1 ${last} 2`} preserveAspectRatio="none" aria-hidden="true">
      {half("blue", -1)}
      {half("red", 0)}
      <polyline class="chance" points={turns.map(({ winChance }, x) => `${x},${1 - 2 * winChance}`).join(" ")} />
    </svg>
  );
});

/** The turns worth going to: the review's costliest, or without it those that swung the prediction. */
function flagsOf({ chart, judge, play }: Props) {
  const say = studyText.value;
  if (judge.on.value) {
    return judge.costly.value.map((turn) => ({
      ...turn,
      figure: `−${Math.round(turn.cost) || turn.cost.toFixed(1)}`,
      label: say.review.costly(turn),
      go: () => judge.show(turn),
    }));
  }
  return swingsOf(chart.standings.value).map(({ index, change }) => {
    const side: Side = change > 0 ? "blue" : "red";
    const label = say.chart.swing(frameAt(play.frames.value, index).position.turn, side, Math.abs(change));
    return { index, side, figure: `+${Math.abs(change)}`, label, go: () => play.goTo(index) };
  });
}

/** The chart of the line on show, with its slider, which is its child, lying over it. */
export function Chart({ children, ...props }: Props & { children: ComponentChildren }) {
  const { chart, judge, play } = props;
  const [topic, last] = [chart.topic.value, Math.max(play.frames.value.length - 1, 1)];
  const flags = flagsOf(props);
  return (
    <div class="chart">
      {topic === "outlook" ? (
        <Outlook turns={judge.turns.value} last={last} />
      ) : (
        <Plot standings={chart.standings.value} topic={topic} />
      )}
      {children}
      {flags.map(({ index, side, figure, label, go }, i) => {
        // One that a dearer turn's would cover is a tick, with no figure.
        const covered = flags
          .slice(0, i)
          .some((other) => other.side === side && Math.abs(other.index - index) < last / 18);
        const style = { left: `${(100 * Math.min(index, last)) / last}%` };
        return covered ? (
          <span key={side + index} class={`tickmark ${side}`} style={style} />
        ) : (
          <button
            key={side + index}
            type="button"
            class={`flag ${side}`}
            style={style}
            title={label}
            aria-label={label}
            onClick={go}
          >
            {figure}
          </button>
        );
      })}
    </div>
  );
}
