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
import type { RunningExercise } from "./exercise.ts";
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

function verdictOf({ revealed, solved, answerOrders }: RunningExercise, language: Language): string | false {
  const say = exerciseWords[language];
  if (!revealed.value) return solved.value && say.solved;
  const orders = answerOrders.value.map((order) => boardMessages[language].orders.order(order));
  return orders.length > 0 ? say.answerIs(orders.join("; ")) : say.answerShown;
}

/** The hint, then the answer, then another try. It is one button, so that it keeps the focus. */
function Help({ view: { hint, answer }, state, language }: Props) {
  const [say, exercise] = [exerciseWords[language], state?.exercise];
  const button = (label: string, onClick?: () => void) => (
    <button type="button" onClick={onClick}>
      {label}
    </button>
  );
  if (exercise?.revealed.value) return button(say.again, exercise.again);
  if (hint && !exercise?.hinted.value) return button(say.hint, exercise?.showHint);
  return answer ? button(say.answer, exercise?.reveal) : null;
}

function Task(props: Props) {
  const { options, state, language } = props;
  const { goal, hint, side } = props.view;
  const [say, exercise] = [exerciseWords[language], state?.exercise];
  const [appraisal, verdict] = [exercise?.appraisal.value, exercise && verdictOf(exercise, language)];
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
        {options.mode === "play" && !exercise?.revealed.value && (
          <button
            type="button"
            class={exercise?.solved.value ? undefined : "primary"}
            onClick={exercise?.handedIn.value ? exercise.again : exercise?.check}
          >
            {exercise?.handedIn.value ? say.again : say.check}
          </button>
        )}
        <Help {...props} />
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
