import type { Findings, Route, Settings } from "../engine/analysis.ts";
import type { Core } from "../engine/core.ts";
import { step } from "../engine/play.ts";
import { type BySide, bySide } from "../game/game.ts";
import { type Position, type Side, type XY, xyOf } from "../game/position.ts";
import { standingsOf } from "../play/trend.ts";

/** The method as far as each lesson has taken it. */
export const upTo = {
  nearest: { solver: "nearest" },
  chains: { solver: "greedy", noSpawns: true, noLate: true },
  spawns: { solver: "greedy", noLate: true },
  late: { solver: "greedy" },
} as const satisfies Record<string, Partial<Settings>>;

/** Enough to prove the optimum on the lessons' small boards. */
export const proving = { solver: "exact", search: { work: 5_000_000 } } as const;

// A figure asks all its questions again after any change, so the answers last used are kept with their position.
const answers = new WeakMap<Position, Map<string, Findings>>();
const mostAnswers = 24;

/** Analyses a position, by default for Blue. */
export async function ask(core: Core, position: Position, choices: Partial<Settings> = {}): Promise<Findings> {
  const settings: Settings = { side: "blue", ...choices };
  const [known, key] = [answers.get(position) ?? new Map<string, Findings>(), JSON.stringify(settings)];
  const findings = known.get(key) ?? { position, settings, analysis: await core.analyze(position, settings) };
  known.delete(key);
  answers.set(position, new Map([...known.set(key, findings)].slice(-mostAnswers)));
  return findings;
}

/** A side's commands for a turn, counted from 1. */
export type Player = (position: Position, side: Side, turn: number) => readonly string[];

export const idle: Player = () => [];

/** The position now and after each of some turns, by the referee's rules. */
export async function playOut(core: Core, start: Position, turns: number, player: Player): Promise<Position[]> {
  const frames = [start];
  for (let position = start, turn = 1; turn <= turns; turn++) {
    const line = (side: Side) => player(position, side, turn).join(";");
    position = (await step(core, position, bySide(line))).frame.position;
    frames.push(position);
  }
  return frames;
}

/** Blue follows the routes, and Red stands still. */
export const following =
  (routes: readonly Route[]): Player =>
  (_, side, turn) =>
    routes.flatMap(({ start, path, count }) => {
      const [from, to] = [path[turn - start - 1], path[turn - start]];
      if (side === "red" || !to) return [];
      return from ? `MOVE ${count} ${from.join(" ")} ${to.join(" ")}` : `SPAWN ${count} ${to.join(" ")}`;
    });

/** Every robot heads for one tile. */
export const rushing =
  (goal: XY): Player =>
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
