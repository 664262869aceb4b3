import { ladder } from "../engine/bridge.ts";
import { type Level, levels } from "../engine/play.ts";
import { type MatchGame, matchLength, matchResultOf } from "../mybot/match.ts";
import { rungOf } from "../work/progress.ts";

/** The ladder, and after it the levels that are named for their algorithms. */
export const opponents: readonly Level[] = [...new Set([...ladder, ...levels])];

/** The rung that a match has beaten, or 0. It must be played to its end, with more wins than losses. */
export function rungWon(level: Level, games: readonly MatchGame[]): number {
  const count = (result: string) => games.filter((game) => matchResultOf(game) === result).length;
  return games.length === matchLength && count("won") > count("lost") ? rungOf(level) : 0;
}

/** The level after a rung, or the top one again. */
export const levelAfter = (rung: number): Level => ladder[Math.min(rung, ladder.length - 1)] ?? ladder[0];
