import { type ReadonlySignal, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Editor } from "../../tools/editor.ts";
import { Fold } from "../../ui/controls.tsx";
import { text } from "../../ui/preferences.ts";
import { Tabs } from "../../ui/Tabs.tsx";
import type { Tab } from "../../work/tab.ts";
import type { Mode } from "../../work/work.ts";
import { ViewFrom } from "../headline/Headline.tsx";
import { compact } from "../layout.ts";
import { Entries } from "../stage/Words.tsx";
import type { ChartState } from "../timeline/chart-state.ts";
import { TimelineSettings } from "../timeline/Timeline.tsx";
import { Toolbar } from "../toolbar/Toolbar.tsx";
import { studyText } from "../words.ts";
import { Advice } from "./Advice.tsx";
import { Layers } from "./Layers.tsx";
import { Players } from "./Players.tsx";
import type { Playouts } from "./playouts.ts";
import { Score } from "./Score.tsx";
import { Setup } from "./Setup.tsx";
import { Variations } from "./Variations.tsx";
import "./panels.css";

const panelNames = ["tools", "orders", "bot", "lines", "layers", "score", "setup"] as const;
type PanelName = (typeof panelNames)[number];

interface Props {
  tab: Tab;
  editor: Editor;
  chart: ChartState;
  playouts: Playouts;
  mode: ReadonlySignal<Mode>;
  hasTurns: ReadonlySignal<boolean>;
  hasGame: ReadonlySignal<boolean>;
}

/** One panel at a time. A tab is offered only once there is something in it. */
export function Panels({ tab, editor, chart, playouts, mode, hasTurns, hasGame }: Props) {
  const say = studyText.value.panels;
  const chosen = useSignal<PanelName | null>(null);
  const advised = useComputed(() => editor.view.value.layers.includes("bot"));
  const variations = useComputed(() => tab.work.value.study.lines.length - 1);
  // Each work and each mode begins on the panel that goes with it.
  useSignalEffect(() => {
    void [tab.shown.value, mode.value];
    chosen.value = null;
  });

  const panels: Record<PanelName, false | (() => ComponentChildren)> = {
    tools: compact.value && (() => <Toolbar {...{ tab, editor }} />),
    orders: hasTurns.value && (() => <Players {...{ tab, editor }} />),
    bot: advised.value && (() => <Advice {...editor} />),
    lines:
      hasGame.value &&
      (() => (
        <>
          <Variations {...{ tab, playouts }} play={editor.play} />
          {compact.value && (
            <div class="row">
              <TimelineSettings {...{ tab, editor, chart }} />
            </div>
          )}
        </>
      )),
    layers: () => (
      <>
        {compact.value && <ViewFrom {...{ tab, editor }} />}
        <Layers {...{ tab, editor }} hasTurns={hasTurns.value} />
        {compact.value && <Fold title={text.value.legend.title}>{() => <Entries scene={editor.scene} />}</Fold>}
      </>
    ),
    score: () => <Score {...editor} />,
    setup: () => <Setup drawing={editor.drawing} />,
  };
  const offered = panelNames.filter((name) => panels[name]);
  const usual = compact.value ? "tools" : mode.value !== "play" ? "layers" : advised.value ? "bot" : "orders";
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
