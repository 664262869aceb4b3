import { entryIf, scaled } from "../board/Legend.tsx";
import type { Layer } from "../board/layer.ts";
import { answerTo, type Question, type SideTurn } from "../board/scene.ts";
import { Badge } from "../board/symbols.tsx";
import type { Verdict } from "../engine/bridge.ts";
import type { Core } from "../engine/core.ts";
import { type Order, resolveSide } from "../engine/play.ts";
import { type Position, type Side, sameXY } from "../game/position.ts";
import { boardMessages } from "../text/messages.ts";
import { type Advised, AdvisedOrders, adviceWords, advisedEntries } from "./advice.tsx";
import { givenOrders } from "./orders.tsx";

const words = {
  en: { name: "Show the better turn", legend: { ...adviceWords.en, cost: boardMessages.en.judge.cost } },
  ja: { name: "よりよい手を表示", legend: { ...adviceWords.ja, cost: boardMessages.ja.judge.cost } },
};

/** A turn that a side could play, with the verdict on the one that it was given if this is the better one. */
interface BetterTurn {
  readonly orders: readonly Order[];
  readonly verdict?: Verdict;
}

/** The verdict on a side's orders, with the better ones. */
export async function judgementOf(
  core: Core,
  position: Position,
  { side, commands }: SideTurn,
): Promise<Required<BetterTurn>> {
  const { verdict } = await core.call("evaluate", { side, commands: commands || "WAIT", quick: true }, position);
  if (!verdict) throw new Error("the core gave no verdict on some commands");
  return { verdict, orders: (await resolveSide(core, position, side, verdict.better)).orders };
}

const betterQuestion: Question<SideTurn & { judged?: boolean }, BetterTurn> = {
  asked: ({ previewed, commands, view: { side } }) =>
    previewed ?? (commands?.[side] ? { side, commands: commands[side], judged: true } : null),
  answer: (core, { position }, turn) =>
    turn.judged ? judgementOf(core, position, turn) : resolveSide(core, position, turn.side, turn.commands),
  long: true,
};

/** A better turn than the one that the side in view was given, or else the turn that is pointed at in a list. */
export const betterLayer: Layer<Advised & { readonly verdict?: Verdict; readonly side: Side }> = {
  name: "better",
  words,
  control: { key: "layers", panel: "judgement", offered: ({ hasTurns }) => hasTurns },
  asks: betterQuestion,
  shows(scene) {
    const turn = answerTo(betterQuestion, scene);
    return turn && { orders: turn.orders, verdict: turn.verdict, beside: givenOrders(scene), side: scene.view.side };
  },
  draws: { orders: AdvisedOrders },
  leads: true,
  legend: (shown, language) => [
    ...entryIf(
      shown.verdict,
      scaled(1.7, <Badge text="!" fill={shown.palette.alarm} palette={shown.palette} />),
      words[language].legend.cost(shown.side, shown.verdict?.cost ?? 0),
    ),
    ...advisedEntries(shown, language),
  ],
  explains(scene, at, language) {
    const { judge } = boardMessages[language];
    const verdict = answerTo(betterQuestion, scene)?.verdict;
    const mistakes = verdict?.why.filter(({ tile }) => tile && sameXY(tile, at)) ?? [];
    if (!verdict || mistakes.length === 0) return [];
    return [judge.sentences([judge.cost(scene.view.side, verdict.cost), ...mistakes.map(judge.mistake)])];
  },
  says({ verdict, side }, language) {
    const { sentences, cost, mistake } = boardMessages[language].judge;
    return verdict
      ? { title: sentences([cost(side, verdict.cost)]), facts: sentences(verdict.why.map(mistake)) }
      : null;
  },
};
