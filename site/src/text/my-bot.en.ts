import { sandboxLimits } from "../sandbox/messages.ts";

/** What is said of a user's code when it fails, in the workshop and in the playground. */
export const myBotEn = {
  time: (seconds: number) => `Stopped: it ran for more than ${seconds} seconds. Look for a loop that never ends.`,
  newer: (name: string) => `${name} is not in Node 20, which the contest site runs, so it would crash there.`,
  absent: (name: string) =>
    `${name} is not in this page. The arena runs the file in Node, with all of Node’s modules: scrapline arena bot.js nearest`,
  early: (cause: string) =>
    `${cause} That was an extra line of an earlier turn, which the referee takes for the next answer. Print one line a turn, and log with console.error.`,
  failure: {
    memory: `Stopped: it used more than ${sandboxLimits.megabytes} MB of memory. Look for a list that never stops growing.`,
    stack: `Stopped: its calls went too deep. The limit is ${sandboxLimits.depth.toLocaleString("en")}, or a few hundred through constructors, generators and sort. Look for a function that calls itself without end.`,
    flood: `Stopped: too much output. The limit is ${sandboxLimits.printedLines.toLocaleString("en")} lines, or ${sandboxLimits.letters / 1e6} MB.`,
    silent: "The bot ended, or read on, without answering. It must print one whole line each turn, with console.log.",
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
