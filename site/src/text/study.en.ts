import type { Side, Size } from "../game/position.ts";
import { boardEn } from "./board.en.ts";
import { some } from "./format.ts";

const { side } = boardEn;

/** The words of the playground's what-if tools. */
export const studyEn = {
  mode: "Mode",
  modes: { review: "Review", draw: "Draw", play: "Play", mark: "Mark", assign: "Assign" },
  open: {
    title: "Open",
    about: "A replay, your bot’s input or log, a seed, board text, a link, an exported picture or a saved study.",
    anywhere: "You can also paste or drop one anywhere on the page.",
    box: "Text to open",
    placeholder: "Paste here",
    file: "Choose a file…",
    drop: "Drop it to open it",
    reading: "Reading…",
    failed: "Nothing has changed, because that could not be opened:",
    oneFile: (name: string) => `Of several files, only “${name}” was opened.`,
    seeds: (count: number) => `The list has ${count} seeds.`,
  },
  works: {
    title: "My work",
    about: "Everything that you edit is kept in this browser. Download it to keep it elsewhere too.",
    none: "Nothing yet. Whatever you draw, mark or play appears here from its first edit.",
    seed: (seed: string) => `Seed ${seed}`,
    board: ({ width, height }: Size) => `${width} × ${height} board`,
    variations: (count: number) => (count === 0 ? "no variations" : some(count, "variation")),
    isOpen: "open now",
    name: "Name of the work",
    deleted: (name: string) => `Deleted “${name}”.`,
    download: "Download all",
    upload: "Bring them back…",
    restored: ({ added, present }: { added: number; present: number }) =>
      (added > 0 ? `${some(added, "work")} brought back to My work.` : "Nothing to bring back.") +
      (present > 0 ? ` ${some(present, "work")} ${present === 1 ? "was" : "were"} in My work already.` : ""),
    mayBeCleared: "This browser may clear your work: Safari does after a week without a visit.",
    install: "An app on the Home Screen is spared. To move there, download all, and bring them back in the app.",
    downloaded: (when: string) => `Last downloaded: ${when}.`,
    neverDownloaded: "Not downloaded yet.",
    copied: "Another tab has changed this work, so yours is kept as a copy. Both are in My work.",
    unsaved: "This browser would not save your work. Save it as a file, or make room in My work.",
  },
  panels: {
    title: "Panels",
    name: {
      start: "Start",
      log: "Log",
      review: "Review",
      orders: "Orders",
      bot: "Bot",
      lines: "Lines",
      layers: "Layers",
      score: "Score",
      setup: "Setup",
    },
  },
  orders: {
    player: (of: Side) => `${side[of]}’s player`,
    commands: (of: Side) => `${side[of]}’s commands`,
    suggest: (of: Side) => `Suggest ${side[of]}’s orders`,
    clear: (of: Side) => `Clear ${side[of]}’s orders`,
    example: "Drag, or type: MOVE 1 4 3 5 3",
    says: (message: string) => `Says: ${message}`,
    skipped: (count: number) => `${some(count, "command")} skipped`,
    standIn: "There is no record here. The bot plays this side, unless you give it orders.",
    notItsOwn: "These are the record’s orders. Play turn asks the bot for its own.",
    waits: (of: Side) => `No orders yet: ${side[of]} would wait.`,
    recorded: "Drag a robot to try another turn.",
    branches: "Play turn starts a variation. The original is kept.",
  },
  timeline: {
    title: "Timeline",
    pin: "Pin this turn’s collision points",
    speed: "Speed",
    keys: { step: "Step through a game", run: "Run or pause a game" },
  },
  chart: {
    title: "Chart",
    measures: { outlook: "Outlook", tiles: "Tiles", robots: "Robots", matter: "Matter" },
    swing: (turn: number, gainer: Side, tiles: number) =>
      `Turn ${turn} swung the prediction by ${some(tiles, "tile")} to ${side[gainer]}`,
  },
  lines: {
    title: "Variations",
    from: (turn: number) => `from turn ${turn}`,
    name: "Name of the variation",
    rename: (name: string) => `Rename ${name}`,
    remove: (name: string) => `Delete ${name}`,
    none: "Change the orders or the board on an earlier turn to start one.",
    save: "Save study",
  },
  playout: {
    start: "Play it out",
    about: "A quick bot plays both sides to the end, from each line. The results are that bot’s, not your opponent’s.",
    alone: "Nothing",
    ends: (of: Side, margin: string) => `${side[of]}’s margin at the end is ${margin} on average.`,
    against: "Compare with",
    games: "Games a line",
    size: (games: number) => `${games} games`,
    progress: (played: number, games: number) => `${played} of ${games} games from each line`,
    cancel: "Cancel",
    clear: "Close the comparison",
    line: "Line",
    fromTurn: (turn: number) => `played from turn ${turn}`,
    wins: (of: Side) => `${side[of]} wins`,
    margin: "Margin",
    range: (low: string, high: string) => `${low} to ${high}`,
    better: (name: string, of: Side, tiles: string, range: string) =>
      `${name} is better for ${side[of]} by ${tiles} tiles (${range}).`,
    worse: (name: string, of: Side, tiles: string, range: string) =>
      `${name} is worse for ${side[of]} by ${tiles} tiles (${range}).`,
    level: (range: string) => `No clear difference in the margin (${range}).`,
    intervals: "Ranges are 95% intervals. A draw is half a win.",
    fates: (count: number) => `Show the ${some(count, "tile")} whose fate differs`,
    sameFates: "No tile’s fate clearly differs.",
  },
  review: {
    switch: "Judge positions and turns",
    off: "The bot gives no opinion. In a game against a bot it waits to be asked.",
    best: (of: Side) => `Best turns for ${side[of]}`,
    orders: (moves: number, spawns: number, builds: number) =>
      [moves && `move ${moves}`, spawns && `spawn ${spawns}`, builds && `build ${builds}`].filter(Boolean).join(", ") ||
      "wait",
    play: "Play",
    playNth: (rank: number) => `Play choice ${rank}`,
    yours: (of: Side, yours: string, best: string) => `${side[of]}’s orders ${yours} · best ${best}`,
    reviewing: "Reviewing the game",
    stop: "Stop",
    resume: "Go on",
    log: "A log has no orders, so it gets the chart alone.",
    costliest: "Costliest turns",
    nextKey: "Go to the next costly turn",
    thisTurn: "This turn",
    costly: ({ turn, side: of, cost }: { turn: number; side: Side; cost: number }) =>
      cost < 0.05 ? `Turn ${turn} cost ${side[of]} nothing` : `Turn ${turn} cost ${side[of]} ${cost.toFixed(1)} tiles`,
    tryAgain: "Try again",
    findBetter: (of: Side) => `Give ${side[of]} better orders on the board, then check them.`,
    check: "Check my turn",
    reveal: "Show the answer",
    tried: {
      best: (_cost: string): string => "Found it: your turn is as good as the bot’s best.",
      better: (cost: string) => `Better than what was played. It still costs ${cost} tiles.`,
      worse: (cost: string) => `No better than what was played: it costs ${cost} tiles.`,
    },
  },
  advice: {
    title: (of: Side) => `The bot’s turn as ${side[of]}`,
    nothing: "It has nothing to do.",
    level: "The bot’s level",
  },
};

export type StudyMessages = typeof studyEn;
