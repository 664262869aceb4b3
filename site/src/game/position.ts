/** Mirrors package game. Positions are never changed in place, so equal references mean equal boards. */
export type Side = "blue" | "red";
export const sides: readonly Side[] = ["blue", "red"];

export type XY = readonly [x: number, y: number];

export interface Tile {
  readonly scrap: number;
  readonly owner: Side | null;
  readonly robots: number;
  readonly recycler: boolean;
}

export interface Position {
  readonly width: number;
  readonly height: number;
  /** Row by row from the top left. */
  readonly tiles: readonly Tile[];
  readonly matter: Readonly<Record<Side, number>>;
  readonly turn: number;
  readonly countdown: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The ranges of the page's inputs. The core checks them again. */
export const limits = { width: 24, height: 12, scrap: 99, robots: 9999, matter: 999999 } as const;

export const bareTile = (scrap: number): Tile => ({ scrap, owner: null, robots: 0, recycler: false });
/** The scrap of a blank board, of tiles added to one, and of grass that something is put on. */
export const usualScrap = 8;
export const grass = bareTile(0);

export const other = (side: Side): Side => (side === "blue" ? "red" : "blue");

export const hasPiece = (tile: Tile): boolean => tile.robots > 0 || tile.recycler;

export const hasRecycler = ({ tiles }: Position): boolean => tiles.some(({ recycler }) => recycler);

export const sameXY = (a: XY | null, b: XY | null): boolean => a?.[0] === b?.[0] && a?.[1] === b?.[1];

export const sameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;

export const onBoard = ({ width, height }: Size, [x, y]: XY): boolean => x >= 0 && x < width && y >= 0 && y < height;

export const xyOf = ({ width }: Size, index: number): XY => [index % width, Math.floor(index / width)];

export const neighboursOf = ([x, y]: XY): XY[] => [
  [x - 1, y],
  [x + 1, y],
  [x, y - 1],
  [x, y + 1],
];

/** Beyond the board's edge there is grass. */
export function tileAt(position: Position, at: XY): Tile {
  return (onBoard(position, at) && position.tiles[at[1] * position.width + at[0]]) || grass;
}

export const sameTile = (a: Tile, b: Tile): boolean =>
  a.scrap === b.scrap && a.owner === b.owner && a.robots === b.robots && a.recycler === b.recycler;

/** Returns the same position if nothing changes. */
export function withTile(position: Position, at: XY, tile: Tile): Position {
  if (!onBoard(position, at) || sameTile(tileAt(position, at), tile)) return position;
  return { ...position, tiles: position.tiles.with(at[1] * position.width + at[0], tile) };
}

/** Turn 1 of a board that is all scrap, with the starting values of game.NewPosition. */
export function blankPosition({ width, height }: Size): Position {
  const tiles = Array.from({ length: width * height }, () => bareTile(usualScrap));
  return { width, height, tiles, matter: { blue: 10, red: 10 }, turn: 1, countdown: 20 };
}
