import {
  bareTile,
  grass,
  hasPiece,
  limits,
  neighboursOf,
  onBoard,
  other,
  type Position,
  type Side,
  type Size,
  sameXY,
  type Tile,
  tileAt,
  usualScrap,
  withTile,
  type XY,
  xyOf,
} from "../game/position.ts";

export const tools = ["move", "robots", "recycler", "owner", "scrap", "grass", "erase"] as const;
export const symmetries = ["none", "mirror", "rotate"] as const;

export type Tool = (typeof tools)[number];
export type Symmetry = (typeof symmetries)[number];

export interface Brush {
  readonly tool: Tool;
  readonly side: Side;
  /** What the scrap tool paints. */
  readonly scrap: number;
  /** How many the robots tool adds. */
  readonly robots: number;
  readonly symmetry: Symmetry;
}

export const defaultBrush: Brush = { tool: "move", side: "blue", scrap: usualScrap, robots: 1, symmetry: "none" };

/** The tile on which the other side gets the same edit, if there is one. */
function twinOf({ width, height }: Size, at: XY, symmetry: Symmetry): XY | null {
  const twin: XY = [width - 1 - at[0], symmetry === "rotate" ? height - 1 - at[1] : at[1]];
  return symmetry === "none" || sameXY(twin, at) ? null : twin;
}

function painted(tile: Tile, brush: Brush, owner: Side): Tile {
  const ground = bareTile(tile.scrap || usualScrap);
  switch (brush.tool) {
    case "robots":
      return {
        ...ground,
        owner,
        robots: Math.min((tile.owner === owner ? tile.robots : 0) + brush.robots, limits.robots),
      };
    case "recycler":
      return { ...ground, owner, recycler: true };
    case "owner":
      return { ...tile, scrap: ground.scrap, owner };
    case "scrap":
      return { ...tile, scrap: brush.scrap };
    case "grass":
      return grass;
    case "erase":
      return ground;
    case "move":
      return tile;
  }
}

/** Paints a stroke. Each tile takes paint once, however often the stroke or its twin crosses it. */
export function paint(position: Position, stroke: readonly XY[], brush: Brush): Position {
  const done = new Set<string>();
  let result = position;
  const dab = (at: XY | null, side: Side) => {
    if (!at || done.has(at.join())) return;
    done.add(at.join());
    result = withTile(result, at, painted(tileAt(result, at), brush, side));
  };
  for (const at of stroke) {
    dab(at, brush.side);
    dab(twinOf(position, at, brush.symmetry), other(brush.side));
  }
  return result;
}

/** Moves a tile's robots or recycler. Returns null if there is no room for them. */
function shift(position: Position, from: XY, to: XY): Position | null {
  const [piece, landing] = [tileAt(position, from), tileAt(position, to)];
  const joins = piece.robots > 0 && landing.robots > 0 && piece.owner === landing.owner;
  const robots = piece.robots + landing.robots;
  if (landing.scrap === 0 || (hasPiece(landing) && !joins) || robots > limits.robots) return null;
  // A lone tile was owned only for the piece's sake. Left behind, it would hold the front where the piece had been.
  const owner = neighboursOf(from).some((at) => tileAt(position, at).owner === piece.owner) ? piece.owner : null;
  const lifted = withTile(position, from, { ...bareTile(piece.scrap), owner });
  return withTile(lifted, to, { ...piece, scrap: landing.scrap, robots });
}

/** Carries the piece at a stroke's start to the last tile of the stroke that has room, and its twin likewise. */
export function carry(position: Position, stroke: readonly XY[], symmetry: Symmetry): Position {
  const [from] = stroke;
  const piece = from && tileAt(position, from);
  if (!from || !piece || !hasPiece(piece)) return position;
  for (const to of stroke.toReversed()) {
    if (sameXY(from, to)) break;
    const moved = shift(position, from, to);
    if (!moved) continue;
    const [twinFrom, twinTo] = [twinOf(position, from, symmetry), twinOf(position, to, symmetry)];
    if (!twinFrom || !twinTo) return moved;
    const twin = tileAt(moved, twinFrom);
    const matches = hasPiece(twin) && twin.owner !== piece.owner && twin.recycler === piece.recycler;
    return (matches && shift(moved, twinFrom, twinTo)) || moved;
  }
  return position;
}

/** Crops the board, or extends it to the right and downwards with bare scrap. */
export function resize(position: Position, size: Size): Position {
  const { width, height } = size;
  const tiles = Array.from({ length: width * height }, (_, index) => {
    const at = xyOf(size, index);
    return onBoard(position, at) ? tileAt(position, at) : bareTile(usualScrap);
  });
  return { ...position, width, height, tiles };
}
