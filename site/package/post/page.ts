import { Marked } from "marked";
import { picturesOf } from "../../src/export/stills.ts";
import { html, stateOf, tag } from "../../src/share/snippets.ts";
import { carriedScripts, fallbackOf } from "../../src/share/standalone.ts";
import { gameLinkOf } from "../../src/work/link.ts";
import { packageCore } from "../core.ts";
import { packagedParts } from "../files.ts";
import { altOf } from "./alt.ts";
import type { PostFigure } from "./figures.ts";
import style from "./page.css?inline";
import type { Post } from "./read.ts";
import { frontValue } from "./source.ts";

/** The attributes that a link has no keys for. */
const beyondLinks = ["mode", "opponent", "theme", "lang"];

async function elementOf(figure: PostFigure): Promise<string> {
  const { id, work, written, stills, palette, language } = figure;
  const options = Object.fromEntries(Object.entries(written).filter(([name]) => beyondLinks.includes(name)));
  const state = stateOf(await gameLinkOf(packageCore, work, ""));
  const still = fallbackOf(picturesOf(stills, palette, language)[0]);
  const element = tag("scrapline-board", { ...(id && { id }), state, ...options });
  return `${tag("figure", { "aria-label": altOf(figure) })}${element}${still}</scrapline-board></figure>`;
}

/** One page with live figures, and one copy of the engine. */
export async function pageOf({ front, language, parts }: Post, name: string): Promise<string> {
  // The prose is parsed whole, so that a link can be defined on the far side of a figure.
  const placeholder = (index: number) => `<!--figure ${index}-->`;
  const markdown = parts
    .map((part, index) => (typeof part === "string" ? part : `\n${placeholder(index)}\n`))
    .join("\n");
  const marked = new Marked();
  let body = await marked.parse(markdown);
  for (const [index, part] of parts.entries()) {
    const element = typeof part !== "string" && (await elementOf(part));
    if (element) body = body.replace(placeholder(index), () => element);
  }
  const [given, heading] = [frontValue(front, "title"), body.match(/<h1>(.*?)<\/h1>/)?.[1]?.replace(/<[^>]*>/g, "")];
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${given ? html(given) : (heading ?? html(name))}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<main>
${given && !heading ? `<h1>${html(given)}</h1>\n` : ""}${body}</main>
${carriedScripts(await packagedParts(), "")}
</body>
</html>
`;
}
