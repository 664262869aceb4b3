import { useComputed } from "@preact/signals";
import { evaluationQuestion, judgementIn } from "../../layers/evaluation.ts";
import { percent, signed } from "../../text/format.ts";
import { text } from "../../ui/preferences.ts";
import { playText, studyText } from "../words.ts";
import { LineButton, playAdvised } from "./LineButton.tsx";
import type { ReviewProps } from "./Review.tsx";
import { useSettled } from "./use-settled.ts";

/** The best turns of the side in view, each named by what sets it apart. */
export function Candidates({ tab, editor, judge }: ReviewProps) {
  const say = studyText.value.review;
  const asking = editor.live.asking(evaluationQuestion);
  const evaluation = useSettled(judge, () => asking.newest.value);
  const judgement = useComputed(() => editor.scene.value && judgementIn(editor.scene.value)).value;
  if (!evaluation || !judgement) return <p class="facts">{playText.value.thinking}</p>;
  const { position, side, candidates } = evaluation;
  return (
    <ol class="candidates" aria-label={say.best(side)} aria-busy={position !== editor.play.frame.value.position}>
      {candidates.map(({ commands, apart, ...own }, index) => {
        // The best turn's value is the position's, and no other's is more.
        const chance = Math.min(judgement.winChance, index === 0 ? 1 : own.winChance);
        const margin = judgement.margin + own.margin - evaluation.margin;
        return (
          <li key={index}>
            <LineButton judge={judge} turn={{ position, side, commands }} class="plain grow">
              <span>{text.value.judge.trait(apart)}</span>
              <span class="facts">
                {percent(chance)} · {signed(margin, 0)}
              </span>
            </LineButton>
            <button
              type="button"
              class="small"
              aria-label={say.playNth(index + 1)}
              onClick={() => playAdvised(tab, editor, judge, { position, side, commands })}
            >
              {say.play}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
