import { type ReadonlySignal, useComputed } from "@preact/signals";
import { answerTo } from "../../board/scene.ts";
import type { Findings } from "../../engine/analysis.ts";
import type { BySide } from "../../game/game.ts";
import { sides } from "../../game/position.ts";
import { evaluationQuestion } from "../../layers/evaluation.ts";
import { stories, storyOf, withStory } from "../../layers/stories.ts";
import type { Editor } from "../../tools/editor.ts";
import { Choice } from "../../ui/Choice.tsx";
import { SideChoice } from "../../ui/controls.tsx";
import { text } from "../../ui/preferences.ts";
import { type Editable, inView } from "../../work/work.ts";
import { assignText } from "../assign/words.ts";
import { compact } from "../layout.ts";
import { playText } from "../words.ts";
import { landOf } from "./phase.ts";
import { verdictOn } from "./verdict.ts";
import "./headline.css";

interface Props {
  tab: Editable;
  editor: Editor;
}

export function Headline({ tab, editor, hasTurns }: Props & { hasTurns: ReadonlySignal<boolean> }) {
  return (
    <section class="headline" aria-label={text.value.summary.title}>
      <Verdict {...editor} />
      {!compact.value && <ViewFrom {...{ tab, editor }} />}
      {hasTurns.value && <Stories {...{ tab, editor }} />}
    </section>
  );
}

/** While routes are given by hand, what matters is how they compare with the solver's. */
function besideSolver({ analysis: { rival, summary }, settings }: Findings): [string, string] | null {
  if (!rival || summary.toSecure === 0) return null;
  const headline = text.value.summary.secures(settings.side, summary.secured, summary.toSecure);
  return [headline, assignText.value.rival(rival.summary.secured)];
}

function Verdict({ scene, play }: Editor) {
  const say = text.value.summary;
  const findings = useComputed(() => scene.value?.findings).value;
  const evaluation = useComputed(() => scene.value && answerTo(evaluationQuestion, scene.value)).value;
  const outcome = useComputed(() => play.frame.value.outcome).value;
  const stale = useComputed(() => scene.value?.stale || undefined);
  const [headline, detail] = outcome
    ? [playText.value.result(outcome), playText.value.ending[outcome.ending]]
    : findings
      ? (besideSolver(findings) ?? verdictOn(findings, evaluation, say))
      : [say.waiting, ""];
  const land = outcome && outcome.ending !== "forfeit" ? outcome.scores : findings && landOf(findings);
  return (
    <div class="verdict" data-stale={stale}>
      <h2>{headline}</h2>
      <p class="facts">{detail}</p>
      {land && <Split land={land} />}
    </div>
  );
}

function Split({ land }: { land: BySide<number> }) {
  const total = land.blue + land.red;
  return (
    <p
      class="split"
      title={text.value.summary.land}
      style={{ "--share": `${total ? (100 * land.blue) / total : 50}%` }}
    >
      <span class="unseen">{text.value.summary.land}</span>
      {sides.map((side) => (
        <b key={side} class={side}>
          <span class="unseen">{text.value.side[side]}</span> {land[side]}
        </b>
      ))}
    </p>
  );
}

export function ViewFrom({ tab, editor }: Props) {
  const label = text.value.summary.viewFrom;
  return (
    <div class="row facts">
      <span aria-hidden="true">{label}</span>
      <SideChoice label={label} value={editor.view.value.side} onChange={(side) => tab.change(inView({ side }))} />
    </div>
  );
}

function Stories({ tab, editor: { view, play } }: Props) {
  const say = text.value.summary;
  const story = useComputed(() => storyOf(view.value, Object.values(play.commands.value).some(Boolean))).value;
  return (
    <Choice
      label={say.story}
      class="stories"
      options={stories}
      value={story}
      onChange={(next) => tab.change((work) => inView(withStory(work.view, next))(work))}
      show={(option) => say.stories[option]}
    />
  );
}
