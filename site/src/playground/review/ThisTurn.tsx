import type { Verdict } from "../../engine/bridge.ts";
import { isBot } from "../../game/study.ts";
import { evaluationQuestion } from "../../layers/evaluation.ts";
import { Glyph } from "../../ui/Glyph.tsx";
import { text } from "../../ui/preferences.ts";
import { playText, studyText } from "../words.ts";
import { LineButton, playAdvised } from "./LineButton.tsx";
import type { ReviewProps } from "./Review.tsx";
import { useSettled } from "./use-settled.ts";

function Reasons({ verdict: { why, sameAs } }: { verdict: Verdict }) {
  const { sentences, mistake } = text.value.judge;
  return (
    <ul class="reasons facts">
      {why.map((each, index) => (
        <li key={index}>{sentences([mistake(each)])}</li>
      ))}
      {sameAs !== undefined && <li>{studyText.value.review.sameAs(sameAs)}</li>}
    </ul>
  );
}

/** The verdict on the orders that the side in view has on the turn on show, and the two lines that show it. */
export function ThisTurn({ tab, editor, judge }: ReviewProps) {
  const [say, { sentences, verdict: wordVerdict }] = [studyText.value.review, text.value.judge];
  const { answer, busy } = editor.live.asking(evaluationQuestion);
  const evaluation = useSettled(judge, () => answer.value);
  const [side, { position }] = [editor.view.value.side, editor.play.frame.value];
  const commands = editor.play.commands.value[side];
  const verdict =
    evaluation?.position === position && evaluation.commands === commands ? evaluation.verdict : undefined;

  if (judge.trying.value) {
    const known = judge.checked.value && !busy.value ? verdict : undefined;
    return (
      <section class="this-turn">
        <p role="status">
          {known && !known.grade && <b>{say.found} </b>}
          {known
            ? sentences([wordVerdict(side, known)])
            : judge.checked.value && commands
              ? playText.value.thinking
              : say.findBetter(side)}
        </p>
        {known?.grade && <Reasons verdict={known} />}
        <div class="buttons">
          <button type="button" class="small primary" aria-disabled={!commands} onClick={judge.check}>
            {say.check}
          </button>
          <button type="button" class="small" onClick={judge.reveal}>
            {say.reveal}
          </button>
        </div>
      </section>
    );
  }

  if (!commands || editor.play.running.value) return null;
  if (!verdict) return <p class="this-turn facts">{playText.value.thinking}</p>;
  const better = { position, side, commands: verdict.better };
  const isFaulted = verdict.grade !== "" || verdict.sameAs !== undefined || verdict.cost >= 0.5;
  return (
    <section class="this-turn" aria-label={say.turn(position.turn)} aria-busy={!verdict.checked && busy.value}>
      <h2>{sentences([wordVerdict(side, verdict)])}</h2>
      {isFaulted && <Reasons verdict={verdict} />}
      <div class="buttons" title={say.aboutLines}>
        <LineButton judge={judge} turn={{ position, side, commands }} class="small">
          <Glyph name="run" /> {say.asPlayed}
        </LineButton>
        {isFaulted && (
          <LineButton judge={judge} turn={better} class="small">
            <Glyph name="run" /> {say.better}
          </LineButton>
        )}
      </div>
      {isFaulted && !isBot(editor.play.study.value.players[side]) && (
        <div class="buttons">
          <button type="button" class="small" onClick={() => judge.tryAgain(side)}>
            {say.tryAgain}
          </button>
          <button type="button" class="small" onClick={() => playAdvised(tab, editor, judge, better)}>
            {say.playBetter}
          </button>
        </div>
      )}
    </section>
  );
}
