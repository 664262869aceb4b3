import type { Side } from "../game/position.ts";
import { boardEn } from "./board.en.ts";
import { some } from "./format.ts";

const { side } = boardEn;

/** The words of a first visit, the library, the scoreboard and a game against the bot. */
export const doorEn = {
  start: {
    game: "Two armies of robots race to paint a board, and the side with more tiles at the end wins.",
    learn: { name: "Learn", about: "The rules and the method, a figure at a time" },
    watch: { name: "Watch a game", about: "See the turn on which it was lost" },
    play: { name: "Play the bot", about: "From a beginner up to our best" },
  },
  /** Each word, as it appears in a sentence, and what it means. */
  glossary: {
    scrap: ["scrap", "The small number on a tile. At 0 the tile turns to grass, which nobody can enter."],
    matter: ["matter", "Money: 10 a turn, and more from recyclers. A robot or a recycler costs 10."],
    recycler: ["recycler", "Blocks a tile, and turns the scrap on it and beside it into matter."],
    defence: ["defence point", "A tile on the front line that a side can reach just before its foe."],
  },
  library: {
    title: "Open",
    shelves: { fresh: "New", text: "File or text", contest: "From CodinGame" },
  },
  games: {
    block: { name: "Watch: the missing block", about: "One recycler would have held the line." },
    step: { name: "Watch: one wrong step", about: "A won game slips away with a single move." },
    race: { name: "Watch: the open corner", about: "Two robots wait while the foe takes the land." },
  },
  contest: {
    how: "Show me how",
    why: "The contest site lets no other page fetch its replays. This bookmark fetches one there, and opens it here.",
    drag: "Drag this to your bookmarks bar:",
    name: "Open in Scrapline",
    press: "Open a replay on codingame.com, and press the bookmark.",
    pressedHere: "That is for a replay’s page. Drag it to your bookmarks bar first.",
    failures: {
      noReplay: "Scrapline: this page is not a replay. Open one on codingame.com, at /replay/ or /share-replay/.",
      signIn: "Scrapline: this game is private. Sign in to CodinGame, and press again.",
      notYours: "Scrapline: this game is private, and belongs to someone else.",
      noGame: "Scrapline: CodinGame gave no such game. Old replays are deleted.",
      unreachable: "Scrapline: CodinGame did not answer. Check your connection, and press again.",
    },
  },
  scoreboard: {
    title: "Scoreboard",
    tiles: (count: number): string => (count === 1 ? "tile" : "tiles"),
    robots: (count: number): string => (count === 1 ? "robot" : "robots"),
    matter: "matter",
    you: "You",
    countdown: (turns: number) => `Ends in ${some(turns, "turn")} unless a tile changes`,
    lastTurns: (turns: number) => `${some(turns, "turn")} left`,
  },
  result: {
    won: (winner: string, most: number, least: number) => `${winner} won ${most} to ${least}`,
    drawn: (tiles: number) => `A draw, at ${some(tiles, "tile")} each`,
    forfeit: (loser: string) => `${loser} forfeited`,
    youLost: (own: number, foes: number) => `You lost ${own} to ${foes}`,
  },
  match: {
    choose: "Choose an opponent",
    seat: (of: Side) => `You are ${side[of]}. Give your orders, then press Play turn. Both sides move at once.`,
    yourTurn: "Your turn",
    buys: (matter: number) =>
      matter < 10
        ? `${matter} matter left, and a robot or a recycler costs 10.`
        : `${matter} matter buys ${some(Math.floor(matter / 10), "robot")}, or as many recyclers.`,
    review: "Review",
    rematch: "Rematch",
    next: (level: string) => `Play ${level}`,
    beaten: "Beaten",
    rungs: ["Beginner", "Easy", "Steady", "Solid", "Sharp", "Strong", "Expert", "Our best"],
  },
};

export type DoorMessages = typeof doorEn;
