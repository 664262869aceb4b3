import { type ReadonlySignal, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { isOn } from "../../board/layer.ts";
import type { Core } from "../../engine/core.ts";
import { botLayer } from "../../layers/bot.tsx";
import type { Editor } from "../../tools/editor.ts";
import { Fold } from "../../ui/controls.tsx";
import { text } from "../../ui/preferences.ts";
import { Tabs } from "../../ui/Tabs.tsx";
import type { Tab } from "../../work/tab.ts";
import type { Mode } from "../../work/work.ts";
import { Uncompose } from "../compose/Uncompose.tsx";
import { compact } from "../layout.ts";
import type { BotLog } from "../log/bot-log.ts";
import { Log } from "../log/Log.tsx";
import { isMatch } from "../match/match.ts";
import type { Judge } from "../review/judge.ts";
import { JudgeSwitch, Review } from "../review/Review.tsx";
import { LiveLegend } from "../stage/Words.tsx";
import { Glossary } from "../start/Glossary.tsx";
import { Start, type Ways } from "../start/Start.tsx";
import type { ChartState } from "../timeline/chart-state.ts";
import { TimelineSettings } from "../timeline/Timeline.tsx";
import { studyText } from "../words.ts";
import { Advice } from "./Advice.tsx";
import { Layers } from "./Layers.tsx";
import type { Playouts } from "./playouts.ts";
import { Score } from "./Score.tsx";
import { Seats } from "./Seats.tsx";
import { SetupPanel } from "./Setup.tsx";
import { Variations } from "./Variations.tsx";
import { ViewFrom } from "./ViewFrom.tsx";
import "./panels.css";

const panelNames = ["start", "review", "orders", "log", "bot", "lines", "layers", "score", "setup"] as const;
type PanelName = (typeof panelNames)[number];

interface Props {
  core: Core;
  tab: Tab;
  editor: Editor;
  chart: ChartState;
  playouts: Playouts;
  judge: Judge;
  log: BotLog;
  mode: ReadonlySignal<Mode>;
  hasTurns: ReadonlySignal<boolean>;
  isFirstVisit: ReadonlySignal<boolean>;
  ways: Ways;
}

/** One panel at a time. A tab is offered only once there is something in it. */
export function Panels({ core, tab, editor, chart, playouts, judge, log, mode, hasTurns, isFirstVisit, ways }: Props) {
  const say = studyText.value.panels;
  const chosen = useSignal<PanelName | null>(null);
  const advised = useComputed(() => isOn(botLayer, editor.view.value));
  const logged = useComputed(() => log.loggers.value.length > 0);
  const variations = useComputed(() => tab.work.value.study.lines.length - 1);
  // Each work and each mode begins on the panel that goes with it. An order changes the mode, and its panel must stay.
  useSignalEffect(() => {
    void tab.shown.value;
    if (chosen.peek() !== "review") chosen.value = null;
  });
  useSignalEffect(() => {
    const stays = chosen.peek() === "review" || chosen.peek() === "orders";
    if (mode.value !== "play" || !stays) chosen.value = null;
  });
  const matched = useComputed(() => isMatch(tab.work.value));
  const trying = useComputed(() => judge.on.value && !matched.value && editor.play.frames.value.length > 1);

  const panels: Record<PanelName, false | (() => ComponentChildren)> = {
    start: !hasTurns.value && (() => <Start {...ways} />),
    log: logged.value && (() => <Log log={log} target={editor.target} />),
    review: () => <Review {...{ core, tab, editor, judge }} />,
    orders:
      (mode.value === "play" || mode.value === "review") &&
      (() => (
        <>
          <Seats {...{ tab, editor }} />
          {matched.value && <Glossary words={["matter", "recycler", "scrap"]} />}
        </>
      )),
    bot: advised.value && (() => <Advice {...{ tab, editor }} />),
    lines:
      hasTurns.value &&
      (() => (
        <>
          <Variations {...{ tab, playouts }} play={editor.play} />
          <TimelineSettings {...{ tab, editor, chart, judge }} />
        </>
      )),
    layers: () => (
      <>
        <ViewFrom {...{ tab, editor }} />
        <Uncompose tab={tab} view={editor.view.value} />
        <Layers {...{ tab, editor }} hasTurns={hasTurns.value}>
          <JudgeSwitch judge={judge} />
        </Layers>
        {compact.value && <Fold title={text.value.legend}>{() => <LiveLegend scene={editor.scene} />}</Fold>}
      </>
    ),
    score: () => <Score {...{ core, tab, editor }} assigning={mode.value === "assign"} />,
    setup: mode.value !== "play" && mode.value !== "review" && (() => <SetupPanel drawing={editor.drawing} />),
  };
  const offered = panelNames.filter((name) => panels[name]);
  const onBoard = isFirstVisit.value && !hasTurns.value ? "start" : "layers";
  const inPlay = logged.value ? "log" : trying.value ? "review" : "orders";
  const usual = ({ review: "review", play: inPlay, assign: "score", draw: onBoard, mark: onBoard } as const)[
    mode.value
  ];
  const open = offered.find((name) => name === chosen.value) ?? usual;
  const draw = panels[open] || (() => null);
  return (
    <div class="panels" inert={!tab.shown.value}>
      <Tabs
        label={say.title}
        names={offered}
        open={open}
        onOpen={(name) => {
          chosen.value = name;
        }}
        show={(name) => (
          <>
            {say.name[name]}
            {name === "lines" && variations.value > 0 && <small> {variations.value + 1}</small>}
          </>
        )}
      >
        {draw()}
      </Tabs>
    </div>
  );
}
