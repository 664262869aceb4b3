import { isOn, type Layer } from "../board/layer.ts";
import { answerTo, type Question } from "../board/scene.ts";
import { adviser, type BotTurn, type Level, planTurn } from "../engine/play.ts";
import { type Side, sameXY } from "../game/position.ts";
import { boardMessages } from "../text/messages.ts";
import { type Advised, AdvisedOrders, adviceWords, advisedEntries } from "./advice.tsx";
import { betterLayer } from "./better.tsx";
import { givenOrders } from "./orders.tsx";

const en = {
  name: "The bot’s turn",
  legend: adviceWords.en,
  would: (what: string, why: string) => `The bot would ${what.toLowerCase()}: ${why}.`,
};
const ja: typeof en = {
  name: "ボットの手",
  legend: adviceWords.ja,
  would: (what, why) => `ボットは${why}、${what}します。`,
};
const words = { en, ja };

export const botTurnQuestion: Question<{ side: Side; level: Level }, BotTurn> = {
  asked: ({ view: { side, level } }) => ({ side, level: level ?? adviser.level }),
  answer: (core, { position }, { side, level }) => planTurn(core, position, side, { level }),
  long: true,
};

/** The bot's whole turn, with a reason for each order. A better turn takes its place. */
export const botLayer: Layer<Advised> = {
  name: "bot",
  words,
  control: { key: "layers", panel: "layers" },
  asks: botTurnQuestion,
  shows(scene) {
    const turn = answerTo(botTurnQuestion, scene);
    if (!turn || (isOn(betterLayer, scene.view) && betterLayer.shows(scene, null))) return null;
    return { orders: turn.orders, beside: givenOrders(scene) };
  },
  draws: { orders: AdvisedOrders },
  leads: true,
  legend: advisedEntries,
  explains(scene, at, language) {
    const say = boardMessages[language].orders;
    const here = answerTo(botTurnQuestion, scene)?.orders.filter(({ from }) => sameXY(from, at)) ?? [];
    return here.map((order) => words[language].would(say.order(order), say.reason(order)));
  },
};
