import type { Problem } from "../engine/fault.ts";
import { embedEn } from "../text/embed.en.ts";
import { embedJa } from "../text/embed.ja.ts";
import { boardMessages, type Language, wordProblem } from "../text/messages.ts";

export const embedMessages = { en: embedEn, ja: embedJa };

/** Words a problem of the core's, or one of the element's own. */
export function wordEmbedProblem(problem: Problem, language: Language): string {
  const [board, embed] = [boardMessages[language], embedMessages[language]];
  const words = wordProblem(problem, { ...board, problems: { ...board.problems, ...embed.problems } });
  // A server that has answered, or begun to, was not kept from the page by its policy.
  const blockable = problem.code === "start" || (problem.code === "download" && !problem.args?.reached);
  return blockable ? `${words} ${embed.blocked}` : words;
}
