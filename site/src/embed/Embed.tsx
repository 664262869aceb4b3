import { useMemo } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { Legend } from "../board/Legend.tsx";
import { dark, light, type Palette } from "../board/palette.ts";
import type { Scene } from "../board/scene.ts";
import { breakdownOf } from "../engine/fault.ts";
import { boardMessages, type Language } from "../text/messages.ts";
import { Bars } from "./Bar.tsx";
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

function useScene(state: FigureState | null, palette: Palette): Scene | null {
  const [position, findings = null, view, plan] = [
    state?.position.value,
    state?.findings.value,
    state?.view.value,
    state?.plan.value,
  ];
  // After a breakdown in mid-edit the reader's board stays. Before any edit, the author's picture is the better one.
  const worthShowing = findings !== null || state?.touched.value;
  return useMemo(
    () => (position && view && worthShowing ? { position, findings, view, plan, palette } : null),
    [position, findings, view, plan, palette, worthShowing],
  );
}

/** A whole figure. Its height follows from its width and options alone, so nothing that loads can move the page. */
export function Embed({ options, state, language, isDark, hasFallback, hasContent }: Props) {
  const palette = isDark ? dark : light;
  const [text, say] = [boardMessages[language], embedMessages[language]];
  const scene = useScene(state, palette);
  const fault = state?.fault.value;
  const playing = state?.edited.value ? null : state?.playing.value;
  const frame = useMemo(() => guessFrame(options.source), [options]);
  const notes = state?.warnings.value ?? options.ignored;
  const outcome = scene && playing?.outcome(language);
  const failure = fault && (
    <p class="note" role="alert">
      {!scene && <b>{say.failed} </b>}
      {wordEmbedProblem(fault, language)}{" "}
      {(breakdownOf(fault) || fault.code === "noFile") && (
        <button type="button" class="link" onClick={state?.retry}>
          {say.retry}
        </button>
      )}
    </p>
  );

  const deselect = (event: KeyboardEvent) => event.key === "Escape" && scene?.view.selected && state?.select(null);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears keys that bubble up from its controls
    <div
      class="embed"
      lang={language}
      data-theme={isDark ? "dark" : "light"}
      data-status={fault ? "failed" : state?.current.value ? "current" : "waiting"}
      data-tool={state?.brush.value.tool}
      style={{ "--width": frame.width, "--height": frame.height, "--entries": guessLegend(options) }}
      onKeyDown={deselect}
    >
      <div class="stage">
        {state && scene ? (
          <Board scene={scene} gestures={state.gestures.value} target={state.target} text={text}>
            {playing?.layer(palette)}
          </Board>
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
          {outcome}
        </p>
        {scene && <Legend scene={scene} text={text} extra={playing?.legend(palette, language)} />}
        {state && scene && <Explanation {...{ scene, language }} target={state.target} />}
      </div>
      <Bars {...{ options, language, palette }} state={scene && state} />
    </div>
  );
}
