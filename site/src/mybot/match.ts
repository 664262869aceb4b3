import type { Core } from "../engine/core.ts";
import { type Level, planTurn, resolveTurn } from "../engine/play.ts";
import { bySide, continued, type Frames, frameAt, winnerOf } from "../game/game.ts";
import type { Fields } from "../game/packed.ts";
import { other, type Side } from "../game/position.ts";
import type { Sandbox } from "../sandbox/messages.ts";
import { packLine, unpackLine } from "../work/file.ts";
import { startBot, stderrOf } from "./running-bot.ts";
import type { BotFile, Trouble } from "./sources.ts";

export const matchLength = 20;

export interface MatchGame {
  readonly seed: number;
  /** My bot's. */
  readonly side: Side;
  readonly frames: Frames;
  /** What forfeited it, with what the bot had printed on that turn. */
  readonly trouble?: Trouble;
  readonly log?: readonly string[];
}

/** A game in little room: each position as its changes. */
export type PackedGame = Omit<MatchGame, "frames"> & { readonly line: Fields };

export const packGame = ({ frames, ...rest }: MatchGame): PackedGame => ({
  ...rest,
  line: packLine({ number: 1, name: "", shared: 0, changed: 0, frames }),
});

export const unpackGame = ({ line, ...rest }: PackedGame): MatchGame => ({
  ...rest,
  frames: unpackLine(line, new Map()).frames,
});

/** As in the arena, each seed is played from both seats. */
export const seatOf = (game: number, firstSeed = 1): Pick<MatchGame, "seed" | "side"> => ({
  seed: firstSeed + Math.floor(game / 2),
  side: game % 2 === 0 ? "blue" : "red",
});

/** Null while the game goes on. */
export function matchResultOf({ side, frames, trouble }: MatchGame): "won" | "drawn" | "lost" | null {
  const { outcome } = frameAt(frames, Infinity);
  if (trouble) return "lost";
  if (!outcome) return null;
  const winner = winnerOf(outcome);
  return winner === side ? "won" : winner ? "lost" : "drawn";
}

/** A game's frames. One that was forfeited ends with that turn, whose log is what the bot printed and then `error`. */
export async function withForfeit(
  core: Core,
  { frames, side, trouble, log = [] }: MatchGame,
  error: string,
): Promise<Frames> {
  if (!trouble) return frames;
  const only = (text: string, others: string) => bySide((each) => (each === side ? text : others));
  // Any line that the referee refuses ends the game as a crash does.
  const { frame } = await resolveTurn(core, frameAt(frames, Infinity).position, only("CRASH", "WAIT"));
  const stderr = only(`${stderrOf({ log })}\n${error}`.trimStart(), "");
  return continued(frames, frames.length, { ...frame, commands: only("", "WAIT"), stderr });
}

interface Pairing extends Pick<MatchGame, "seed" | "side"> {
  readonly file: BotFile;
  readonly level: Level;
}

/** Plays My bot against a level. `onTurn` hears of the game as it goes, and may throw to end it. */
export async function playGame(
  core: Core,
  sandbox: Sandbox,
  { file, level, seed, side }: Pairing,
  onTurn: (game: MatchGame) => void = () => {},
): Promise<MatchGame> {
  const bot = await startBot(core, sandbox, file, side, { seed });
  let frames: Frames = [{ position: (await core.read(String(seed))).position }];
  for (let now = frames[0]; !now.outcome; frames = continued(frames, frames.length, now)) {
    onTurn({ seed, side, frames });
    const [answer, theirs] = await Promise.all([
      bot(now.position),
      planTurn(core, now.position, other(side), { level, seed }),
    ]);
    const { commands, log, trouble } = answer;
    if (trouble) return { seed, side, frames, trouble, log };
    const lines = bySide((each) => (each === side ? commands : theirs.commands));
    const { frame } = await resolveTurn(core, now.position, lines);
    now = log.length > 0 ? { ...frame, stderr: bySide((each) => (each === side ? stderrOf(answer) : "")) } : frame;
  }
  return { seed, side, frames };
}
