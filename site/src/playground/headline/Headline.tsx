import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Findings } from "../../engine/analysis.ts";
import { byContent } from "../../engine/ask.ts";
import type { Core } from "../../engine/core.ts";
import { frameAt } from "../../game/game.ts";
import { isGame, type Study } from "../../game/study.ts";
import { judgementIn } from "../../layers/evaluation.ts";
import type { Editor } from "../../tools/editor.ts";
import { text } from "../../ui/preferences.ts";
import type { Tab } from "../../work/tab.ts";
import { assignText } from "../assign/words.ts";
import { MatchHeadline } from "../match/MatchHeadline.tsx";
import { isMatch, ownSeat } from "../match/match.ts";
import type { Judge } from "../review/judge.ts";
import { playText, studyText } from "../words.ts";
import { HeadlineText } from "./HeadlineText.tsx";
import { nameOfSide, wordResult } from "./result.ts";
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
      {seat ? <MatchHeadline {...props} side={seat} /> : ofGame ? <OfGame {...props} /> : <OfBoard {...props} />}
    </section>
  );
}

/** It changes only when its words would. */
const useJudgement = (scene: Editor["scene"]) =>
  useMemo(() => byContent(() => scene.value && judgementIn(scene.value)), []).value;

/** Who lost a finished game, when and how, once the review has checked it. */
function lossIn(study: Study, { reviewing }: Judge): string | undefined {
  const [decisive] = reviewing.marked.value.filter((turn) => turn.decisive);
  if (!decisive) return undefined;
  const [{ side, turn, verdict }, { sentences, fall }] = [decisive, text.value.judge];
  return sentences([studyText.value.review.lostOn(nameOfSide(study, side), turn, verdict.grade && fall(verdict))]);
}

function OfGame({ editor: { scene, play, mode }, judge }: Props) {
  const [study, judgement] = [play.study.value, useJudgement(scene)];
  const { outcome } = mode.value === "review" ? frameAt(play.frames.value, Infinity) : play.frame.value;
  if (outcome) {
    const detail = lossIn(study, judge) ?? playText.value.ending[outcome.ending];
    return <HeadlineText title={wordResult(study, outcome)} detail={detail} />;
  }
  const [title, detail] =
    judgement && judge.on.value
      ? forecastOf(judgement, text.value)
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

function OfBoard({ editor: { scene }, judge }: Props) {
  const [say, judgement] = [text.value.summary, useJudgement(scene)];
  const findings = useComputed(() => scene.value?.findings).value;
  const stale = useComputed(() => scene.value?.stale).value;
  const [title, detail] = findings
    ? (besideSolver(findings) ?? verdictOn(findings, judge.on.value ? judgement : "off", text.value))
    : [say.waiting, ""];
  return <HeadlineText {...{ title, detail, stale }} />;
}
