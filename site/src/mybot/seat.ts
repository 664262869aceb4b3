import type { Core } from "../engine/core.ts";
import { type Position, type Side, sameSize } from "../game/position.ts";
import type { Sandbox } from "../sandbox/messages.ts";
import { type BotOutput, type RunningBot, startBot } from "./running-bot.ts";
import type { BotFile } from "./sources.ts";

interface Game {
  readonly source: string;
  readonly bot: RunningBot;
  readonly seen: Position[];
  /** Its answer to the last of them. */
  last?: BotOutput;
}

/**
 * My bot on one side of a game in which its user can go back, branch and draw. A bot remembers, so it is always given
 * the line from its start: it goes on if it has seen only the turns before this one, and otherwise begins again.
 */
export function createSeat(core: Core, sandbox: Sandbox, side: Side) {
  let game: Game | null = null;

  return async (file: BotFile, line: readonly Position[], stopped: AbortSignal): Promise<BotOutput> => {
    // The protocol gives the board's size once.
    const positions = line.slice(line.findLastIndex((position) => !sameSize(position, line.at(-1) ?? position)) + 1);
    const goesOn = game?.source === file.source && game.seen.every((position, i) => position === positions[i]);
    const now: Game =
      game && goesOn ? game : { source: file.source, bot: await startBot(core, sandbox, file, side), seen: [] };
    for (const position of positions.slice(now.seen.length)) {
      game = null;
      stopped.throwIfAborted();
      now.last = await now.bot(position);
      // What it would have answered on an earlier turn is not played, and so forfeits nothing.
      if (now.last.trouble && now.last.trouble.kind !== "forfeit") break;
      now.seen.push(position);
      game = now;
    }
    return now.last ?? { commands: "WAIT", log: [] };
  };
}
