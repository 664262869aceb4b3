import { limits, type Position, type Side, sameTile, sides, type Tile } from "./position.ts";

// A position as a list of integers, which is how it crosses to Go (wasm/bridge/position.go) and how a work
// is stored: width, height, each side's matter, turn and countdown, then scrap, owner, robots and recycler a tile.
const headerLength = 6;
const tileLength = 4;

const ownerCode = (owner: Side | null): number => (owner ? sides.indexOf(owner) : -1);

export function flatten({ width, height, matter, turn, countdown, tiles }: Position): number[] {
  const flat = [width, height, matter.blue, matter.red, turn, countdown];
  for (const tile of tiles) flat.push(tile.scrap, ownerCode(tile.owner), tile.robots, Number(tile.recycler));
  return flat;
}

/** Returns null for anything that has not the shape of a position. It shares the tiles that `like` has too. */
export function unflatten(flat: unknown, like?: Position): Position | null {
  if (!Array.isArray(flat) || !flat.every(Number.isInteger)) return null;
  const [width, height, blue, red, turn, countdown] = flat;
  if (!(width >= 1 && width <= limits.width && height >= 1 && height <= limits.height)) return null;
  if (flat.length !== headerLength + width * height * tileLength) return null;
  const tiles: Tile[] = [];
  for (let i = headerLength; i < flat.length; i += tileLength) {
    const tile = {
      scrap: flat[i],
      owner: sides[flat[i + 1]] ?? null,
      robots: flat[i + 2],
      recycler: flat[i + 3] === 1,
    };
    const twin = like?.tiles[tiles.length];
    tiles.push(twin && sameTile(twin, tile) ? twin : tile);
  }
  return { width, height, tiles, matter: { blue, red }, turn, countdown };
}

export function samePosition(a: Position, b: Position): boolean {
  const flat = flatten(b);
  return flatten(a).every((number, i) => number === flat[i]);
}
