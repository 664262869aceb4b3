import type { Findings, Route, Settings } from "../engine/analysis.ts";
import type { Core } from "../engine/core.ts";
import { resolveTurn } from "../engine/play.ts";
import { type BySide, bySide } from "../game/game.ts";
import { type Position, type Side, type XY, xyOf } from "../game/position.ts";
import { standingsOf } from "../play/trend.ts";
import { assignmentSettings } from "../view/assignment.ts";
import { defaultView, techniques, type View } from "../view/view.ts";

/** The method as far as each lesson has taken it. */
export const upTo = {
  nearest: { solver: "nearest" },
  chains: { solver: "greedy", use: ["chains"] },
  spawns: { solver: "greedy", use: ["chains", "spawns"] },
  late: { solver: "greedy" },
} as const satisfies Record<string, Partial<View>>;

/** Enough to prove the optimum on the lessons' small boards. */
export const proving = { solver: "exact", search: { work: 5_000_000 } } as const;

/** A figure's view, but for what it names itself. */
export const lessonView: View = { ...defaultView, layers: [], use: techniques };

/** Analyses a position as a figure with that view would. */
export async function findingsOf(
  core: Core,
  position: Position,
  view: Partial<View>,
  more?: Partial<Settings>,
): Promise<Findings> {
  const settings = { ...assignmentSettings({ ...lessonView, ...view }), ...more };
  return { position, settings, analysis: await core.analyze(position, settings) };
}

/** A side's commands for a turn, counted from 1. */
export type OrderGiver = (position: Position, side: Side, turn: number) => readonly string[];

export const idle: OrderGiver = () => [];

/** The position now and after each of some turns, by the referee's rules. */
export async function playedFrames(core: Core, start: Position, turns: number, giver: OrderGiver): Promise<Position[]> {
  const frames = [start];
  for (let position = start, turn = 1; turn <= turns; turn++) {
    const line = (side: Side) => giver(position, side, turn).join(";");
    position = (await resolveTurn(core, position, bySide(line))).frame.position;
    frames.push(position);
  }
  return frames;
}

/** Blue follows the routes, and Red stands still. */
export const following =
  (routes: readonly Route[]): OrderGiver =>
  (_, side, turn) =>
    routes.flatMap(({ start, path, count }) => {
      const [from, to] = [path[turn - start - 1], path[turn - start]];
      if (side === "red" || !to) return [];
      return from ? `MOVE ${count} ${from.join(" ")} ${to.join(" ")}` : `SPAWN ${count} ${to.join(" ")}`;
    });

/** Every robot heads for one tile. */
export const rushing =
  (goal: XY): OrderGiver =>
  (position, side) =>
    position.tiles.flatMap(({ owner, robots }, index) =>
      owner === side && robots > 0 ? `MOVE ${robots} ${xyOf(position, index).join(" ")} ${goal.join(" ")}` : [],
    );

/** The score so far. */
export async function tilesOwned(core: Core, position: Position): Promise<BySide<number>> {
  const [standing] = await standingsOf(core, [{ position }]);
  return standing?.tiles ?? bySide(() => 0);
}

export const grassCount = ({ tiles }: Position): number => tiles.filter((tile) => tile.scrap === 0).length;
