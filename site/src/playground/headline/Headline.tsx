import { useComputed } from "@preact/signals";
import { answerTo } from "../../board/scene.ts";
import type { Findings } from "../../engine/analysis.ts";
import type { Core } from "../../engine/core.ts";
import { frameAt } from "../../game/game.ts";
import { isGame } from "../../game/study.ts";
import { evaluationQuestion } from "../../layers/evaluation.ts";
import type { Editor } from "../../tools/editor.ts";
import { text } from "../../ui/preferences.ts";
import type { Tab } from "../../work/tab.ts";
import { assignText } from "../assign/words.ts";
import { MatchHeadline } from "../match/MatchHeadline.tsx";
import { isMatch, ownSeat } from "../match/match.ts";
import type { Judge } from "../review/judge.ts";
import { playText, studyText } from "../words.ts";
import { HeadlineText } from "./HeadlineText.tsx";
import { wordResult } from "./result.ts";
import { forecastOf, verdictOn } from "./verdict.ts";
import "./headline.css";

interface Props {
  core: Core;
  tab: Tab;
  editor: Editor;
  judge: Judge;
}

/** One story at a time: a game against the bot, a game that is being gone through, or a board. */
export function Headline(props: Props) {
  const { tab, editor } = props;
  const seat = useComputed(() => isMatch(tab.work.value) && ownSeat(tab.work.value.study)).value;
  const ofGame = useComputed(() => isGame(tab.work.value.study) && editor.mode.value !== "assign").value;
  return (
    <section class="headline" aria-label={text.value.summary.title}>
      {seat ? <MatchHeadline {...props} side={seat} /> : ofGame ? <OfGame {...props} /> : <OfBoard {...editor} />}
    </section>
  );
}

const useEvaluation = (scene: Editor["scene"]) =>
  useComputed(() => scene.value && answerTo(evaluationQuestion, scene.value)).value;

function OfGame({ editor: { scene, play, mode } }: Props) {
  const [study, evaluation] = [play.study.value, useEvaluation(scene)];
  const { outcome } = mode.value === "review" ? frameAt(play.frames.value, Infinity) : play.frame.value;
  if (outcome)
    return <HeadlineText title={wordResult(study, outcome)} detail={playText.value.ending[outcome.ending]} />;
  const [title, detail] = evaluation
    ? forecastOf(evaluation, text.value.summary)
    : [playText.value.turn(play.frame.value.position.turn), ""];
  const branches = study.orders.has(play.frame.value) && play.index.value < play.frames.value.length - 1;
  return <HeadlineText title={title} detail={branches ? studyText.value.orders.branches : detail} />;
}

/** While routes are given by hand, what matters is how they compare with the solver's. */
function besideSolver({ analysis: { rival, summary }, settings }: Findings): [string, string] | null {
  if (!rival || summary.toSecure === 0) return null;
  const headline = text.value.summary.secures(settings.side, summary.secured, summary.toSecure);
  return [headline, assignText.value.rival(rival.summary.secured)];
}

function OfBoard({ scene }: Editor) {
  const [say, evaluation] = [text.value.summary, useEvaluation(scene)];
  const findings = useComputed(() => scene.value?.findings).value;
  const stale = useComputed(() => scene.value?.stale).value;
  const [title, detail] = findings
    ? (besideSolver(findings) ?? verdictOn(findings, evaluation, say))
    : [say.waiting, ""];
  return <HeadlineText {...{ title, detail, stale }} />;
}
