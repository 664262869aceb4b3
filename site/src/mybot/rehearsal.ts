import type { Core } from "../engine/core.ts";
import { planTurn, resolveTurn } from "../engine/play.ts";
import type { Frame } from "../game/game.ts";
import type { Sandbox } from "../sandbox/messages.ts";
import { startBot } from "./running-bot.ts";
import type { BotFile, Trouble } from "./sources.ts";

export const contestLimits = { letters: 100_000, turnMs: 50 } as const;

/** How many times slower than Node the sandbox is taken to be. The bot's clock is slowed as much, in case it reads it. */
const slowdown = 15;
/** A map of the largest size. */
const seed = "14";
const [mostTurns, patienceMs] = [12, 2000];

export interface Rehearsal {
  /** Whether a turn after the first is likely to take longer than the contest allows. */
  readonly isSlow: boolean;
  readonly trouble?: Trouble;
}

/** Plays the first turns of a game, to see how the bot would fare on the contest site. */
export async function rehearse(core: Core, sandbox: Sandbox, file: BotFile, stopped: AbortSignal): Promise<Rehearsal> {
  const bot = await startBot(core, sandbox, file, "blue", { slowdown });
  let now: Frame = { position: (await core.read(seed)).position };
  for (let turn = 1, spent = 0; turn <= mostTurns && spent < patienceMs && !now.outcome; turn++) {
    stopped.throwIfAborted();
    const { commands, trouble, ms = 0 } = await bot(now.position);
    if (trouble) return trouble.kind === "time" ? { isSlow: true } : { isSlow: false, trouble };
    if (turn > 1 && ms > contestLimits.turnMs) return { isSlow: true };
    if (turn > 1) spent += ms * slowdown;
    const foe = await planTurn(core, now.position, "red", { level: "nearest" });
    now = (await resolveTurn(core, now.position, { blue: commands, red: foe.commands })).frame;
  }
  return { isSlow: false };
}
