import { Transport, TurnName, TurnSlider } from "../../play/Transport.tsx";
import type { Editor } from "../../tools/editor.ts";
import { Select } from "../../ui/controls.tsx";
import { IconButton } from "../../ui/Glyph.tsx";
import { language } from "../../ui/preferences.ts";
import { pinPoints } from "../../view/pinned.ts";
import { type Editable, inView } from "../../work/work.ts";
import { compact } from "../layout.ts";
import type { Judge } from "../review/judge.ts";
import { studyText } from "../words.ts";
import { Chart, Figures } from "./Chart.tsx";
import type { ChartState } from "./chart-state.ts";
import "./timeline.css";

/** The milliseconds that a turn is on show, the first being the usual. */
const paces = [600, 300, 150, 75] as const;

interface Props {
  tab: Editable;
  editor: Editor;
  chart: ChartState;
  judge: Judge;
}

/** The way along the line on show. The chart is its slider. */
export function Timeline(props: Props) {
  const moving = { play: props.editor.play, language: language.value };
  return (
    <section class="timeline" aria-label={studyText.value.timeline.title}>
      <div class="transport">
        <Transport {...moving} ends={!compact.value} />
        <TurnName {...moving} />
      </div>
      <Chart chart={props.chart} judge={props.judge} play={props.editor.play}>
        <TurnSlider {...moving} />
      </Chart>
      {!compact.value && <TimelineSettings {...props} />}
    </section>
  );
}

/** The chart's topic and figures, the speed and the pin. A phone has them in a panel. */
export function TimelineSettings({ tab, editor: { play, view, live }, chart, judge }: Props) {
  const say = studyText.value.timeline;
  const pinned = view.value.pinned !== null;
  function togglePin(): void {
    const findings = live.analysis.answer.peek();
    tab.change(inView({ pinned: !pinned && findings ? pinPoints(findings) : null }));
  }
  return (
    <>
      <Figures {...{ chart, judge, play }} />
      <div class="pace">
        <Select
          label={say.speed}
          options={paces}
          value={play.pace.value}
          onChange={(pace) => {
            play.pace.value = pace;
          }}
          show={(pace) => `${paces[0] / pace}×`}
        />
        <IconButton glyph="pin" label={pinned ? say.unpin : say.pin} pressed={pinned} onClick={togglePin} />
      </div>
    </>
  );
}
