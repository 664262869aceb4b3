import type { Analysis, Place, Summary } from "../engine/analysis.ts";
import type { Side, Tile, XY } from "../game/position.ts";
import { boardEn } from "./board.en.ts";
import { at, some, xy } from "./format.ts";
import { playEn } from "./play.en.ts";
import { siteMessages } from "./site.ts";

const { side } = boardEn;
const compact = new Intl.NumberFormat("en", { notation: "compact" });
const points = (score: number) => score.toFixed(2);
const arrival = (of: Side, turn: number) =>
  turn < 0 ? `${side[of]} never gets there` : `${side[of]} gets there on turn ${turn}`;
const takes = (turns: number) => (turns < 0 ? "is impossible" : `takes ${some(turns, "turn")}`);
const whose = (owner: Side | null) => (owner ? `${side[owner]}’s` : "nobody’s");

/** The words of the lessons' figures and of the lab. The prose is in lessons/prose. */
export const lessonsEn = {
  gap: " ",
  page: {
    ...siteMessages.en,
    number: (lesson: number, of: number) => `Lesson ${lesson} of ${of}`,
    previous: "Previous",
    next: "Next",
    hint: "Hint",
    answer: "One answer",
    noScripts: "Scripts are off, so the figures are stills. Each challenge has its answer underneath.",
    stills: "The figures stay as stills.",
    retry: "Try again",
    credit: "The method is montplusa’s",
  },
  toWorkshop: {
    step: (number: number) => `Write it yourself, in step ${number} of the workshop`,
    last: "In the workshop",
    task: {
      game: "Begin a bot of your own",
      distances: "Write the breadth-first search",
      grass: "Make your search mind the grass",
      points: "Find the collision points",
      nearest: "Send each point its nearest robot",
      chains: "Let your robots chain",
      spawns: "Add spawns to your assignment",
      late: "See what your assignment leaves open",
      score: "Try other orders, and outscore the greedy solver",
      bot: "Turn your plan into a whole turn",
      search: "Score many assignments, and keep the best",
      review: "Play a match with your bot, and review its losses",
    },
  },
  figure: {
    back: "One step back",
    forward: "One step on",
    turn: "Turn",
    reset: "Reset",
    open: "Open in the playground",
    solved: "✓ Solved.",
    race: (blue: number, red: number) => `The flag: ${arrival("blue", blue)}, and ${arrival("red", red)}.`,
    flagLost: "That turns the flag itself to grass. It has to stay.",
    secures: ({ secured, toSecure }: Summary) => `Blue secures ${secured} of ${some(toSecure, "defence point")}.`,
  },
  game: {
    score: (turns: number, blue: number, red: number) =>
      `${turns ? `After ${some(turns, "turn")}` : "At the start"}, Blue owns ${some(blue, "tile")} and Red ${red}.`,
    before: "Both step to the flag",
    after: "After the turn",
    robotsOf: (of: Side) => `${side[of]} robots`,
    fight: ({ owner, robots }: Tile) =>
      owner
        ? `${side[owner]} has ${some(robots, "robot")} left, and paints the tile.`
        : "No robot is left, so the tile stays as it was.",
    harvest: (turns: number, { matter, grass }: { matter: number; grass: number }) =>
      `In ${some(turns, "turn")} the recycler yields ${matter} matter, and turns ${some(grass, "tile")} to grass.`,
    tools: { move: "Move", spawn: "Spawn", build: "Build" },
    clear: "Clear orders",
    endTurn: "End turn",
    purse: (matter: number) => `You have ${matter} matter to spend.`,
    over: "That was the last turn.",
    outcome: playEn.outcome,
    refused: {
      move: "That robot has no step to take.",
      spawn: "A spawn needs enough matter, and a tile of your own with no recycler.",
      build: "A recycler needs enough matter, and an empty tile of your own.",
    },
  },
  distances: {
    wave: (turn: number, tiles: number) => `On turn ${turn} the wave reaches ${some(tiles, "new tile")}.`,
    walking: "From the robot only",
    spawning: "From owned tiles too",
    shortcut: (walking: number, spawning: number) =>
      `Walking to the flag ${takes(walking)}. With a spawn it ${takes(spawning)}.`,
    shares: (turn: number, blue: number, red: number, both: number) =>
      `By turn ${turn}, Blue is first to ${some(blue, "tile")} and Red to ${red}. Tied: ${both}.`,
  },
  grass: {
    forecast: (life: number, tiles: number) =>
      `This recycler lives for ${some(life, "turn")}, and turns ${some(tiles, "tile")} to grass.`,
    thereAndBack: (there: number, back: number) =>
      `Leaving now, the trip from the robot to the flag ${takes(there)}. The trip from the flag to the robot ${takes(back)}.`,
    plain: "Plain search from the flag",
    exact: "Exact",
    wrong: "Wrong distance",
    mistakes: (tiles: number) => `The plain search is wrong on ${some(tiles, "tile")}.`,
  },
  points: {
    counts: ({ defence, neutral, attack }: Summary) =>
      `Collision points: ${defence} defence, ${neutral} neutral and ${attack} attack.`,
    flags: (count: number, of: number) => `Flags on defence points: ${count} of ${of}.`,
  },
  stages: {
    title: "Method",
    name: { nearest: "Nearest", chains: "Chains", spawns: "+ Spawns", late: "+ Late" },
  },
  hand: {
    tool: "Tool",
    tools: { route: "Send", spawn: "Spawn", erase: "Erase" },
    pick: {
      robot: "Choose a Blue robot.",
      point: "Now choose a defence point for it.",
      site: "Choose a tile that is Blue’s, or that one of your routes paints.",
      route: "Choose a tile on which a route starts or stops.",
    },
    spawned: (turn: number) => `A robot is spawned here on turn ${turn}. Choose a defence point for it.`,
    missed: (place: Place, why: string) => `${at(place)}: ${why}`,
    heads: ["Assignment", "Secured", "Score"],
    who: { yours: "Yours", nearest: "Nearest robot", best: "Best possible" },
  },
  walk: {
    wave: "Where Red could be",
    secured: (turn: number, reached: readonly { at: XY; foe: number }[]) =>
      `On turn ${turn} Blue paints ${reached.map(({ at, foe }) => `${xy(at)}, which Red cannot reach until turn ${foe}`).join(", and ")}.`,
  },
  chains: { links: (count: number) => `The graph has ${some(count, "link")}.` },
  late: {
    alone: "One robot",
    backed: "With a second behind it",
    redToo: "Red spawns one too",
    tie: (turn: number, alone: Side | null, backed: Side | null) =>
      `After turn ${turn} the flag is ${whose(alone)} with one robot, and ${whose(backed)} with two.`,
    supported: (count: number) => `A second robot follows to ${some(count, "point")}.`,
    outcome: (site: XY | null, turns: number, owner: Side | null) =>
      `With ${site ? `a spawn on ${xy(site)}` : "no spawn"}, the flag is ${whose(owner)} after turn ${turns}.`,
  },
  score: {
    order: { greedy: "Most urgent first", best: "The best assignment" },
    compared: (greedy: Analysis, best: Analysis) =>
      `Most urgent first secures ${greedy.summary.secured} and scores ${points(greedy.score)}. The best secures ${best.summary.secured} and scores ${points(best.score)}.`,
    heads: ["Term", "Count", "Weight", "Value"],
    terms: {
      secured: "Defence points secured",
      held: "Tiles held",
      contested: "Neutral points contested",
      attacked: "Attack points reached",
      late: "Late arrivals",
      land: "Land behind",
      matter: "Matter spent",
    },
    weightOf: (term: string) => `Weight: ${term}`,
    total: (score: number, contested: number, matter: number) =>
      `This plan scores ${points(score)}. It contests ${some(contested, "neutral point")} and spends ${matter} matter.`,
  },
  bot: {
    heads: ["Order", "Why"],
    time: "Time it",
    points: (count: number) => `This board has ${some(count, "collision point")}.`,
    timed: (ms: number, runs: number) => `Your browser analysed it in ${ms} ms (the median of ${runs} runs).`,
    open: "Red can still reach the flag.",
    allBuilt: (most: number) => `You have only ${some(most, "recycler")}. Tap one to take it back.`,
    sealed: (blue: number, red: number) =>
      `Sealed. When the recyclers have finished, Blue keeps ${some(blue, "tile")} and Red can take ${red}.`,
  },
  review: {
    think: "What can Red do after this order, and what would stop it?",
    showBetter: "Show the better turn",
    sites: (good: number, all: number) => `Of Blue’s ${all} sites, a recycler pays on ${good}.`,
  },
  search: {
    short: (value: number) => compact.format(value),
    auto: "auto",
    dials: {
      work: "Work for each solver",
      width: "Beam width",
      temperature: "Temperature",
      noise: "Noise",
      seed: "Random seed",
      proof: "Work for the proof",
    },
    improvement: "Improvement",
    work: "Work",
    score: "Best score so far",
    chart: "A chart of each solver’s best score against its work. The table gives the results.",
    optimum: "Optimum",
    bestFound: "Best found",
    heads: ["Solver", "Score", "Gap", "Found at"],
    finished: "proved",
    unfinished: "out of work",
    shown: (solver: string, { score, work }: Analysis) =>
      `${solver}: ${points(score)} after ${work.toLocaleString("en")} work`,
    proved: (score: number) => `The optimum is ${points(score)}. A separate, longer run of exact has proved it.`,
    unproved: (score: number, work: number) =>
      `Even a longer run of exact ran out of work (${compact.format(work)}), so the optimum is not known. Gaps are from the best score found, ${points(score)}.`,
    beam: (score: number, best: number, spent: boolean) =>
      `The beam scores ${points(score)}, and the optimum is ${points(best)}. ${spent ? "It ran out of work on the way." : "It finished with work to spare."}`,
  },
  lab: {
    about:
      "Every solver gets the same position, the same score and the same amount of work, counted in candidates looked at. Choose one in the table to step through its improvements, or drag a robot to change the race.",
    lesson: "How the solvers work",
    position: "Position",
    placeholder: "A seed, link, board or bot’s input",
    race: "Race",
    random: "Random map",
    loading: "Starting the solvers…",
    racing: "The solvers are racing…",
    solvers: {
      nearest: "gives each point the nearest free robot, with no chains or spawns. It is left off the chart.",
      greedy: "serves the points once, the most urgent first. Every search below starts from its answer.",
      random: "repeats greedy in shaken orders. Noise is the size of the shake, in turns.",
      climb: "drops some routes, rebuilds them with noise, and keeps the result if it is no worse.",
      anneal: "climbs, but may keep a worse result. Temperature is the loss that it first accepts half of the time.",
      beam: "extends the best partial assignments point by point. Beam width is how many it keeps; auto doubles it.",
      exact: "tries every assignment that could still win. A longer run of it, the proof, finds the optimum.",
    },
  },
};

export type LessonMessages = typeof lessonsEn;
