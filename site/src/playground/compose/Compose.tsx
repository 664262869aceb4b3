import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { WithBeside } from "../../board/Beside.tsx";
import { Legend, legendOf } from "../../board/Legend.tsx";
import type { Cores } from "../../engine/core.ts";
import { isGame } from "../../game/study.ts";
import { composeText } from "../../share/words.ts";
import { EditorBoard } from "../../tools/EditorBoard.tsx";
import { createEditor, type Editor } from "../../tools/editor.ts";
import { createFraming, type Framing, frameTools } from "../../tools/framing.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Failure } from "../../ui/controls.tsx";
import { Glyph } from "../../ui/Glyph.tsx";
import { useUndoKeys } from "../../ui/keys.ts";
import { language, palette } from "../../ui/preferences.ts";
import { editSteps } from "../../work/step-editing.ts";
import type { Tab } from "../../work/tab.ts";
import { AssignTools } from "../assign/AssignTools.tsx";
import { MarkTools } from "../toolbar/MarkTools.tsx";
import { UndoButtons } from "../toolbar/Toolbar.tsx";
import { Contents } from "./Contents.tsx";
import { Steps } from "./Steps.tsx";
import "./compose.css";

const modes = ["frame", "mark", "assign"] as const;
type ComposeMode = (typeof modes)[number];

function createComposer(cores: Cores, tab: Tab) {
  const steps = editSteps(tab);
  const framing = createFraming(steps.editable);
  const mode = signal<ComposeMode>("frame");
  const editor = createEditor(cores, steps.editable, {
    palette,
    hasTurns: computed(() => isGame(tab.work.value.study) || tab.work.value.study.orders.size > 0),
    mode: computed(() => (mode.value === "assign" ? "assign" : "mark")),
    tool: (inHand) => (mode.value === "frame" ? framing.gestures : inHand),
    boards: [(usual) => ({ ...usual, view: framing.withDrag(usual.view) })],
  });
  return { steps, framing, editor, mode };
}

/** Share's tab for making the work on show into a figure. Its changes are the work's, and are saved and undone with it. */
export function Compose({ cores, tab }: { cores: Cores; tab: Tab }) {
  const { steps, framing, editor, mode } = useMemo(() => createComposer(cores, tab), []);
  useLayoutEffect(() => editor.dispose, []);
  useUndoKeys(tab);
  const say = composeText.value;
  // The page's own marks, routes and layers are the figure's, until it has steps that each need theirs.
  const stepped = steps.steps.value.length > 0;
  useLayoutEffect(() => {
    if (!stepped) mode.value = "frame";
  }, [stepped]);
  return (
    <>
      <div class="composed">
        <div class="toolbar">
          {stepped && (
            <Choice
              label={say.mode}
              class="modes"
              options={modes}
              value={mode.value}
              onChange={(next) => (mode.value = next)}
              show={(option) => say.modes[option]}
            />
          )}
          {mode.value === "frame" && <FrameTools framing={framing} />}
          {mode.value === "mark" && <MarkTools marking={editor.marking} />}
          {mode.value === "assign" && <AssignTools {...editor} />}
          <UndoButtons {...tab} />
        </div>
        <Failure fault={editor.live.fault.value} />
        <Preview editor={editor} whole={mode.value === "frame" && framing.tool.value === "crop"} />
      </div>
      <div class="choices">
        <Contents editable={steps.editable} {...{ editor, stepped }} />
        <Steps editing={steps} figure={tab.work.value.view} />
      </div>
    </>
  );
}

function FrameTools({ framing }: { framing: Framing }) {
  const say = composeText.value;
  const tool = framing.tool.value;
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
        {framing.isSet.value && (
          <button type="button" onClick={framing.clear}>
            {say.clear[tool]}
          </button>
        )}
      </div>
    </>
  );
}

/** The figure as it will be, but for the crop, which only veils the rest while it is being chosen. */
function Preview({ editor, whole }: { editor: Editor; whole: boolean }) {
  const scene = editor.scene.value;
  if (!scene) return null;
  const [{ heading, caption, hide }, shown] = [scene.view, { scene, language: language.value }];
  return (
    <figure aria-busy={editor.live.analysis.busy.value}>
      {heading && <h3>{heading}</h3>}
      <WithBeside {...shown}>
        <EditorBoard {...shown} {...{ editor, whole }} />
      </WithBeside>
      {caption && <p>{caption}</p>}
      {!hide.includes("legend") && <Legend entries={legendOf(scene, language.value)} language={language.value} />}
    </figure>
  );
}
