import type { Layer } from "../board/layer.ts";
import { orderEntries } from "../board/OrderMarks.tsx";
import { type Advised, AdvisedOrders } from "./advice.tsx";
import { evaluationIn, evaluationQuestion } from "./evaluation.ts";
import { givenOrders } from "./orders.tsx";

const words = {
  en: {
    name: "The foe’s best reply",
    legend: {
      move: "The foe’s reply: move",
      hold: "The foe’s reply: stay",
      spawn: "The foe’s reply: spawn",
      build: "The foe’s reply: build",
    },
  },
  ja: {
    name: "相手の最善の応手",
    legend: { move: "応手：移動", hold: "応手：待機", spawn: "応手：スポーン", build: "応手：建設" },
  },
};

/** The foe's best answer to the orders of the side in view. */
export const replyLayer: Layer<Advised> = {
  name: "reply",
  words,
  control: { key: "layers", panel: "judgement", offered: ({ hasTurns }) => hasTurns },
  asks: evaluationQuestion,
  shows(scene) {
    const orders = evaluationIn(scene)?.answering;
    return orders?.length ? { orders, beside: givenOrders(scene) } : null;
  },
  draws: { orders: AdvisedOrders },
  legend: ({ orders, palette }, language) => orderEntries(orders, { palette, advice: true }, words[language].legend),
};
