import { useLayoutEffect } from "preact/hooks";
import type { Candidate } from "../../engine/bridge.ts";
import { isBot, withPlayer } from "../../game/study.ts";
import { evaluationQuestion } from "../../layers/evaluation.ts";
import { signed } from "../../text/format.ts";
import type { Editor } from "../../tools/editor.ts";
import { text } from "../../ui/preferences.ts";
import type { Editable } from "../../work/work.ts";
import { playText, studyText } from "../words.ts";
import type { Judge } from "./judge.ts";

const countOf = (commands: string, verb: string) =>
  [...commands.matchAll(new RegExp(`${verb} (\\d+)`, "g"))].reduce(
    (sum, [, robots]) => sum + (verb === "BUILD" ? 1 : Number(robots)),
    0,
  );

/** The best turns of the side in view. Pointing at one shows it, and a press plays it. */
export function Candidates({ tab, editor, judge }: { tab: Editable; editor: Editor; judge: Judge }) {
  const [{ play }, { previewed }, evaluating] = [editor, judge, editor.live.asking(evaluationQuestion)];
  const say = studyText.value.review;
  const [evaluation, current] = [evaluating.newest.value, evaluating.answer.value];
  const preview = (candidate: Candidate | null) => () => {
    previewed.value = candidate &&
      current && { position: current.position, side: current.side, commands: candidate.commands };
  };
  useLayoutEffect(() => preview(null), []);
  if (play.frame.value.outcome) return null;
  if (!evaluation) return <p class="facts">{playText.value.thinking}</p>;
  const { side } = evaluation;

  function playIt({ commands }: Candidate): void {
    if (!current || play.thinking.peek()) return;
    // A bot in that seat would play its own turn instead.
    tab.change((work) => ({
      ...work,
      mode: "play",
      study: isBot(work.study.players[side]) ? withPlayer(work.study, side, "person") : work.study,
    }));
    // Whoever plays from this list has asked for it, even against a bot.
    judge.keepOn();
    play.setCommands(side, commands);
    play.playTurn();
  }

  return (
    <section class="candidates" aria-label={say.best(side)} aria-busy={!current}>
      <h2>{say.best(side)}</h2>
      <p class="facts remark">{text.value.judge.outlook(evaluation)}</p>
      <ol>
        {evaluation.candidates.map((candidate, index) => (
          <li key={index}>
            <button
              type="button"
              class="plain grow"
              onClick={preview(candidate)}
              onFocus={preview(candidate)}
              onBlur={preview(null)}
              onPointerEnter={preview(candidate)}
              onPointerLeave={(event) => event.pointerType === "mouse" && preview(null)()}
            >
              <b>{signed(candidate.margin)}</b>{" "}
              <span class="facts">
                {say.orders(
                  ...(["MOVE", "SPAWN", "BUILD"].map((verb) => countOf(candidate.commands, verb)) as [
                    number,
                    number,
                    number,
                  ]),
                )}
              </span>
            </button>
            <button
              type="button"
              class="small"
              aria-label={say.playNth(index + 1)}
              onFocus={preview(candidate)}
              onBlur={preview(null)}
              onClick={() => playIt(candidate)}
            >
              {say.play}
            </button>
          </li>
        ))}
      </ol>
      <Yours judge={judge} />
    </section>
  );
}

/** The value of the orders that are being given, beside the best. */
export function Yours({ judge: { yours } }: { judge: Judge }) {
  const valued = yours.last.value?.answer;
  return (
    <p class="yours" role="status" aria-busy={yours.busy.value && !yours.answer.value}>
      {valued?.yours !== undefined &&
        studyText.value.review.yours(valued.side, signed(valued.yours), signed(valued.margin))}
    </p>
  );
}
