import type { BotOrder, Order } from "../engine/play.ts";
import type { BySide } from "../game/game.ts";
import type { Line } from "../game/study.ts";
import { percent, xy } from "./format.ts";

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
  botOrder: (what: string, why: string) => `The bot would ${what.toLowerCase()}: ${why}.`,
  given: (side: string, what: string) => `${side}’s order: ${what.toLowerCase()}.`,
  line: ({ name, number }: Pick<Line, "name" | "number">) =>
    name || (number === 0 ? "Original" : `Variation ${number}`),
  fate: (gainer: string, line: string) => `Ends better for ${gainer} in ${line}`,
  owned: (line: string, { blue, red }: BySide<number>) =>
    `${line}: Blue’s in ${percent(blue)} of games, Red’s in ${percent(red)}.`,
  advised: {
    move: "The bot would move",
    hold: "The bot would stay",
    spawn: "The bot would spawn",
    build: "The bot would build",
  },
  legend: {
    move: "Robots ordered to move",
    hold: "Robots that stay",
    spawn: "Robots to spawn",
    build: "Recycler to build",
  },
};
