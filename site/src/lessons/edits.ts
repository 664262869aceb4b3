import { hasPiece, type Position, type Tile, tileAt, withTile, type XY } from "../game/position.ts";
import { defaultBrush, paint, type Tool } from "../tools/brush.ts";
import type { Situation } from "./figure.ts";

// What figures let their readers change.

export const isFree = (tile: Tile): boolean => tile.scrap > 0 && !hasPiece(tile);
export const isBlueAndFree = (tile: Tile): boolean => isFree(tile) && tile.owner === "blue";

/** Later turns are only a preview, so pieces can be moved only where they really stand. */
export const isPreview = ({ turn }: { turn: number }): boolean => turn > 0;

/** A tap or a drag moves the figure's `site` to a tile that allows it. */
export const siting = (allowed: (tile: Tile) => boolean) => ({
  handle: ({ site }: { site: XY }) => site,
  along(tiles: readonly XY[], { start }: Situation<object>) {
    const site = tiles.findLast((at) => allowed(tileAt(start, at)));
    return site ? { site } : {};
  },
});

export const painted = (position: Position, at: XY, tool: Tool) => paint(position, [at], { ...defaultBrush, tool });

/** A tap grows grass on an empty tile, or takes it away. */
export function mowing(at: XY, { position }: Situation<object>) {
  const tile = tileAt(position, at);
  return hasPiece(tile) ? null : { position: painted(position, at, tile.scrap > 0 ? "grass" : "erase") };
}

/** A tap uses a tool on a tile, or undoes that. Unless there may be several, the last one moves there. */
export const placing =
  (tool: Tool, allowed: (tile: Tile) => boolean, { several = false } = {}) =>
  (at: XY, { start, position }: Situation<object>) => {
    const original = tileAt(start, at);
    if (!allowed(original)) return null;
    const undone = withTile(position, at, original);
    return { position: undone === position ? painted(several ? position : start, at, tool) : undone };
  };
