import { isOn, type Layer } from "../board/layer.ts";
import { merged, Orders, orderEntries } from "../board/OrderMarks.tsx";
import type { Scene } from "../board/scene.ts";
import type { Order } from "../engine/play.ts";
import { sameXY } from "../game/position.ts";
import { boardMessages } from "../text/messages.ts";

const en = {
  name: "The turn’s orders",
  legend: {
    move: "Robots ordered to move",
    hold: "Robots that stay",
    spawn: "Robots to spawn",
    build: "Recycler to build",
  },
  given: (side: string, what: string) => `${side}’s order: ${what.toLowerCase()}.`,
};
const ja: typeof en = {
  name: "このターンの指示",
  legend: { move: "移動の指示", hold: "待機するロボット", spawn: "スポーンの指示", build: "建設の指示" },
  given: (side, what) => `${side}の指示：${what}。`,
};
const words = { en, ja };

const none: readonly Order[] = [];

/** The orders that this layer draws, which advice must make way for. */
export const givenOrders = ({ turn, view }: Scene): readonly Order[] =>
  turn && isOn(ordersLayer, view) ? turn.orders : none;

/** The orders that have been given, or were recorded, for the turn on show. */
export const ordersLayer: Layer<{ readonly orders: readonly Order[] }> = {
  name: "orders",
  words,
  control: { key: "hide", panel: "layers", offered: ({ hasTurns }) => hasTurns },
  shows: ({ turn }) => turn && { orders: turn.orders },
  draws: { orders: Orders },
  leads: true,
  legend: ({ orders, palette }, language) => orderEntries(orders, { palette }, words[language].legend),
  explains({ turn }, at, language) {
    const text = boardMessages[language];
    return merged(turn?.orders.filter(({ from }) => sameXY(from, at)) ?? []).map((order) =>
      words[language].given(text.side[order.side], text.orders.order(order)),
    );
  },
};
