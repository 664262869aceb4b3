import { parseProseLink } from "../../src/embed/prose-links.ts";
import { answered } from "../../src/exercise/attempt.ts";
import { exerciseWords, wordGoal } from "../../src/exercise/words.ts";
import { hasSteps } from "../../src/export/stills.ts";
import { frameOf, withDrawingInPlace, withOrders } from "../../src/game/study.ts";
import { packageCore } from "../core.ts";
import { sitelessStills } from "../figure.ts";
import { forms } from "../files.ts";
import { altOf } from "./alt.ts";
import type { PostFigure } from "./figures.ts";
import { linksIn } from "./links.ts";
import type { Post } from "./read.ts";

/** A picture cannot be pointed into, so such a link keeps only its words. */
function withoutFigureLinks(prose: string): string {
  const links = linksIn({ line: 1, value: prose }).filter(({ value }) => parseProseLink(value.href));
  return links.reduce((text, { value }) => text.replace(value.raw, () => value.text), prose);
}

async function answerFigure(figure: PostFigure): Promise<PostFigure> {
  const { study, view } = figure.work;
  const start = { position: frameOf(study).position, view, orders: "" };
  const answer = await answered(packageCore, figure.mode, start);
  const caption = exerciseWords[figure.language].answerShown;
  const work = {
    ...figure.work,
    study: withOrders(withDrawingInPlace(study, answer.position), view.side, answer.orders),
    view: { ...answer.view, caption, steps: [] },
  };
  return { ...figure, work, alt: undefined, stills: await sitelessStills({ ...figure, work }) };
}

/** Markdown for a site that allows no script, and its pictures by their names. `stem` begins each name. */
export async function plainOf({ front, parts }: Post, stem: string) {
  const pictures = new Map<string, Blob>();

  async function imageOf(figure: PostFigure, name: string): Promise<string> {
    const ending = hasSteps(figure.stills) ? ".gif" : ".png";
    const [picture] = (await forms[ending]?.(figure, {})) ?? [];
    if (picture) pictures.set(name + ending, picture);
    const address = encodeURIComponent(name + ending).replace(/[()]/g, (sign) => (sign === "(" ? "%28" : "%29"));
    return `![${altOf(figure).replace(/[[\]\\]/g, "\\$&")}](${address})`;
  }

  async function paragraphsOf(figure: PostFigure, number: number): Promise<string[]> {
    const name = `${stem}-${figure.id ?? `figure${number}`}`;
    const [{ goal, side, hint, answer }, say] = [figure.work.view, exerciseWords[figure.language]];
    const image = await imageOf(figure, name);
    if (!goal) return [image];
    return [
      image,
      `**${say.title}:** ${wordGoal(goal, figure.mode, side, figure.language)}`,
      ...(hint ? [`*${say.hint}:* ${hint.replace(/[\\`*_[\]<]/g, "\\$&")}`] : []),
      ...(answer ? [await imageOf(await answerFigure(figure), `${name}.answer`)] : []),
    ];
  }

  const texts = [];
  let count = 0;
  for (const part of parts) {
    texts.push(typeof part === "string" ? withoutFigureLinks(part) : (await paragraphsOf(part, ++count)).join("\n\n"));
  }
  return { markdown: front + texts.join("\n"), pictures };
}
