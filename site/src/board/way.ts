import { gridAt, never } from "../engine/analysis.ts";
import type { Core } from "../engine/core.ts";
import { bareTile, neighboursOf, onBoard, type Position, tileAt, withTile, type XY } from "../game/position.ts";

/** The shortest way between two tiles, as grass spreads. `tiles` has both ends, or is empty if there is no way. */
export interface Way {
  readonly from: XY;
  readonly to: XY;
  readonly tiles: readonly XY[];
}

/** Asks the core for the distances of a lone robot, and follows them back from the far end. */
export async function wayBetween(core: Core, position: Position, [from, to]: readonly [XY, XY]): Promise<Way> {
  const start = tileAt(position, from);
  if (start.scrap === 0 || start.recycler) return { from, to, tiles: [] };
  const empty = position.tiles.map((tile) =>
    tile.recycler ? { ...tile, owner: "red" as const } : bareTile(tile.scrap),
  );
  const alone = withTile({ ...position, tiles: empty }, from, { ...start, owner: "blue", robots: 1 });
  const { me } = await core.analyze(alone, { side: "blue", solver: "nearest" });
  const tiles: XY[] = [];
  for (let at: XY | undefined = to, turn = gridAt(me, to); at && turn !== never; turn--) {
    tiles.unshift(at);
    at = neighboursOf(at).find((next) => onBoard(position, next) && gridAt(me, next) === turn - 1);
  }
  return { from, to, tiles };
}
