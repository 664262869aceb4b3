import { useMemo } from "preact/hooks";
import { WithBar } from "../board/Bar.tsx";
import { Board } from "../board/Board.tsx";
import { Legend, legendOf } from "../board/Legend.tsx";
import { dark, light } from "../board/palette.ts";
import { slidesOf } from "../board/slides.ts";
import { tryAgain } from "../engine/ask.ts";
import { breakdownOf } from "../engine/fault.ts";
import { boardMessages, type Language } from "../text/messages.ts";
import { playMessages } from "../text/play.ts";
import { PlayLayer } from "../tools/PlayLayer.tsx";
import { Captions } from "./Captions.tsx";
import { Bars } from "./Controls.tsx";
import { Explanation } from "./Explanation.tsx";
import { type Options, optionsAt } from "./options.ts";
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
  const steps = useMemo(() => slidesOf(options.view).map((slide) => optionsAt(options, slide)), [options]);
  const [all, shown] = [steps.length > 0 ? steps : [options], state?.slide.value ?? 0];
  const frame = useMemo(() => guessFrame(options.source, all[0]?.view), [options]);
  const entries = Math.max(...all.map(guessLegend));
  const captions = <Captions class="said" texts={all.map(({ view }) => view.composition.caption)} shown={shown} />;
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
      style={{ "--width": frame.width, "--height": frame.height, "--entries": entries }}
      onKeyDown={keyDown}
      onKeyUp={keepKey}
    >
      <Captions class="title" texts={all.map(({ view }) => view.composition.heading)} shown={shown} />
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
      {entries > 0 && captions}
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
          {entries === 0 && captions}
          {scene && !scene.view.hidden.includes("legend") && <Legend entries={legendOf(scene, text)} text={text} />}
          {editor && scene && <Explanation {...{ scene, language }} target={editor.target} />}
        </div>
      </div>
      <Bars {...{ options, language, palette }} steps={steps.length} state={scene ? state : null} />
    </div>
  );
}
