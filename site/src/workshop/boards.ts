import type { Core } from "../engine/core.ts";
import {
  bareTile,
  blankPosition,
  type Position,
  type Tile,
  tileAt,
  withTile,
  type XY,
  xyOf,
} from "../game/position.ts";
import type { PartName } from "../work/code.ts";

// The boards that an exercise is tried on. They are the same on every device and on every Check.

/** Width and height. The smallest come first, so that a failure is easy to read. */
const sizes: readonly XY[] = [
  [4, 1],
  [4, 2],
  [5, 2],
  [5, 3],
  [6, 3],
  [7, 3],
  [7, 4],
  [8, 5],
  [10, 5],
  [12, 6],
];
const boardsOfASize = 4;
const officialSeeds = ["25", "60"];

export const boardCount = sizes.length * boardsOfASize + officialSeeds.length;

function diceOf(seed: number): (faces: number) => number {
  let state = seed;
  return (faces) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * faces);
  };
}

/** Blue is on the left and Red on the right. If they `touch`, each reaches the middle. */
function madeUp([width, height]: XY, seed: number, touch: boolean): Position {
  const roll = diceOf(Math.imul(seed, 0x9e3779b9));
  const blank = blankPosition({ width, height });
  const depth = touch ? width / 2 : width / 4;
  const tiles = blank.tiles.map((_, index): Tile => {
    const [x] = xyOf(blank, index);
    const ground = bareTile(height > 1 && roll(8) === 0 ? 0 : 1 + roll(8));
    const owner = x < depth ? "blue" : x >= width - depth ? "red" : null;
    if (ground.scrap === 0) return ground;
    if (height > 1 && roll(12) === 0) return { ...ground, owner: owner ?? "red", recycler: true };
    return owner && roll(2) === 0 ? { ...ground, owner, robots: Math.max(0, roll(6) - 3) } : ground;
  });
  const robot = (owner: Tile["owner"]): Tile => ({ ...bareTile(8), owner, robots: 1 });
  const land = { ...blank, tiles, matter: { blue: 10 * roll(4), red: 10 } };
  return withTile(withTile(land, [0, roll(height)], robot("blue")), [width - 1, roll(height)], robot("red"));
}

/** The smallest first. */
export async function boardsFor(core: Core, part: PartName): Promise<Position[]> {
  const small = sizes.flatMap((size, i) =>
    Array.from({ length: boardsOfASize }, (_, j) =>
      madeUp(size, 1 + i * boardsOfASize + j, j % 2 === 1 && !isAssignment(part)),
    ),
  );
  const official = await Promise.all(officialSeeds.map(async (seed) => (await core.read(seed)).position));
  return [...small, ...official].sort((a, b) => a.tiles.length - b.tiles.length);
}

export const isAssignment = (part: PartName): part is "nearest" | "chains" | "spawns" | "search" =>
  part === "nearest" || part === "chains" || part === "spawns" || part === "search";

/** Blue keeps one robot, too few for its points. */
function shortOfRobots(opening: Position): Position {
  const kept = opening.tiles.findIndex(({ owner, robots }) => owner === "blue" && robots > 0);
  const tiles = opening.tiles.map((tile, i) => (tile.owner === "blue" && i !== kept ? { ...tile, robots: 0 } : tile));
  return { ...opening, tiles };
}

/** The board that a part opens on. An official map has no recycler yet and needs no spawn, so some steps change it. */
export function firstBoard(part: PartName, opening: Position): Position {
  if (part === "spawns" || part === "search") return shortOfRobots(opening);
  if (part !== "grass") return opening;
  const sites: XY[] = [
    [6, 1],
    [6, 4],
    [9, 3],
  ];
  return sites.reduce(
    (board, at) => withTile(board, at, { ...bareTile(tileAt(board, at).scrap || 6), owner: "red", recycler: true }),
    opening,
  );
}
