import { useComputed } from "@preact/signals";
import { isGame } from "../../game/study.ts";
import type { Editor } from "../../tools/editor.ts";
import { Choice } from "../../ui/Choice.tsx";
import { IconButton } from "../../ui/Glyph.tsx";
import { text } from "../../ui/preferences.ts";
import { isByHand } from "../../view/assignment.ts";
import type { Tab } from "../../work/tab.ts";
import { modes } from "../../work/work.ts";
import { AssignTools } from "../assign/AssignTools.tsx";
import { inMode } from "../match/match.ts";
import { studyText } from "../words.ts";
import { DrawTools } from "./DrawTools.tsx";
import { MarkTools } from "./MarkTools.tsx";
import { PlayTools } from "./PlayTools.tsx";
import "./toolbar.css";

/** The modes, undo and redo, and the mode's own tools, hint and options. */
export function Toolbar({ tab, editor }: { tab: Tab; editor: Editor }) {
  const mode = useComputed(() => tab.work.value.mode).value;
  const byHand = useComputed(() => isByHand(tab.work.value.view)).value;
  const hasGame = useComputed(() => isGame(tab.work.value.study)).value;
  const needless = { assign: !byHand, review: !hasGame, draw: false, play: false, mark: false };
  const seed = useComputed(() => (tab.shown.value?.version.value.edited ? undefined : tab.work.value.seed)).value;
  return (
    <div class="toolbar" data-rows={mode === "review" || mode === "play" ? 1 : 2} inert={!tab.shown.value}>
      <Choice
        label={studyText.value.mode}
        class="modes"
        options={modes.filter((name) => name === mode || !needless[name])}
        value={mode}
        onChange={(next) => tab.change((work) => inMode(work, next))}
        show={(option) => studyText.value.modes[option]}
      />
      {mode === "review" && <p class="hint">{studyText.value.orders.recorded}</p>}
      {mode === "draw" && <DrawTools drawing={editor.drawing} seed={seed} />}
      {mode === "play" && <PlayTools play={editor.play} ordering={editor.ordering} />}
      {mode === "mark" && <MarkTools marking={editor.marking} />}
      {mode === "assign" && <AssignTools {...editor} />}
      <UndoButtons {...tab} />
    </div>
  );
}

export function UndoButtons({ canUndo, canRedo, undo, redo }: Pick<Tab, "canUndo" | "canRedo" | "undo" | "redo">) {
  const say = text.value.tools;
  return (
    <div class="history">
      <IconButton glyph="undo" label={say.undo} idle={!canUndo.value} onClick={undo} />
      <IconButton glyph="redo" label={say.redo} idle={!canRedo.value} onClick={redo} />
    </div>
  );
}
