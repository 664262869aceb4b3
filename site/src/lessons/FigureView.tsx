import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { WithBeside } from "../board/Beside.tsx";
import { Drawing } from "../board/Drawing.tsx";
import { wholeFrame } from "../board/geometry.ts";
import { distinct, Legend, legendOf } from "../board/Legend.tsx";
import type { Scene, Target } from "../board/scene.ts";
import { PointedAt } from "../embed/PointedAt.tsx";
import { tryAgain } from "../engine/ask.ts";
import { boardMessages, type Language, wordProblem } from "../text/messages.ts";
import { EditorBoard } from "../tools/EditorBoard.tsx";
import type { Surroundings } from "./figure.ts";
import type { RunningFigure } from "./run.ts";
import { lessonMessages } from "./words.ts";

export const surroundingsOf = ({ figure, result, editor, set }: RunningFigure, language: Language): Surroundings =>
  figure.tells({
    ...result.value,
    editor,
    set,
    language,
    say: lessonMessages[language],
    text: boardMessages[language],
  });

/** Lets the style sheet keep tiles to one size, and put narrow boards side by side. */
function sizeOf({ position }: Scene) {
  const { width, height } = wholeFrame(position);
  return { "--across": `${width}px`, "--down": `${height}px` };
}

/** What a live board would draw, at the same size, with nothing to focus or press. */
function StillBoard({ scene, language }: { scene: Scene; language: Language }) {
  const { width, height } = wholeFrame(scene.position);
  return (
    <div class="board still" style={{ "--frame-width": width, "--frame-height": height }}>
      <Drawing scene={scene} label={boardMessages[language].board.label(scene.position)} />
    </div>
  );
}

interface Props {
  running: RunningFigure;
  language: Language;
  /** Whether its controls only keep their place. */
  still?: boolean;
  /** Whether to leave them out. */
  bare?: boolean;
  /** Further actions, beside Reset. */
  children?: ComponentChildren;
}

function Readout({ running, language, still, bare, readout, refusal }: Props & Surroundings) {
  const say = lessonMessages[language];
  const [fault, solved] = [running.fault.value, running.solved.value];
  const trouble = fault ? wordProblem(fault, boardMessages[language]) : refusal;
  return (
    <p class="readout" role={still ? undefined : "status"} data-solved={solved || undefined}>
      {solved && !bare && <b>{say.figure.solved} </b>}
      {trouble ? <span class="error">{trouble} </span> : readout}
      {fault && (
        <button type="button" onClick={tryAgain}>
          {say.page.retry}
        </button>
      )}
    </p>
  );
}

/** A figure's boards, controls and words. A still has the same markup, so that coming alive moves nothing. */
export function FigureView(props: Props) {
  const { running, language, still, bare, children } = props;
  const { figure, editor } = running;
  const around = surroundingsOf(running, language);
  const { titles, controls, table } = around;
  const scenes = running.scenes.value;
  const legend = distinct(running.settledScenes.value.flatMap((scene) => legendOf(scene, language)));
  // A route is pointed at by its index, which means another route on another board.
  const otherTarget = useSignal<Target | null>(null);
  return (
    // A form keeps its radio buttons apart from another figure's.
    <form class="picture" aria-busy={running.busy.value} onSubmit={(event) => event.preventDefault()}>
      <div class="boards">
        {scenes.map((scene, index) => (
          <div key={index} style={sizeOf(scene)}>
            {titles && <p class="board-title">{titles[index]}</p>}
            <WithBeside {...{ scene, language }}>
              {still ? (
                <StillBoard {...{ scene, language }} />
              ) : (
                <EditorBoard {...{ editor, scene, language }} target={index === 0 ? editor.target : otherTarget} />
              )}
            </WithBeside>
          </div>
        ))}
      </div>
      {controls && !bare && (
        <div class="knobs" inert={still}>
          {controls}
        </div>
      )}
      <Readout {...props} {...around} />
      {table && <fieldset disabled={still}>{table}</fieldset>}
      <div class="key" data-explains={figure.explains}>
        <Legend entries={legend} language={language} />
        {figure.explains && !still && scenes[0] && (
          <PointedAt scene={scenes[0]} target={editor.target} language={language} />
        )}
      </div>
      {!bare && (
        <div class="figure-actions" inert={still}>
          {children}
          <button type="button" class="plain" aria-disabled={!running.touched.value} onClick={running.reset}>
            {lessonMessages[language].figure.reset}
          </button>
        </div>
      )}
    </form>
  );
}
