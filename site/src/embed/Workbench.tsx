import { gistOf } from "../board/explain.ts";
import { isOn } from "../board/layer.ts";
import type { Scene } from "../board/scene.ts";
import { exerciseWords, wordAppraisal, wordGoal } from "../exercise/words.ts";
import { allLayers } from "../layers/all.ts";
import { withLayer } from "../layers/switches.ts";
import { boardMessages, type Language } from "../text/messages.ts";
import { Tick } from "../ui/Tick.tsx";
import { switched, techniques, type View } from "../view/view.ts";
import { inView } from "../work/work.ts";
import type { FigureOptions } from "./options.ts";
import type { FigureState } from "./state.ts";

// What a reader works a figure with. Each part has its room before the figure starts.

interface Props {
  options: FigureOptions;
  /** The author's, of the step on show. */
  view: View;
  state: FigureState | null;
  language: Language;
}

function Switches({ view: asked, state, language }: Props) {
  const view = state?.editor.view.value ?? asked;
  const set = (next: View) => state?.change(inView(next));
  return (
    <div class="switches" inert={!state}>
      {asked.switches.map((name) => {
        const technique = techniques.find((each) => each === name);
        const layer = allLayers.find((each) => each.name === name);
        if (technique) {
          const turn = (on: boolean) => set({ ...view, use: switched(techniques, view.use, technique, on) });
          return (
            <Tick key={name} checked={view.use.includes(technique)} onChange={turn}>
              {boardMessages[language].techniqueName[technique]}
            </Tick>
          );
        }
        return (
          layer && (
            <Tick key={name} checked={isOn(layer, view)} onChange={(on) => set(withLayer(view, layer, on))}>
              {layer.words?.[language].name}
            </Tick>
          )
        );
      })}
    </div>
  );
}

/** What the assignment achieves and why not more, or what has just happened while it is stepped through. */
function resultIn(scene: Scene, language: Language): string | null {
  const { findings, view } = scene;
  if (view.served) return gistOf(scene, language).title;
  return findings && wordAppraisal({ met: false, progress: { kind: "secure", findings } }, view.side, language);
}

function Result({ state, language }: Props) {
  const scene = state?.editor.scene.value;
  return (
    <p class="result" role="status">
      {scene && resultIn(scene, language)}
    </p>
  );
}

function Task({ options, view: { goal, hint, answer, side }, state, language }: Props) {
  const [say, exercise] = [exerciseWords[language], state?.exercise];
  const appraisal = exercise?.appraisal.value;
  const verdict = exercise?.revealed.value ? say.answerShown : exercise?.solved.value && say.solved;
  // The hint comes first, and then the answer.
  const offersHint = hint !== "" && !exercise?.hinted.value;
  return (
    <section class="exercise" aria-label={say.title} data-solved={exercise?.solved.value || undefined}>
      <p class="goal">
        <b>{goal && wordGoal(goal, options.mode, side, language)}</b> {exercise?.hinted.value && hint}
      </p>
      <p class="result" role="status">
        {verdict && <b>{verdict} </b>}
        {exercise?.checking.value ? say.checking : appraisal && wordAppraisal(appraisal, side, language)}
      </p>
      <div class="bar" inert={!exercise}>
        {options.mode === "play" && (
          <button
            type="button"
            class={exercise?.solved.value ? undefined : "primary"}
            onClick={exercise?.handedIn.value ? exercise.again : exercise?.check}
          >
            {exercise?.handedIn.value ? say.again : say.check}
          </button>
        )}
        {offersHint && (
          <button type="button" onClick={exercise?.showHint}>
            {say.hint}
          </button>
        )}
        {!offersHint && answer && (
          <button type="button" onClick={exercise?.reveal}>
            {say.answer}
          </button>
        )}
      </div>
    </section>
  );
}

export function Workbench(props: Props) {
  const [{ mode }, { goal, switches, served }] = [props.options, props.view];
  const assigns =
    served !== null || mode === "edit" || mode === "assign" || techniques.some((name) => switches.includes(name));
  return (
    <>
      {switches.length > 0 && <Switches {...props} />}
      {goal ? <Task {...props} /> : assigns && <Result {...props} />}
    </>
  );
}
