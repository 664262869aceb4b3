import { computed, type Signal, signal, useComputed } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { WithBar } from "../../board/Bar.tsx";
import { Board } from "../../board/Board.tsx";
import { Legend, legendOf } from "../../board/Legend.tsx";
import type { Cores } from "../../engine/core.ts";
import { isGame } from "../../game/study.ts";
import { composeText } from "../../share/words.ts";
import { createEditor, type Editor } from "../../tools/editor.ts";
import { createFraming, type Framing, frameTools } from "../../tools/framing.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Failure } from "../../ui/controls.tsx";
import { Glyph } from "../../ui/Glyph.tsx";
import { useUndoKeys } from "../../ui/keys.ts";
import { palette, text } from "../../ui/preferences.ts";
import { editSlides } from "../../work/slide-editing.ts";
import type { Tab } from "../../work/tab.ts";
import type { Editable } from "../../work/work.ts";
import { AssignTools, ChosenRobot } from "../assign/AssignTools.tsx";
import { MarkTools } from "../toolbar/MarkTools.tsx";
import { History } from "../toolbar/Toolbar.tsx";
import { Contents } from "./Contents.tsx";
import { Slides } from "./Slides.tsx";
import "./compose.css";

const modes = ["frame", "mark", "assign"] as const;
type ComposeMode = (typeof modes)[number];

function createComposer(cores: Cores, tab: Tab) {
  const steps = editSlides(tab);
  const framing = createFraming(steps.editable);
  const editor = createEditor(cores, steps.editable, {
    palette,
    ready: signal(true),
    hasTurns: computed(() => isGame(tab.work.value.study) || tab.work.value.study.orders.size > 0),
    adjust: framing.withDrag,
  });
  return { steps, framing, editor, mode: signal<ComposeMode>("frame") };
}

/** Share's tab for making the work on show into a figure. Its changes are the work's, and are saved and undone with it. */
export function Compose({ cores, tab }: { cores: Cores; tab: Tab }) {
  const { steps, framing, editor, mode } = useMemo(() => createComposer(cores, tab), []);
  useLayoutEffect(() => editor.dispose, []);
  useUndoKeys(tab);
  const say = composeText.value;
  return (
    <>
      <div class="composed">
        <div class="toolbar">
          <Choice
            label={say.mode}
            class="modes"
            options={modes}
            value={mode.value}
            onChange={(next) => (mode.value = next)}
            show={(option) => say.modes[option]}
          />
          {mode.value === "frame" && <FrameTools framing={framing} editable={steps.editable} />}
          {mode.value === "mark" && <MarkTools marking={editor.marking} />}
          {mode.value === "assign" && <AssignTools {...editor} />}
          <History {...tab} />
        </div>
        <Failure fault={editor.live.fault.value} />
        <Preview {...{ editor, framing, mode }} />
      </div>
      <div class="choices">
        <Contents editable={steps.editable} editor={editor} />
        <Slides steps={steps} figure={tab.work.value.view} />
      </div>
    </>
  );
}

function FrameTools({ framing, editable }: { framing: Framing; editable: Editable }) {
  const say = composeText.value;
  const tool = framing.tool.value;
  // It waits for the drag to end: a button that came sooner would move the board under it.
  const isSet = useComputed(() => {
    const { selected, composition } = editable.work.value.view;
    return Boolean({ ...composition, tile: selected }[framing.tool.value]);
  });
  return (
    <>
      <Choice
        label={say.tools}
        class="tools"
        options={frameTools}
        value={tool}
        onChange={(next) => (framing.tool.value = next)}
        show={(option) => (
          <>
            <Glyph name={option} />
            <span>{say.tool[option]}</span>
          </>
        )}
      />
      <p class="hint">
        <strong>{say.hint[tool]}</strong>
      </p>
      <div class="options">
        {isSet.value && (
          <button type="button" onClick={framing.clear}>
            {say.clear[tool]}
          </button>
        )}
      </div>
    </>
  );
}

/** The figure as it will be, but for the crop, which only veils the rest while it is being chosen. */
function Preview({ editor, framing, mode }: { editor: Editor; framing: Framing; mode: Signal<ComposeMode> }) {
  const scene = editor.scene.value;
  if (!scene) return null;
  const { gestures } = { frame: framing, mark: editor.marking, assign: editor.assigning }[mode.value];
  const { heading, caption } = scene.view.composition;
  const whole = mode.value === "frame" && framing.tool.value === "crop";
  return (
    <figure aria-busy={editor.live.analysis.busy.value}>
      {heading && <h3>{heading}</h3>}
      <WithBar scene={scene} text={text.value}>
        <Board {...{ scene, gestures, whole }} target={editor.target} text={text.value}>
          {mode.value === "assign" && <ChosenRobot {...editor} />}
        </Board>
      </WithBar>
      {caption && <p>{caption}</p>}
      {!scene.view.hidden.includes("legend") && <Legend entries={legendOf(scene, text.value)} text={text.value} />}
    </figure>
  );
}
