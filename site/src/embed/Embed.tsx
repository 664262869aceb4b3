import { useMemo, useRef, useState } from "preact/hooks";
import { WithBeside } from "../board/Beside.tsx";
import { Legend, legendOf, subjectLayers } from "../board/Legend.tsx";
import { dark, light } from "../board/palette.ts";
import { tryAgain } from "../engine/ask.ts";
import { breakdownOf } from "../engine/fault.ts";
import type { Language } from "../text/messages.ts";
import { playMessages } from "../text/play.ts";
import { EditorBoard } from "../tools/EditorBoard.tsx";
import { stepsOf, viewAt } from "../view/steps.ts";
import { Captions } from "./Captions.tsx";
import { Bars, ModeTools } from "./Controls.tsx";
import type { FigureOptions } from "./options.ts";
import { PointedAt } from "./PointedAt.tsx";
import { guessFrame, guessLegend } from "./shape.ts";
import type { FigureState } from "./state.ts";
import { useEnlarging } from "./use-enlarging.ts";
import { Workbench } from "./Workbench.tsx";
import { embedMessages, wordEmbedProblem } from "./words.ts";

interface Props {
  options: FigureOptions;
  /** Null until the figure has come near the window. */
  state: FigureState | null;
  language: Language;
  isDark: boolean;
  hasFallback: boolean;
  /** Whether the element holds anything. After a failure, board text is better than nothing. */
  hasContent: boolean;
}

/** The keys that each kind of control acts on. A host, such as a slide deck, must not act on them too. */
const usedKeys: Readonly<Record<string, RegExp>> = {
  ".board": /^(Arrow|Home|End|Enter| )/,
  input: /^(Arrow|Home|End|Page)/,
  button: /^(Enter| )/,
  a: /^Enter/,
};

function keepKey(event: KeyboardEvent): void {
  const { target, key } = event;
  const used = Object.entries(usedKeys).some(
    ([user, keys]) => target instanceof Element && target.matches(user) && keys.test(key),
  );
  if (used) event.stopPropagation();
}

/** A whole figure. Its height follows from its width and options alone, so nothing that loads can move the page. */
export function Embed({ options, state, language, isDark, hasFallback, hasContent }: Props) {
  const palette = isDark ? dark : light;
  const say = embedMessages[language];
  const [editor, fault] = [state?.editor, state?.fault.value];
  // After a breakdown in mid-edit the reader's board stays. Before any edit, the author's picture is the better one.
  const scene = editor?.scene.value?.findings || state?.touched.value ? editor?.scene.value : null;
  const steps = useMemo(() => stepsOf(options.view).map((step) => viewAt(options.view, step)), [options]);
  const [views, shown] = [steps.length > 0 ? steps : [options.view], state?.shownStep.value ?? 0];
  const frame = useMemo(() => guessFrame(options.source, views[0]), [options]);
  const entries = useMemo(() => Math.max(...views.map((view) => guessLegend(view, options.hasTurns))), [options]);
  const captions = <Captions class="said" texts={views.map(({ caption }) => caption)} shown={shown} />;
  const notes = state?.warnings.value ?? options.ignored;
  const outcome = scene && options.hasTurns && editor?.play.frame.value.outcome;
  const failure = fault && (
    <p class="note" role="alert">
      {!scene && <b>{say.failed} </b>}
      {wordEmbedProblem(fault, language)}{" "}
      {(breakdownOf(fault) || fault.code === "noFile") && (
        <button type="button" class="link" onClick={tryAgain}>
          {say.retry}
        </button>
      )}
    </p>
  );

  const card = useRef<HTMLDivElement>(null);
  /** Null leaves it to the figure's width. */
  const [legendOpen, setLegendOpen] = useState<boolean | null>(null);
  const { enlarged, toggleEnlarged } = useEnlarging(card);
  const extras = {
    ...{ enlarged, toggleEnlarged },
    toggleLegend: entries > 0 ? () => setLegendOpen(!card.current?.querySelector(".legend")?.clientHeight) : undefined,
  };

  function keyDown(event: KeyboardEvent): void {
    keepKey(event);
    if (event.key !== "Escape" || !scene?.view.tile) return;
    event.stopPropagation();
    editor?.select(null);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears keys that bubble up from its controls
    <div
      ref={card}
      class="embed"
      data-legend={legendOpen === null ? "usual" : legendOpen ? "open" : "folded"}
      lang={language}
      data-theme={isDark ? "dark" : "light"}
      data-status={fault ? "failed" : state?.current.value ? "current" : "waiting"}
      data-tool={editor?.drawing.brush.value.tool}
      style={{ "--width": frame.width, "--height": frame.height, "--entries": entries }}
      onKeyDown={keyDown}
      onKeyUp={keepKey}
    >
      <Captions class="title" texts={views.map(({ heading }) => heading)} shown={shown} />
      <div class="stage">
        {state && scene ? (
          <WithBeside {...{ scene, language }}>
            <EditorBoard editor={state.editor} {...{ scene, language }} />
          </WithBeside>
        ) : (
          <div class="fallback">{hasFallback || (fault && hasContent) ? <slot /> : failure || say.loading}</div>
        )}
      </div>
      <ModeTools
        {...{ options, language, palette }}
        isExercise={views.some(({ goal }) => goal)}
        state={scene ? state : null}
      />
      {captions}
      <Workbench {...{ options, language }} view={views[shown] ?? options.view} state={scene ? state : null} />
      <div class="words" data-bare={entries === 0 || undefined}>
        {(scene || hasContent) && failure}
        {notes.map((note) => (
          <p key={JSON.stringify(note)} class="note">
            {wordEmbedProblem(note, language)}
          </p>
        ))}
        <p class="outcome" role="status">
          {outcome && playMessages[language].outcome(outcome)}
        </p>
        <div class="key">
          {scene && !scene.view.hide.includes("legend") && (
            <Legend
              entries={legendOf({ ...scene, layers: subjectLayers(scene.layers) }, language)}
              language={language}
            />
          )}
          {editor && scene && <PointedAt {...{ scene, language }} target={editor.target} />}
        </div>
      </div>
      <Bars {...{ options, language }} {...extras} steps={steps.length} state={scene ? state : null} />
    </div>
  );
}
