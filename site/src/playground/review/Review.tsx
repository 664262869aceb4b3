import { useComputed } from "@preact/signals";
import type { Core } from "../../engine/core.ts";
import { isGame } from "../../game/study.ts";
import { judgementIn } from "../../layers/evaluation.ts";
import type { Editor } from "../../tools/editor.ts";
import { Failure, Fold } from "../../ui/controls.tsx";
import { text } from "../../ui/preferences.ts";
import { Tick } from "../../ui/Tick.tsx";
import type { Editable } from "../../work/work.ts";
import { isMatch } from "../match/match.ts";
import { ViewFrom } from "../panels/ViewFrom.tsx";
import { studyText } from "../words.ts";
import { Blunders } from "./Blunders.tsx";
import { Candidates } from "./Candidates.tsx";
import type { Judge } from "./judge.ts";
import { LineReview } from "./LineReview.tsx";
import { ThisTurn } from "./ThisTurn.tsx";
import "./review.css";

export interface ReviewProps {
  tab: Editable;
  editor: Editor;
  judge: Judge;
}

export const JudgeSwitch = ({ judge }: Pick<ReviewProps, "judge">) => (
  <Tick checked={judge.on.value} onChange={judge.switchTo}>
    {studyText.value.review.switch}
  </Tick>
);

function Outlook({ editor: { scene } }: ReviewProps) {
  const outlook = useComputed(() => {
    const judgement = scene.value && judgementIn(scene.value);
    return judgement && text.value.judge.outlook(judgement);
  });
  return <p class="outlook">{outlook}</p>;
}

/** All that the bot thinks of the game, of the turn on show and of its position. */
export function Review({ core, ...props }: ReviewProps & { core: Core }) {
  const [{ tab, editor, judge }, say] = [props, studyText.value.review];
  const isOver = useComputed(() => editor.play.frame.value.outcome !== undefined).value;
  const best = say.best(editor.view.value.side);
  if (!judge.on.value) {
    return (
      <div>
        <JudgeSwitch judge={judge} />
        <p class="facts">{say.off}</p>
      </div>
    );
  }
  const isHeadlined = editor.mode.value === "play" && isGame(tab.work.value.study) && !isMatch(tab.work.value);
  const inReview = editor.mode.value === "review";
  return (
    <>
      {!judge.trying.value && <LineReview {...props} />}
      {!isOver && <ThisTurn {...props} />}
      {!isOver && !judge.trying.value && (
        <section class="standing-now">
          {!isHeadlined && <Outlook {...props} />}
          {inReview ? (
            <Fold title={best}>{() => <Candidates {...props} />}</Fold>
          ) : (
            <>
              <h2>{best}</h2>
              <Candidates {...props} />
            </>
          )}
        </section>
      )}
      {inReview && <Blunders {...{ core, tab, judge }} />}
      {!judge.trying.value && <ViewFrom {...{ tab, editor }} />}
      <Failure fault={judge.preview.fault.value} />
    </>
  );
}
