import type { ComponentChildren } from "preact";
import { memo } from "../../board/memo.ts";
import { frameAt } from "../../game/game.ts";
import { sides } from "../../game/position.ts";
import type { Play } from "../../play/play.ts";
import { type Standing, swingsOf } from "../../play/trend.ts";
import { Select } from "../../ui/controls.tsx";
import { text } from "../../ui/preferences.ts";
import { studyText } from "../words.ts";
import { type ChartState, measuresOf, type Topic, topics } from "./chart-state.ts";

interface Props {
  chart: ChartState;
  play: Play;
}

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

/** The chart of the line on show, with its slider, which is its child, lying over it. */
export function Chart({ chart, play, children }: Props & { children: ComponentChildren }) {
  const say = studyText.value.chart;
  const [standings, frames] = [chart.standings.value, play.frames.value];
  const last = Math.max(frames.length - 1, 1);
  return (
    <div class="chart">
      <Plot standings={standings} topic={chart.topic.value} />
      {children}
      {swingsOf(standings).map(({ index, change }) => {
        const gainer = change > 0 ? "blue" : "red";
        const label = say.swing(frameAt(frames, index).position.turn, gainer, Math.abs(change));
        return (
          <button
            key={index}
            type="button"
            class={`swing ${gainer}`}
            style={{ left: `${(100 * Math.min(index, last)) / last}%` }}
            title={label}
            aria-label={label}
            onClick={() => play.goTo(index)}
          >
            +{Math.abs(change)}
          </button>
        );
      })}
    </div>
  );
}

/** The chart's topic, and its figures on the turn on show. */
export function Figures({ chart, play }: Props) {
  const say = studyText.value.chart;
  const [topic, standing] = [chart.topic.value, chart.standings.value[play.index.value]];
  if (play.frames.value.length < 2) return null;
  return (
    <div class="figures">
      <Select<Topic>
        label={say.title}
        options={topics}
        value={topic}
        onChange={(chosen) => {
          chart.topic.value = chosen;
        }}
        show={(of) => say.measures[of]}
      />
      <dl>
        {measuresOf(topic).map((measure) => (
          <div key={measure} data-measure={measure}>
            <dt class={measure === "predicted" ? undefined : "unseen"}>
              {measure === "predicted" ? say.predicted : say.measures[topic]}
            </dt>
            <dd>
              {sides.map((side) => (
                <b key={side} class={side}>
                  <span class="unseen">{text.value.side[side]} </span>
                  {standing?.[measure][side]}
                </b>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
