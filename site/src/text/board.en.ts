import type { Size, Tile, XY } from "../game/position.ts";
import { some, xy } from "./format.ts";
import { judgeEn } from "./judge.en.ts";
import { missesEn } from "./misses.en.ts";
import { ordersEn } from "./orders.en.ts";

const side = { blue: "Blue", red: "Red" };

/** The words of a board, wherever it is shown. Another language has the same shape. */
export const boardEn = {
  side,
  board: {
    label: ({ width, height }: Size) => `A board of ${width} by ${height} tiles`,
    instructions: "Board. Arrow keys walk the tiles, Enter uses the tool, and Shift with an arrow drags.",
  },
  legend: "Legend",
  steps: { next: "Next", back: "Previous step", again: "Again" },
  orders: ordersEn,
  judge: judgeEn,
  misses: missesEn,
  techniqueName: { chains: "Chains", spawns: "Front-line spawns", late: "Robots one turn late" },
  toolName: {
    move: "Move",
    robots: "Robots",
    recycler: "Recycler",
    owner: "Owner",
    scrap: "Scrap",
    grass: "Grass",
    erase: "Erase",
  },
  explain: {
    gap: " ",
    prompt: "Point at any tile, mark or route to read why.",
    tile: (tile: XY) => `Tile ${xy(tile)}`,
    contents({ scrap, owner, robots, recycler }: Tile) {
      const what = recycler ? "recycler" : robots > 0 ? "robot" : null;
      if (!owner) return `${scrap} scrap · no owner`;
      return `${scrap} scrap · ${what ? some(robots || 1, `${side[owner]} ${what}`) : `owned by ${side[owner]}`}`;
    },
    grass: "Grass",
    aboutGrass: "It has no scrap left, so no robot can enter and nobody can own it.",
  },
  fault: {
    storage: "The works in this browser’s storage could not be reached. If trying again fails, reload the page.",
    download: "The analysis engine could not be downloaded.",
    start: "The analysis engine could not start in this browser.",
    crash: "The analysis engine crashed. It restarts with your next edit.",
    silent: "The analysis engine stopped answering. It restarts with your next edit.",
    panic: "The analysis ran into a bug on this position. It tries again with your next edit.",
  },
  atLine: (line: number, cause: string) => `Line ${line}: ${cause}`,
  /** The core's problems by code, with {name} for each argument. The core words them in English itself. */
  problems: {} as Readonly<Record<string, string>>,
};

export type BoardMessages = typeof boardEn;
