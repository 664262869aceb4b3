import { boardMessages, type Language } from "../text/messages.ts";
import { playMessages } from "../text/play.ts";
import type { Editor } from "../tools/editor.ts";
import { orderTools } from "../tools/ordering.ts";
import { wordRefusal } from "../tools/refusal.ts";

/** A figure's way to give orders, with each person's matter and a line of help. */
export function OrderTools({
  editor: { play, ordering, scene },
  language,
  isExercise,
}: {
  editor: Editor;
  language: Language;
  isExercise: boolean;
}) {
  const say = playMessages[language];
  const { position, outcome } = play.frame.value;
  const [people, refusal, tool] = [play.people.value, wordRefusal(ordering, language), ordering.tool.value];
  const idle = play.thinking.value || outcome !== undefined;
  const matter = people.map((side) => {
    const left = scene.value?.turn?.left[side].matter ?? position.matter[side];
    return `${boardMessages[language].side[side]}: ${say.matterLeft(left, position.matter[side])}`;
  });
  const help = play.thinking.value ? say.thinking : !outcome && say.hint[tool];
  return (
    <>
      <fieldset class="tools" aria-label={say.tools}>
        {orderTools.map((each) => (
          <button key={each} type="button" aria-pressed={each === tool} onClick={() => ordering.setTool(each)}>
            {say.tool[each]}
          </button>
        ))}
      </fieldset>
      {!isExercise && (
        <div class="tools">
          <button type="button" aria-disabled={idle} onClick={() => play.suggest(people)}>
            {say.suggest}
          </button>
          <button type="button" class="primary" aria-disabled={idle} onClick={play.playTurn}>
            {say.playTurn}
          </button>
        </div>
      )}
      <p class="status" role="status">
        <b>{matter.join(" · ")}</b> {refusal ? <span class="note">{refusal}</span> : help}
      </p>
    </>
  );
}
