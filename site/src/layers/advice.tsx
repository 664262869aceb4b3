import type { LegendEntry, Painted } from "../board/layer.ts";
import { Orders, orderEntries } from "../board/OrderMarks.tsx";
import type { Order } from "../engine/play.ts";
import type { Language } from "../text/messages.ts";

// The hollow orders that the bot's turn and the better turn are both drawn as.

export const adviceWords = {
  en: {
    move: "The bot would move",
    hold: "The bot would stay",
    spawn: "The bot would spawn",
    build: "The bot would build",
  },
  ja: { move: "ボットなら移動", hold: "ボットなら待機", spawn: "ボットならスポーン", build: "ボットなら建設" },
};

/** Orders that could be given, and those that have been, which they make way for. */
export interface Advised {
  readonly orders: readonly Order[];
  readonly beside: readonly Order[];
}

export const AdvisedOrders = ({ orders, beside, palette }: Painted<Advised>) => (
  <Orders {...{ orders, beside, palette }} advice />
);

export const advisedEntries = ({ orders, palette }: Painted<Advised>, language: Language): LegendEntry[] =>
  orderEntries(orders, { palette, advice: true }, adviceWords[language]);
