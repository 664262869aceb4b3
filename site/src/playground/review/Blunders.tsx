import { useLayoutEffect, useState } from "preact/hooks";
import type { Core } from "../../engine/core.ts";
import { frameAt, gameFrom } from "../../game/game.ts";
import { lineOf, studyOf } from "../../game/study.ts";
import { withOrdersAlone } from "../../layers/plans.ts";
import type { MarkedTurn } from "../../play/review.ts";
import { PuzzleBoard } from "../../practice/PuzzleBoard.tsx";
import { stateOf } from "../../share/snippets.ts";
import { Dialog, Failure } from "../../ui/controls.tsx";
import { text } from "../../ui/preferences.ts";
import { useTask } from "../../ui/use-task.ts";
import { defaultView, type View } from "../../view/view.ts";
import { shortLinkOf } from "../../work/link.ts";
import { type Editable, type Work, workOf } from "../../work/work.ts";
import { studyText } from "../words.ts";
import type { Judge } from "./judge.ts";

interface Props {
  core: Core;
  tab: Editable;
  judge: Judge;
}

/** The position before a blunder, with the goal of doing better. */
function puzzleOf({ study }: Work, { index, side, verdict }: MarkedTurn): Work {
  const [reason] = verdict.why;
  const { sentences, mistake } = text.value.judge;
  const view: View = {
    ...withOrdersAlone(defaultView),
    ...{ side, answer: verdict.better, hint: reason ? sentences([mistake(reason)]) : "" },
    goal: { kind: verdict.was === "win" ? "win" : "best" },
  };
  return workOf(studyOf(gameFrom(frameAt(lineOf(study).frames, index).position)), view);
}

/** Offers the blunders of the side in view as puzzles, one after another. */
export function Blunders({ core, tab, judge }: Props) {
  const [say, work] = [studyText.value.review, tab.work.value];
  const blunders = judge.reviewing.marked.value
    .filter(({ side, verdict }) => side === work.view.side && verdict.grade === "blunder")
    .sort((a, b) => a.index - b.index);
  const [place, setPlace] = useState<number | null>(null);
  const blunder = place === null ? undefined : blunders[place];
  const linking = useTask(async (puzzle: Work) => stateOf(await shortLinkOf(core, puzzle, "")));
  useLayoutEffect(() => void linking.ask(blunder ? puzzleOf(work, blunder) : null), [blunder?.index]);
  if (blunders.length === 0 || !judge.reviewing.isFinished.value) return null;
  const state = linking.answer.value;
  return (
    <>
      <button type="button" onClick={() => setPlace(0)}>
        {say.practise(blunders.length)}
      </button>
      {blunder && place !== null && (
        <Dialog title={say.puzzle(place + 1, blunders.length, blunder.turn)} onClose={() => setPlace(null)}>
          <div class="blunder">
            {state && <PuzzleBoard key={state} attributes={{ state }} />}
            <Failure fault={linking.fault.value} />
            <button type="button" onClick={() => setPlace(place + 1 < blunders.length ? place + 1 : null)}>
              {place + 1 < blunders.length ? say.nextPuzzle : say.done}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
