import type { Core } from "../engine/core.ts";
import { Fault } from "../engine/fault.ts";
import { bySide } from "../game/game.ts";
import { BotCrash, type OwnBot } from "../play/play.ts";
import { createSandbox } from "../sandbox/sandbox.ts";
import { language } from "../ui/preferences.ts";
import type { Library } from "../work/library.ts";
import { stderrOf } from "./running-bot.ts";
import { createSeat } from "./seat.ts";
import { botFileOf } from "./sources.ts";
import { myBotMessages, wordTrouble } from "./words.ts";

const refusal = (message: string) => new Fault({ code: "myBot", message });

/** My bot in the playground: the code that was last edited, read on every turn so that a fix in another tab counts. */
export function createOwnBot(core: Core, library: Library): OwnBot {
  const seats = bySide((side) => createSeat(core, createSandbox(), side));
  return async (positions, side, stopped) => {
    const work = (await library.latest("workshop"))?.version.peek().work;
    const say = myBotMessages[language.peek()];
    if (!work?.code) throw refusal(say.none);
    if (!work.mayRun) throw refusal(say.held);
    const answer = await seats[side](botFileOf(work.code, "en"), positions, stopped);
    const { commands, trouble } = answer;
    const stderr = stderrOf(answer);
    if (trouble) throw new BotCrash(say.onTurn(trouble.turn ?? 1, wordTrouble(trouble, language.peek())), side, stderr);
    return { commands, stderr };
  };
}
