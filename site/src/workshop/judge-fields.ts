import { type Analysis, findAt, type Grid, never, placeOf } from "../engine/analysis.ts";
import type { Core } from "../engine/core.ts";
import { fieldsOf } from "../game/packed.ts";
import { grass, onBoard, type Position, type Side, type XY, xyOf } from "../game/position.ts";
import type { Flaw, Judged, ListedPoint } from "./trial.ts";

// The exercises that have one right answer. Each judge gives null for a result that has not the shape that was asked for.

const truthOf = (core: Core, position: Position): Promise<Analysis> =>
  core.analyze(position, { side: "blue", solver: "nearest" });

/** A number that JSON cannot hold arrives as { number: "Infinity" }. */
const spelt = (value: unknown): string => String(fieldsOf(value).number ?? JSON.stringify(value)).slice(0, 40);

/** A tile arrives as its x and y. Null if it is not one of the board's. */
export function tileIn(value: unknown, position: Position): XY | null {
  const { x, y } = fieldsOf(value);
  const at: XY = [Number(x), Number(y)];
  return Number.isInteger(x) && Number.isInteger(y) && onBoard(position, at) ? at : null;
}

function compare(position: Position, values: unknown[], truth: Grid) {
  const drawn: Grid = truth.map((row, y) =>
    row.map((_, x) => values[y * position.width + x]).map((value) => (typeof value === "number" ? value : never)),
  );
  const differences = truth.flat().flatMap((value, index) => {
    const [yours, right] = [spelt(values[index]), value === never ? "Infinity" : String(value)];
    return yours === right ? [] : { at: xyOf(position, index), yours, right };
  });
  return { drawn, differences };
}

/** The result is both sides' distances, and from the second exercise on the turns of the grass. */
export async function judgeDistances(core: Core, position: Position, result: unknown, grows: boolean) {
  const lists = Array.isArray(result) ? result : [];
  if (lists.length === 0 || !lists.every((list) => Array.isArray(list) && list.length === position.tiles.length)) {
    return null;
  }
  // In the first exercise a recycler is only a wall.
  const still = { ...position, tiles: position.tiles.map((tile) => (tile.recycler ? grass : tile)) };
  const truth = await truthOf(core, grows ? position : still);
  const [me, foe] = [compare(position, lists[0], truth.me), compare(position, lists[1], truth.foe)];
  const grassAt = compare(position, lists[2] ?? [], truth.grassAt);
  const side: Side = me.differences.length === 0 && foe.differences.length > 0 ? "red" : "blue";
  // Wrong grass makes wrong distances, so it is told first, and alone.
  const flaws: Flaw[] =
    grows && grassAt.differences.length > 0
      ? grassAt.differences.map((difference) => ({ kind: "grass", ...difference }))
      : (side === "blue" ? me : foe).differences.map((difference) => ({ kind: "distance", side, ...difference }));
  const distances = { side, grid: (side === "blue" ? me : foe).drawn };
  return { flaws, worked: { distances, grassAt: grows ? grassAt.drawn : undefined } } satisfies Judged;
}

export async function judgePoints(core: Core, position: Position, result: unknown): Promise<Judged | null> {
  if (!Array.isArray(result)) return null;
  const truth = await truthOf(core, position);
  const points: ListedPoint[] = [];
  const flaws: Flaw[] = [];
  for (const { tile, lead, deadline } of result.map(fieldsOf)) {
    const at = tileIn(tile, position);
    if (!at) return null;
    if (findAt(points, at)) {
      flaws.push({ kind: "twice", at });
      continue;
    }
    const right = findAt(truth.points, at);
    if (!right) flaws.push({ kind: "noPoint", at });
    else if (lead !== right.lead) flaws.push({ kind: "lead", at, yours: spelt(lead), right: `${right.lead}` });
    else if (deadline !== right.deadline) {
      flaws.push({ kind: "deadline", at, yours: spelt(deadline), right: `${right.deadline}` });
    }
    const ahead = Number(lead) || 0;
    const kind = ahead > 0 ? "defence" : ahead < 0 ? "attack" : "neutral";
    points.push({ x: at[0], y: at[1], kind, lead: ahead });
  }
  for (const at of truth.points.map(placeOf)) {
    if (!findAt(points, at)) flaws.push({ kind: "missingPoint", at });
  }
  return { flaws, worked: { points } };
}
