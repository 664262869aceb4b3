import type { Side, Size, XY } from "../game/position.ts";
import { boardEn } from "./board.en.ts";
import { some, xy } from "./format.ts";

const { side } = boardEn;

const routeShape =
  "a list of routes, each { from, turn, points }: a tile, 0 or the turn of its spawn, and a list of tiles";

/** The workshop's words. In a task or a hint, `backticks` mark code. */
export const workshopEn = {
  exercises: "Steps",
  passed: "passed",
  part: {
    distances: "Distances",
    grass: "Grass",
    points: "Collision points",
    nearest: "Nearest robot",
    chains: "Chains",
    spawns: "Spawns",
    turn: "A whole turn",
    search: "Search",
    bot: "My bot",
  },
  task: {
    distances:
      "Finish the breadth-first search, so that `distances(board, owner)` gives the turn on which a side can first be on each tile. Its robots start at 0, and its other tiles at 1, as it could spawn there.",
    grass:
      "Recyclers eat the tiles around them. Write `grassTurn(tile)`, and make `isOpen` use it. Your search from step 1 then goes round the tiles that will be gone when it gets there.",
    points:
      "List the tiles that the two sides reach at most 2 turns apart. The `lead` is the foe’s distance less yours. The `deadline` is the turn before the foe arrives if you lead, and otherwise your own distance.",
    nearest:
      "Give each defence point the nearest free robot that gets there by its deadline. The loop is written: finish `soonest`, which chooses the robot.",
    chains:
      "A robot that secures a point has met nobody, so it can go on to another. Finish `extend`, so that a route goes on from its last point.",
    spawns:
      "When no robot is in time for a point, a new one may be. Finish `spawnFor`. A robot that is spawned now stands on its tile on turn 1.",
    turn: "Turn your plan into commands: `MOVE n x y toX toY`, `SPAWN n x y` and `BUILD x y`. A robot or a recycler costs 10 matter. Check tests that the referee takes them all; a match shows how good they are.",
    search:
      "The order in which points are served changes the result. `manyAssignments` tries a dozen orders: write `scoreOf`, and make `bestOf` keep the best. Once you begin this step, your bot plays with it.",
  },
  hint: {
    distances:
      "A neighbour has no distance yet while `distance[next.index] === Infinity`. The queue must stay in order of distance, so add the tiles that start at 1 after all the robots.",
    grass:
      "A recycler lasts as many turns as its own tile has scrap. So a tile with `s` scrap is grass on turn `s` if a recycler on it or beside it has at least `s`. On that turn it is already closed. If only the distances are wrong, see that step 1 passes the turn of arrival to `isOpen`.",
    points:
      "Test `Math.abs(lead) <= 2`. Where neither side arrives, `Infinity - Infinity` is `NaN`, and every comparison with that is false.",
    nearest:
      "Keep the routes with `route.arrival[tile.index] <= deadline`, and return the one with the smallest arrival. If there is none, return `undefined`.",
    chains:
      "The robot gets to the tile on turn `route.arrival[tile.index]`. Your `spread` can start a wave from any tile on any turn. To score more, try the points in other orders and keep the best.",
    spawns:
      "Make a route from each open tile of yours, and let `soonest` choose. You may also plan a later spawn, on a point that a route has secured by the turn before: give its route that `turn`.",
    turn: "The referee finds the path, so a move may name a far tile. Send idle robots to tiles that are not yours, build on an empty tile that a foe stands beside, and spawn at the front with what is left.",
    search:
      "Add 10 for each of a route’s `points`, and take off 0.4 if its `turn` is above 0. Then go through the assignments, and remember the best so far. More tries find more, but a turn has only 50 ms.",
  },
  shape: {
    distances: "distances must return a list with a number for every tile.",
    grass: "distances must return a list with a number for every tile.",
    points: "collisionPoints must return a list of { tile, lead, deadline }, each with a tile of the board.",
    nearest: `nearestRoutes must return ${routeShape}.`,
    chains: `chainRoutes must return ${routeShape}.`,
    spawns: `spawnRoutes must return ${routeShape}.`,
    turn: "playTurn must return a list of strings.",
    search: `bestOf must return one of its assignments: ${routeShape}.`,
  },
  help: {
    lesson: "Read the lesson",
    hint: "Hint",
    board: "What is in a board",
    fields: [
      "`board.tiles` lists the tiles row by row, and `board.at(x, y)` finds one. A board also has `width`, `height`, `turn`, `matter` and `foeMatter`.",
      'A tile has `x`, `y`, `index` (its place in that list), `scrap` (0 is grass), `owner` (`"me"`, `"foe"` or `null`), `robots`, `recycler` and `neighbours`.',
      "You are Blue. The functions of all your earlier steps can be called.",
    ],
    model: "Model answer",
    useModel: "Use this answer",
    restart: "Start the step again",
    takeBack: "Bring back my code",
    standIns: (numbers: string) => `Model answers stand in for the steps that you have not begun: ${numbers}.`,
    unchecked: (numbers: string) => `This builds on steps of yours that have not passed Check: ${numbers}.`,
    list: (numbers: readonly number[]) => numbers.join(", "),
  },
  editor: {
    label: "Your code. To leave it by keyboard, press Escape and then Tab.",
    file: "Your steps as one file",
    paste: "Paste a contest bot in JavaScript or TypeScript here, as it is.",
    console: "Console",
    quiet: "What console.log prints appears here.",
    more: (lines: number) => `… and ${some(lines, "more line")}`,
    goToLine: "Show the line",
  },
  board: {
    title: "Your result",
    playing: (as: Side) => `My bot is ${side[as]}.`,
    drag: "Drag a robot, and your code runs again.",
    another: "Another board",
    reset: "First board",
    wrong: "Wrong or missing",
    right: "Right on this board.",
    legal: (orders: number) => `${some(orders, "order")} on this board.`,
    count: (flaws: number) => (flaws > 1 ? `Not yet right in ${flaws} places, such as` : ""),
  },
  flaw: {
    on: (tile: XY, what: string) => `${xy(tile)}: ${what}`,
    distance: (of: Side, yours: string, right: string) => `${side[of]}’s distance is ${right}, and you have ${yours}.`,
    grass: (yours: string, right: string) => `Its turn of grass is ${right}, and you have ${yours}.`,
    lead: (yours: string, right: string) => `The lead is ${right}, and you have ${yours}.`,
    deadline: (yours: string, right: string) => `The deadline is ${right}, and you have ${yours}.`,
    noPoint: "You list it, but it is not a collision point.",
    missingPoint: "This collision point is not in your list.",
    twice: "You list it twice.",
    open: "This point is left open, though it could still be secured.",
    beaten: (yours: number, best: number) => `You keep an assignment that scores ${yours}, and another scores ${best}.`,
    idle: "No robot moves, though this one could get to a point in time.",
  },
  check: {
    start: "Check",
    keys: "Check (Ctrl+Enter)",
    busy: "Checking",
    passed: (boards: number) => `Passed on all ${boards} boards.`,
    failed: ({ width, height }: Size) => `Not yet. The smallest board that fails is this one, of ${width} × ${height}.`,
    next: (part: string) => `Next: ${part}`,
  },
  scores: {
    here: "On this board",
    overall: (boards: number) => `Over ${boards} boards`,
    secured: "Secured",
    score: "Score",
    who: ["Yours", "Nearest robot", "Greedy solver", "Randomised greedy"],
  },
  held: {
    notice: "This code came from a link or a file. It does not run until you press Run.",
    run: "Run",
  },
  opening: {
    fresh: "New",
    damaged: "The link is damaged or cut short.",
    newer: "The link was made by a newer Scrapline.",
    tooLarge: (megabytes: number) => `The code is larger than the limit of ${megabytes} MB.`,
    notCode: "The file has no JavaScript in it.",
  },
  bot: {
    about: "Your code is now a player like any level. Play it, watch it, measure it, and take it to the contest.",
    source: "What plays",
    sources: { exercises: "My steps", contest: "A contest bot" },
    contest: "It reads with `readline()`, answers with `console.log`, and may keep state between turns.",
    open: "Open a file…",
    play: "Play against it",
    watch: "Watch it",
    rival: {
      title: "Which code plays?",
      about: "My bot is the code that you edited last, and that is not the code on this page. Both stay in My work.",
      keep: "Play the code edited last",
      replace: "Make this code My bot",
    },
    copy: "Copy for CodinGame",
    download: "Download",
    link: "Copy a link",
    timing: "Timing its turns…",
    tooLong: (letters: number, most: number) =>
      `The file has ${letters.toLocaleString("en")} characters, and CodinGame takes ${most.toLocaleString("en")}.`,
    tooSlow: (ms: number) => `Its turns are likely to take over ${ms} ms, which forfeits on CodinGame.`,
    copied: "Copied.",
    notCopied: "The browser would not copy it. Download it instead.",
  },
  match: {
    opponent: "Opponent",
    start: (games: number) => `Run a ${games}-game match`,
    stop: "Stop",
    progress: "Games played",
    playing: (game: number, games: number, turn: number) => `Game ${game} of ${games}, turn ${turn}`,
    tally: (level: string, won: number, drawn: number, lost: number) =>
      `Against ${level}: won ${won}, drew ${drawn}, lost ${lost}.`,
    beaten: (rung: number, of: number) => `Your bot has beaten level ${rung} of ${of}.`,
    next: (level: string) => `Take on ${level}`,
    earlier: "The code has changed since.",
    result: { won: "Won", drawn: "Drawn", lost: "Lost" },
    game: (seed: number, as: Side) => `seed ${seed}, as ${side[as]}`,
    score: (mine: number, theirs: number) => `${mine} to ${theirs}`,
    forfeit: "forfeit",
    review: "Choose a game to review it in the playground. Losses come first.",
  },
};

export type WorkshopMessages = typeof workshopEn;
