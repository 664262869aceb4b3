import type { MarkedTurn } from "../../play/review.ts";
import { Fold } from "../../ui/controls.tsx";
import { text } from "../../ui/preferences.ts";
import { studyText } from "../words.ts";
import type { ReviewProps } from "./Review.tsx";

export const gradeSigns = { "": "!", inaccuracy: "?!", mistake: "?", blunder: "??" } as const;

/** So many marked turns are listed, and the rest folded. */
const mostListed = 4;

function Turns({ editor: { play, view }, judge, turns }: ReviewProps & { turns: readonly MarkedTurn[] }) {
  const [say, { fall, grades }] = [studyText.value.review, text.value.judge];
  function show(turn: MarkedTurn): void {
    play.pause();
    judge.show(turn);
  }
  return (
    <ul class="marked">
      {turns.map((marked) => {
        const { index, turn, side, verdict, decisive } = marked;
        const grade = verdict.grade && grades[verdict.grade];
        return (
          <li key={side + index}>
            <button
              type="button"
              class="plain"
              data-grade={verdict.grade}
              aria-current={index === play.index.value && side === view.value.side}
              onClick={() => show(marked)}
            >
              <span class={`sign ${side}`} aria-hidden="true">
                {gradeSigns[verdict.grade]}
              </span>
              <span>
                <b>{say.turn(turn)}</b> <b class={side}>{text.value.side[side]}</b>{" "}
                <span class="grade">{decisive ? say.decisive : grade}</span>{" "}
                <small class="facts">{verdict.grade ? fall(verdict) : say.slid}</small>
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/** How far the review of the line on show has got, and the turns that it has marked. */
export function LineReview(props: ReviewProps) {
  const [say, { reviewing }] = [studyText.value.review, props.judge];
  const { busy, progress, isFinished, isPartial, isCharted } = reviewing;
  const marked = reviewing.marked.value;
  const hasOrders = props.editor.play.frames.value.some(({ commands }) => commands);
  const doing = isCharted.value ? say.checking : say.charting;
  if (!isFinished.value && !isPartial.value) return null;
  return (
    <section class="line-review" aria-label={say.marked}>
      {isPartial.value && (
        <div class="row">
          <label class="grow facts">
            <small>{doing}</small>
            <progress value={progress.value} />
          </label>
          <button type="button" class="small" onClick={busy.value ? reviewing.stop : reviewing.resume}>
            {busy.value ? say.stop : say.resume}
          </button>
        </div>
      )}
      <Turns {...props} turns={marked.slice(0, mostListed)} />
      {marked.length > mostListed && (
        <Fold title={say.more(marked.length - mostListed)}>
          {() => <Turns {...props} turns={marked.slice(mostListed)} />}
        </Fold>
      )}
      {marked.length === 0 && (!hasOrders || isFinished.value) && (
        <p class="facts">{hasOrders ? say.noMarks : say.log}</p>
      )}
    </section>
  );
}
