import { hasPiece, type Position, sameXY, type Tile, tileAt, withTile, type XY } from "../game/position.ts";
import { carry, defaultBrush, paint, type Tool } from "../tools/brush.ts";

// The ways in which a figure lets the reader change its board. Each is spread into a Figure.

interface Board {
  readonly start: Position;
  readonly state: { readonly position: Position };
}

export const dragging = (movable: (tile: Tile) => boolean = hasPiece) => ({
  grabs: (at: XY, { state }: Board) => movable(tileAt(state.position, at)),
  drag: (stroke: readonly XY[], { state }: Board) => ({ position: carry(state.position, stroke, "none") }),
});

/** Later turns are only a preview, so pieces can be moved only where they really stand. */
export const draggingAtStart = {
  ...dragging(),
  grabs: (at: XY, now: Board & { state: { turn: number } }) => now.state.turn === 0 && dragging().grabs(at, now),
};

/** A tap or a drag moves the figure's `site` to a tile that allows it. */
export const siting = (allowed: (tile: Tile) => boolean) => ({
  tap: (at: XY, { start }: Board) => (allowed(tileAt(start, at)) ? { site: at } : null),
  grabs: (at: XY, { state }: { state: { site: XY } }) => sameXY(at, state.site),
  drag(stroke: readonly XY[], { start }: Board) {
    const site = stroke.findLast((at) => allowed(tileAt(start, at)));
    return site ? { site } : null;
  },
});

export const painted = (position: Position, at: XY, tool: Tool) => paint(position, [at], { ...defaultBrush, tool });

/** A tap grows grass on an empty tile, or takes it away. */
export const mowing = {
  tap(at: XY, { state: { position } }: Board) {
    const tile = tileAt(position, at);
    return hasPiece(tile) ? null : { position: painted(position, at, tile.scrap > 0 ? "grass" : "erase") };
  },
};

export const isFree = (tile: Tile): boolean => tile.scrap > 0 && !hasPiece(tile);
export const isBlueAndFree = (tile: Tile): boolean => isFree(tile) && tile.owner === "blue";

/** A tap uses a tool on a tile, or undoes that. Unless there may be several, the last one moves there. */
export const placing = (tool: Tool, allowed: (tile: Tile) => boolean, { several = false } = {}) => ({
  tap(at: XY, { start, state: { position } }: Board) {
    const original = tileAt(start, at);
    if (!allowed(original)) return null;
    const undone = withTile(position, at, original);
    return { position: undone === position ? painted(several ? position : start, at, tool) : undone };
  },
});
