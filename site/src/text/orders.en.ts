import type { BotOrder, Order } from "../engine/play.ts";
import type { Line } from "../game/study.ts";
import { xy } from "./format.ts";

function order({ kind, count, from, to }: Order): string {
  return {
    move: `Move ${count} from ${xy(from)} to ${xy(to)}`,
    hold: `Keep ${count} on ${xy(from)}`,
    spawn: `Spawn ${count} on ${xy(from)}`,
    build: `Build on ${xy(from)}`,
  }[kind];
}

/** The words of a turn's orders, and of the bot's reasons for them. */
export const ordersEn = {
  order,
  /** The core words the bot's reasons in English itself. */
  reason: ({ why }: BotOrder) => why,
  line: ({ name, number }: Pick<Line, "name" | "number">) =>
    name || (number === 0 ? "Original" : `Variation ${number}`),
};
