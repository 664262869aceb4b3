import { sandboxLimits } from "../sandbox/messages.ts";

/** What is said of a user's code when it fails, in the workshop and in the playground. */
export const myBotEn = {
  failure: {
    time: `Stopped: it ran for more than ${sandboxLimits.ms / 1000} seconds. Look for a loop that never ends.`,
    memory: `Stopped: it used more than ${sandboxLimits.megabytes} MB of memory. Look for a list that never stops growing.`,
    stack: "Stopped: its calls went too deep. Look for a function that calls itself without end.",
    flood: `Stopped: too much output. The limit is ${sandboxLimits.printedLines.toLocaleString("en")} lines, or ${sandboxLimits.letters / 1e6} MB.`,
    silent: "The bot ended, or read on, without answering. It must print one line each turn, with console.log.",
    input: "A step is handed its board, and has no readline(). Paste a whole contest bot under My bot.",
  },
  emptyAnswer: "An empty line would forfeit the game. Print WAIT to do nothing.",
  line: (line: number) => `Line ${line}`,
  lineOfExercise: (line: number, number: number) => `Step ${number}, line ${line}`,
  at: (place: string, what: string) => `${place}: ${what}`,
  onTurn: (turn: number, what: string) => `My bot failed on turn ${turn}. ${what}`,
  none: "You have no bot yet. Write one in the workshop, or paste one there.",
  held: "My bot came from a link or a file. Read it in the workshop, and press Run there, before it plays.",
};

export type MyBotMessages = typeof myBotEn;
