import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import { WithBar } from "../board/Bar.tsx";
import { frameOf } from "../board/geometry.ts";
import { distinct, Legend, legendOf } from "../board/Legend.tsx";
import { type Scene, sceneOf, type Target } from "../board/scene.ts";
import { defaultView, type View, withComposition } from "../board/view.ts";
import { Explanation } from "../embed/Explanation.tsx";
import type { Driver } from "../embed/Figure.tsx";
import { breakdownOf } from "../engine/fault.ts";
import { boardMessages, type Language, wordProblem } from "../text/messages.ts";
import type { Panel, Picture } from "./figure.ts";
import { palette } from "./palette.ts";
import type { Session } from "./session.ts";
import { lessonMessages } from "./words.ts";

export function sceneIn({ shows, layers = [], answers, scrap, spread }: Panel): Scene {
  const findings = "analysis" in shows ? shows : null;
  const position = "analysis" in shows ? shows.position : shows;
  const hidden: View["hidden"] = scrap ? ["stripes"] : ["scrap", "stripes"];
  const side = findings?.settings.side ?? "blue";
  const view = withComposition({ ...defaultView, layers, hidden, side }, { spread: String(spread ?? "") });
  return sceneOf({ position, view }, { findings, ...answers }, palette);
}

export const pictureOf = ({ figure, moment, set }: Session, language: Language): Picture =>
  figure.view({ ...moment.value, set, say: lessonMessages[language], text: boardMessages[language] });

/** Lets the style sheet keep tiles to one size, and put narrow boards side by side. */
function sizeOf(panel: Panel) {
  const { width, height } = frameOf(sceneIn(panel).position);
  return { "--across": `${width}px`, "--down": `${height}px` };
}

interface Props {
  session: Session;
  language: Language;
  /** Draws one board: live, or as a still. */
  Board: ComponentType<Driver>;
  /** Whether its controls only keep their place. */
  still?: boolean;
  /** Whether to leave them out. */
  bare?: boolean;
  /** Further actions, beside Reset. */
  children?: ComponentChildren;
}

/** A figure's boards, controls and words. A still has the same markup, so that coming alive moves nothing. */
export function FigureView({ session, language, Board, still, bare, children }: Props) {
  const [say, text] = [lessonMessages[language], boardMessages[language]];
  const { panels, controls, readout, table, key = [] } = pictureOf(session, language);
  const { figure, gestures } = session;
  const [fault, solved] = [session.fault.value, session.solved.value];
  const legend = distinct([...key, ...panels.flatMap((panel) => legendOf(sceneIn(panel), text))]);
  const target = useSignal<Target | null>(null);
  const explained = !still && panels.find((panel) => panel.explains);
  return (
    // A form keeps its radio buttons apart from another figure's.
    <form class="picture" aria-busy={session.busy.value} onSubmit={(event) => event.preventDefault()}>
      <div class="boards">
        {panels.map((panel, index) => (
          <div key={index} style={sizeOf(panel)}>
            {panel.title && <p class="board-title">{panel.title}</p>}
            <WithBar scene={sceneIn(panel)} text={text}>
              <Board
                {...{ gestures, language }}
                scene={sceneIn(panel)}
                under={panel.under}
                layers={panel.over}
                target={panel.explains ? target : undefined}
              />
            </WithBar>
          </div>
        ))}
      </div>
      {controls && !bare && (
        <div class="knobs" inert={still}>
          {controls}
        </div>
      )}
      <p class="readout" role={still ? undefined : "status"} data-solved={solved || undefined}>
        {solved && !bare && <b>{say.figure.solved} </b>}
        {fault ? (
          <span class="error">
            {(!breakdownOf(fault) && figure.refusal?.(say, fault.code)) || wordProblem(fault, text)}
          </span>
        ) : (
          readout
        )}
      </p>
      {table && <fieldset disabled={still}>{table}</fieldset>}
      <div class="key" data-explains={panels.some((panel) => panel.explains) || undefined}>
        <Legend entries={legend} text={text} />
        {explained && <Explanation scene={sceneIn(explained)} {...{ target, language }} />}
      </div>
      {!bare && (
        <div class="figure-actions" inert={still}>
          {children}
          <button type="button" class="plain" aria-disabled={!session.touched.value} onClick={session.reset}>
            {say.figure.reset}
          </button>
        </div>
      )}
    </form>
  );
}
