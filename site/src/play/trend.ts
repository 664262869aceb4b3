import type { Standing } from "../engine/bridge.ts";
import type { Caller } from "../engine/play.ts";
import type { Frames } from "../game/game.ts";
import type { Position } from "../game/position.ts";

export type { Standing };
export type Measure = keyof Standing;

const known = new WeakMap<Position, Standing>();

/** Asks only about the positions that it has not seen, so a game that grows by a turn costs one. */
export async function standingsOf(core: Caller, frames: Frames): Promise<Standing[]> {
  const positions = frames.map(({ position }) => position);
  const fresh = positions.filter((position) => !known.has(position));
  const answers = fresh.length > 0 ? await core.call("standings", {}, fresh) : [];
  fresh.forEach((position, i) => {
    if (answers[i]) known.set(position, answers[i]);
  });
  return positions.flatMap((position) => known.get(position) ?? []);
}

/** A turn that changed the predicted lead, by `change` tiles in Blue's favour. */
interface Swing {
  readonly index: number;
  readonly change: number;
}

const swingsMarked = 3;
const leastSwing = 3;

/** The largest swings, far enough apart for their marks to be told apart. */
export function swingsOf(standings: readonly Standing[]): Swing[] {
  const leads = standings.map(({ predicted }) => predicted.blue - predicted.red);
  const apart = Math.ceil(standings.length / 12);
  const candidates = leads
    .slice(1)
    .map((lead, index) => ({ index, change: lead - (leads[index] ?? lead) }))
    .filter(({ change }) => Math.abs(change) >= leastSwing)
    .sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
  const swings: Swing[] = [];
  for (const swing of candidates) {
    if (swings.every(({ index }) => Math.abs(index - swing.index) >= apart)) swings.push(swing);
  }
  return swings.slice(0, swingsMarked).sort((a, b) => a.index - b.index);
}
