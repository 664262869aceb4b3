import { useMemo } from "preact/hooks";
import { WithBar } from "../board/Bar.tsx";
import { Board } from "../board/Board.tsx";
import { Legend, legendOf } from "../board/Legend.tsx";
import { dark, light } from "../board/palette.ts";
import { tryAgain } from "../engine/ask.ts";
import { breakdownOf } from "../engine/fault.ts";
import { boardMessages, type Language } from "../text/messages.ts";
import { playMessages } from "../text/play.ts";
import { PlayLayer } from "../tools/PlayLayer.tsx";
import { Bars } from "./Controls.tsx";
import { Explanation } from "./Explanation.tsx";
import type { Options } from "./options.ts";
import { guessFrame, guessLegend } from "./shape.ts";
import type { FigureState } from "./state.ts";
import { embedMessages, wordEmbedProblem } from "./words.ts";

interface Props {
  options: Options;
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
  const [text, say] = [boardMessages[language], embedMessages[language]];
  const [editor, fault] = [state?.editor, state?.fault.value];
  // After a breakdown in mid-edit the reader's board stays. Before any edit, the author's picture is the better one.
  const scene = editor?.scene.value?.findings || state?.touched.value ? editor?.scene.value : null;
  const frame = useMemo(() => guessFrame(options.source), [options]);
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

  function keyDown(event: KeyboardEvent): void {
    keepKey(event);
    if (event.key !== "Escape" || !scene?.view.selected) return;
    event.stopPropagation();
    editor?.select(null);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears keys that bubble up from its controls
    <div
      class="embed"
      lang={language}
      data-theme={isDark ? "dark" : "light"}
      data-status={fault ? "failed" : state?.current.value ? "current" : "waiting"}
      data-tool={editor?.drawing.brush.value.tool}
      style={{ "--width": frame.width, "--height": frame.height, "--entries": guessLegend(options) }}
      onKeyDown={keyDown}
      onKeyUp={keepKey}
    >
      <div class="stage">
        {state && scene ? (
          <WithBar {...{ scene, text }}>
            <Board scene={scene} gestures={state.gestures.value} target={state.editor.target} text={text}>
              <PlayLayer {...state.editor} palette={palette} />
            </Board>
          </WithBar>
        ) : (
          <div class="fallback">{hasFallback || (fault && hasContent) ? <slot /> : failure || say.loading}</div>
        )}
      </div>
      <div class="words">
        {(scene || hasContent) && failure}
        {notes.map((note) => (
          <p key={JSON.stringify(note)} class="note">
            {wordEmbedProblem(note, language)}
          </p>
        ))}
        <p class="outcome" role="status">
          {outcome && playMessages[language].outcome(outcome)}
        </p>
        {editor && scene && (
          <div class="key">
            <Legend entries={legendOf(scene, text)} text={text} />
            <Explanation {...{ scene, language }} target={editor.target} />
          </div>
        )}
      </div>
      <Bars {...{ options, language, palette }} state={scene ? state : null} />
    </div>
  );
}
