import { ladder } from "../engine/bridge.ts";
import type { BadPiece, Skip } from "../engine/play.ts";
import { type Outcome, winnerOf } from "../game/game.ts";
import { boardEn } from "./board.en.ts";
import { some } from "./format.ts";

const { side } = boardEn;

const skips: Readonly<Record<string, string>> = {
  offBoard: "the tile is off the board",
  notOwned: "the tile is not that side’s",
  recycler: "the tile has a recycler",
  occupied: "robots stand on the tile",
  noMatter: "there is not enough matter",
  zeroCount: "it asks for no robots",
  tooFewRobots: "the tile has too few robots that are free to move",
  sameTile: "the target is the tile itself",
  noStep: "no step leads nearer to the target",
  clash: "robots are to be spawned there",
  forfeited: "the side has forfeited",
};

const endings = {
  forfeit: "",
  wipeout: "A side has no tile left.",
  countdown: "No tile changed for 20 turns.",
  lastTurn: "The last turn has been played.",
};

const player: Readonly<Record<string, string>> = {
  person: "A person",
  recorded: "As recorded",
  random: "Bot: random",
  nearest: "Bot: nearest",
  greedy: "Bot: greedy",
  mcts: "Bot: MCTS",
  minimax: "Bot: minimax",
  best: "Bot: best",
  ...Object.fromEntries(ladder.map((level, index) => [level, `Level ${index + 1}`])),
  mine: "My bot",
};

function result(outcome: Outcome): string {
  const winner = winnerOf(outcome);
  const [low = 0, high = 0] = Object.values(outcome.scores).sort((a, b) => a - b);
  if (outcome.ending === "forfeit") return winner ? `${side[winner]} wins by forfeit` : "Both sides forfeit";
  return winner ? `${side[winner]} wins by ${some(high, "tile")} to ${low}` : `A draw, at ${some(high, "tile")} each`;
}

/** The words of playing a game, wherever it is shown. */
export const playEn = {
  player,
  editMyBot: "Edit in the workshop",
  tools: "Orders",
  tool: { move: "Move", spawn: "Spawn", build: "Build", cancel: "Cancel" },
  hint: {
    move: "Drag robots to a tile, or tap them and then the tile.",
    spawn: "Tap an owned tile to spawn there, for 10 matter a robot.",
    build: "Tap an empty owned tile to build a recycler, for 10 matter.",
    cancel: "Tap a tile to take back its orders.",
  },
  amount: "Robots in an order",
  amounts: { one: "One", all: "All" },
  playTurn: "Play turn",
  suggest: "Suggest",
  thinking: "The bot is thinking…",
  matterLeft: (left: number, had: number) => (left === had ? `${had} matter` : `${left} of ${had} matter left`),
  skipped: ({ command, reason }: Skip) => `${command} is skipped: ${skips[reason] ?? reason}.`,
  refused: ({ command, reason }: Skip) => `Cannot ${command}: ${skips[reason] ?? reason}.`,
  futile: {
    over: "The game is over.",
    noSeat: "Bots play both sides, so there is nobody to give orders to.",
    tapTool: "This tool works by tapping a tile. Choose Move to drag robots.",
    noRobots: "There is no robot on that tile. Drag from one that has some.",
    foesRobots: "Those are the bot’s robots. Drag your own.",
  },
  bad: ({ piece, expected }: BadPiece) => `“${piece}” would forfeit the game: the referee expects ${expected}.`,
  turn: (turn: number) => `Turn ${turn}`,
  end: "End",
  timeline: {
    slider: "Turn",
    first: "First turn",
    back: "Previous turn",
    run: "Run",
    pause: "Pause",
    forward: "Next turn",
    last: "Last turn",
  },
  result,
  ending: endings,
  outcome: (outcome: Outcome) => `${result(outcome)}. ${endings[outcome.ending]}`.trim(),
};

export type PlayMessages = typeof playEn;
