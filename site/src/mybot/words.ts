import { sandboxLimits } from "../sandbox/messages.ts";
import type { Language } from "../text/messages.ts";
import { myBotEn } from "../text/my-bot.en.ts";
import { myBotJa } from "../text/my-bot.ja.ts";
import { playMessages } from "../text/play.ts";
import { exerciseNames, type PartName } from "../work/code.ts";
import type { Trouble } from "./sources.ts";

export const myBotMessages = { en: myBotEn, ja: myBotJa };

function causeOf(
  { kind, message = "", refused, limitMs = sandboxLimits.ms, wasEarly }: Trouble,
  language: Language,
): string {
  const say = myBotMessages[language];
  if (kind === "error" || kind === "shape") return message;
  if (kind === "time") return say.time(limitMs / 1000);
  if (kind === "newer" || kind === "absent") return say[kind](message);
  if (kind !== "forfeit") return say.failure[kind];
  const cause = refused ? playMessages[language].bad(refused) : say.emptyAnswer;
  return wasEarly ? say.early(cause) : cause;
}

/** With its line, and its exercise too unless that is the part on show. */
export function wordTrouble(trouble: Trouble, language: Language, shown?: PartName): string {
  const [say, cause, { at }] = [myBotMessages[language], causeOf(trouble, language), trouble];
  if (!at) return cause;
  const exercise = at.part === "bot" || at.part === shown ? 0 : exerciseNames.indexOf(at.part) + 1;
  return say.at(exercise ? say.lineOfExercise(at.line, exercise) : say.line(at.line), cause);
}
