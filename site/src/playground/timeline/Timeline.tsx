import { Transport, TurnName, TurnSlider } from "../../play/Transport.tsx";
import type { Editor } from "../../tools/editor.ts";
import { Select } from "../../ui/controls.tsx";
import { language } from "../../ui/preferences.ts";
import { Tick } from "../../ui/Tick.tsx";
import { pinPoints } from "../../view/pinned.ts";
import { type Editable, inView } from "../../work/work.ts";
import { compact } from "../layout.ts";
import type { Judge } from "../review/judge.ts";
import { studyText } from "../words.ts";
import { Chart } from "./Chart.tsx";
import { type ChartState, type Topic, topics } from "./chart-state.ts";
import "./timeline.css";

/** The milliseconds that a turn is on show, the first being the usual. */
const paces = [600, 300, 150, 75] as const;

interface Props {
  tab: Editable;
  editor: Editor;
  chart: ChartState;
  judge: Judge;
}

/** The way along the line on show. The chart is its slider. It is `named` with the turn where no scoreboard is. */
export function Timeline({ named, ...props }: Omit<Props, "tab"> & { named: boolean }) {
  const moving = { play: props.editor.play, language: language.value };
  return (
    <section class="timeline" aria-label={studyText.value.timeline.title}>
      <div class="transport">
        <Transport {...moving} ends={!compact.value} />
        {named && <TurnName {...moving} />}
      </div>
      <Chart chart={props.chart} judge={props.judge} play={props.editor.play}>
        <TurnSlider {...moving} />
      </Chart>
    </section>
  );
}

/** The chart's topic, the speed and the pin. */
export function TimelineSettings({ tab, editor: { play, view, live }, chart, judge }: Props) {
  const { timeline: say, chart: charts } = studyText.value;
  const pinned = view.value.pinned !== null;
  function togglePin(): void {
    const findings = live.analysis.answer.peek();
    tab.change(inView({ pinned: !pinned && findings ? pinPoints(findings) : null }));
  }
  return (
    <div class="timeline-settings">
      <div class="row">
        <span class="facts" aria-hidden="true">
          {charts.title}
        </span>
        <Select<Topic>
          label={charts.title}
          options={topics.filter((each) => each !== "outlook" || judge.on.value)}
          value={chart.topic.value}
          onChange={(chosen) => (chart.chosen.value = chosen)}
          show={(of) => charts.measures[of]}
        />
      </div>
      <div class="row">
        <span class="facts" aria-hidden="true">
          {say.speed}
        </span>
        <Select
          label={say.speed}
          options={paces}
          value={play.pace.value}
          onChange={(pace) => (play.pace.value = pace)}
          show={(pace) => `${paces[0] / pace}×`}
        />
      </div>
      <Tick checked={pinned} onChange={togglePin}>
        {say.pin}
      </Tick>
    </div>
  );
}
