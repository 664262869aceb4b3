import { ladder } from "../engine/bridge.ts";
import { fieldsOf } from "../game/packed.ts";

/** What a learner has done. It only grows, so two copies merge with nothing lost. */
export interface Achievements {
  /** The lessons whose challenge has been met, and the puzzles that have been solved, by name. */
  readonly lessons: readonly string[];
  readonly puzzles: readonly string[];
  /** The highest level that the user has beaten, and that their bot has, or 0. */
  readonly level: number;
  readonly botLevel: number;
}

const namesIn = (value: unknown): string[] =>
  Array.isArray(value) ? value.filter((name) => typeof name === "string") : [];
const levelIn = (value: unknown): number =>
  Number.isInteger(value) ? Math.max(0, Math.min(ladder.length, Number(value))) : 0;

/** Anything that has not its shape is no progress. */
export function unpackAchievements(value: unknown): Achievements {
  const { lessons, puzzles, level, botLevel } = fieldsOf(value);
  return { lessons: namesIn(lessons), puzzles: namesIn(puzzles), level: levelIn(level), botLevel: levelIn(botLevel) };
}

export const mergedAchievements = (a: Achievements, b: Partial<Achievements>): Achievements => ({
  lessons: [...new Set([...a.lessons, ...(b.lessons ?? [])])],
  puzzles: [...new Set([...a.puzzles, ...(b.puzzles ?? [])])],
  level: Math.max(a.level, b.level ?? 0),
  botLevel: Math.max(a.botLevel, b.botLevel ?? 0),
});

export const hasAchievements = ({ lessons, puzzles, level, botLevel }: Achievements): boolean =>
  lessons.length + puzzles.length + level + botLevel > 0;

/** A player's place on the ladder, from 1, or 0 if it is not on it. `best` is its top. */
export const rungOf = (player: string): number =>
  player === "best" ? ladder.length : (ladder as readonly string[]).indexOf(player) + 1;
