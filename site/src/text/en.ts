import type { Side } from "../game/position.ts";
import { boardEn } from "./board.en.ts";
import { some } from "./format.ts";

const { side } = boardEn;

/** The words of the playground, with those of its board. Another language has the same shape. */
export const en = {
  ...boardEn,
  page: {
    title: "Scrapline: a playground for Keep Off The Grass",
    tagline: "Keep Off The Grass",
    close: "Close",
    loading: "Loading the analysis engine",
    kept: "Your drawing is kept.",
    retry: "Try again",
    unopened: "This link could not be opened:",
    warned: "Opened with a warning:",
    credit: "The method is montplusa’s",
  },
  tools: {
    title: "Tools",
    hint: {
      move: "Drag a robot, and watch the front move.",
      robots: "Click or drag to add robots.",
      recycler: "Click to build a recycler. It blocks the way, and eats the scrap around it.",
      owner: "Paint tiles for a side. It can spawn on them next turn.",
      scrap: "Paint scrap. A recycler takes 1 from a tile each turn.",
      grass: "Paint a wall of grass, and watch the routes go round it.",
      erase: "Wipe tiles back to bare scrap.",
    },
    side: "Side to paint",
    amount: { robots: "Add", scrap: "Amount" },
    symmetry: "Symmetry",
    symmetries: { none: "Off", mirror: "Mirror", rotate: "Rotate" },
    undo: "Undo",
    redo: "Redo",
    range: (min: number, max: number) => `Enter a whole number from ${min} to ${max}.`,
  },
  summary: {
    title: "Analysis",
    viewFrom: "View from",
    waiting: "No analysis yet",
    secures: (of: Side, secured: number, total: number) =>
      `${side[of]} secures ${secured} of ${some(total, "defence point")}`,
    nothingToSecure: (of: Side) => `${side[of]} has no new defence point to secure`,
    noFront: "No collision points",
    noFrontWhy: "Give each side a robot, and a way to the other.",
    fight: "The sides have met",
    fightWhy: "Switch the bot’s judgement on in Review to see who is ahead.",
    sealed: (of: Side, most: number, least: number) =>
      most === least ? `Sealed: a draw at ${most} each` : `Sealed: ${side[of]} will win ${most} to ${least}`,
    unsettled: "The board is sealed",
    unsettledWhy: "The result is not certain yet: a clock or a recycler may still change it.",
    exact: "This result is exact.",
    nearest: (secured: number) => `Nearest robot alone would secure ${secured}.`,
    owned: (of: Side, count: number) => `${side[of]} already owns the other ${count}.`,
    holds: (of: Side, kept: number, total: number) =>
      `${side[of]} keeps ${kept} of ${some(total, "tile")} under attack`,
    points: "Collision points",
    kinds: { defence: "Defence", neutral: "Neutral", attack: "Attack" },
    first: "Tiles reached first",
    lasting: "…that outlast the recyclers",
  },
  layers: "Show",
  judging: "The bot’s judgement",
  techniques: {
    title: "The assignment may use",
    about: {
      chains: "One robot secures several points in a row",
      spawns: "New robots start from painted tiles",
      late: "A second wave settles the ties",
    },
  },
  score: {
    title: "Score",
    columns: { term: "Term", count: "Count", weight: "Weight", value: "Value" },
    terms: {
      secured: "Defence points secured",
      held: "Attacked tiles kept",
      contested: "Neutral points contested",
      attacked: "Attack points reached",
      late: "Late support",
      land: "Land behind the points",
      matter: "Matter spent",
    },
    routes: "Routes",
    lab: "Race the solvers in the lab",
  },
  setup: {
    title: "Size and matter",
    width: "Width",
    height: "Height",
    matter: (of: Side) => `${side[of]}’s matter`,
  },
  keys: {
    title: "Keyboard",
    walk: "Walk the tiles",
    use: "Use the tool, or select",
    drag: "Drag or paint",
    cancel: "Cancel a drag, or deselect",
    tool: "Choose a tool",
    side: "Paint for the other side",
    undo: "Undo; with Shift, redo",
  },
  newMap: {
    example: {
      chains: { name: "Chains", about: "Seed 25, without spawns. Switch chains off to see what they add." },
      spawns: { name: "Front-line spawns", about: "Seed 60. Four robots are too few without spawns." },
      bridge: { name: "The vanishing bridge", about: "The bridge is grass by turn 3, so far robots must go round." },
      battle: { name: "Mid-game", about: "The sides touch: holds and blocks." },
      checkerboard: { name: "Checkerboard", about: "The worst case: every open tile is a point." },
    },
    official: "An official map",
    seed: "Seed",
    open: "Open",
    random: "Random",
    blank: "A blank board",
    create: "Create",
    opened: (seed: string) => `Seed ${seed}.`,
  },
  share: { title: "Share" },
};

export type Messages = typeof en;
