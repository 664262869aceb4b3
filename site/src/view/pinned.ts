import { type Findings, type Place, type PointKind, pointKinds } from "../engine/analysis.ts";
import type { Core } from "../engine/core.ts";
import { type Frames, indexOfTurn } from "../game/game.ts";
import type { Side } from "../game/position.ts";
import type { Step, View } from "./view.ts";

/** One turn's collision points, kept to be shown over other turns. */
export interface Pinned {
  readonly turn: number;
  /** The side whose defence and attack points they were. */
  readonly side: Side;
  readonly points: readonly (Place & { readonly kind: PointKind })[];
}

export function pinPoints({ position, settings, analysis }: Findings): Pinned {
  return {
    turn: position.turn,
    side: settings.side,
    points: analysis.points.map(({ x, y, kind }) => ({ x, y, kind })),
  };
}

export const pinsATurn = (view: View): boolean =>
  [view, ...view.steps].some(({ pinned }) => typeof pinned === "number");

/** A view in which each turn that is pinned, by a step too, has its points. A turn that the game lacks stays bare. */
export async function withPinnedPoints(core: Pick<Core, "call">, frames: Frames, view: View): Promise<View> {
  async function lookedUp(step: Step): Promise<Step> {
    const { pinned, side } = { ...view, ...step };
    const position = typeof pinned === "number" ? frames[indexOfTurn(frames, pinned)]?.position : undefined;
    if (!position) return step;
    const analysis = await core.call("analyze", { side }, position);
    return { ...step, pinned: pinPoints({ position, settings: { side }, analysis }) };
  }
  return { ...view, ...(await lookedUp({})), steps: await Promise.all(view.steps.map(lookedUp)) };
}

/** As in "1,blue,d7x0,n8x1": the turn, the side, then each point's initial and tile. */
export function formatPinned({ turn, side, points }: Pinned): string {
  return [turn, side, ...points.map(({ x, y, kind }) => `${kind[0]}${x}x${y}`)].join();
}

/** Returns null for anything that formatPinned does not write. */
export function parsePinned(text: string): Pinned | null {
  const [, turn, side] = text.match(/^(\d{1,3}),(blue|red)(,[dna]\d{1,2}x\d{1,2}){0,288}$/) ?? [];
  if (!turn) return null;
  const points = [...text.matchAll(/,(\w)(\d+)x(\d+)/g)].flatMap(([, initial, x, y]) =>
    pointKinds.filter((kind) => kind[0] === initial).map((kind) => ({ x: Number(x), y: Number(y), kind })),
  );
  return { turn: Number(turn), side: side === "red" ? "red" : "blue", points };
}
