import { fontFamily } from "../board/symbols.tsx";
import { carrierId, pack } from "../engine/carried.ts";
import type { Core } from "../engine/core.ts";
import type { Picture } from "../export/picture.tsx";
import { hasFrames } from "../game/game.ts";
import { type Line, lineOf, partingTurn, studyOf } from "../game/study.ts";
import { chooseLanguage } from "../text/messages.ts";
import { ordersEn } from "../text/orders.en.ts";
import { ordersJa } from "../text/orders.ja.ts";
import { shareEn } from "../text/share.en.ts";
import { shareJa } from "../text/share.ja.ts";
import { packWork } from "../work/file.ts";
import { gameLinkOf, shortLinkOf } from "../work/link.ts";
import type { Work } from "../work/work.ts";
import { html, stateOf, tag, type Written } from "./snippets.ts";

// A live figure as one HTML file, which asks for nothing else. Making it needs no DOM.

export interface Standalone {
  readonly work: Work;
  /** How much of the work goes in: the position on show, its line, or all the lines. */
  readonly extent: "position" | "game" | "study";
  /** More attributes for the element. */
  readonly options: Written;
  /** What shows until the figure is live, and without scripts. */
  readonly picture: Picture;
  /** The folder of a published site, for the link to the playground, or empty. */
  readonly site: string;
}

export interface Parts {
  /** The text of embed.js. */
  readonly script: string;
  /** The wasm that it was built with, as `pack` leaves it. */
  readonly core: string;
  /** The licences of both. */
  readonly notices: string;
}

const stateOfLine = async (core: Core, work: Work) => stateOf(await gameLinkOf(core, work, ""));

/** A line from the turn on which it parts from its parent, so that the file holds each turn but once. */
function branchOf(work: Work, { frames, shared }: Line): Work {
  const own = frames.slice(Math.max(shared - 1, 0));
  const { names, players, orders } = work.study;
  const study = { ...studyOf({ frames: hasFrames(own) ? own : frames, names }), players, orders };
  // A figure's steps are about the line that it was composed on.
  return { ...work, study, view: { ...work.view, steps: [] } };
}

const style = `
body { display: flex; flex-direction: column; gap: 8px; box-sizing: border-box; max-width: 1000px; height: 100dvh;
  margin: 0 auto; font: 14px ${fontFamily} }
scrapline-board { display: block; min-height: 0 }
scrapline-board > svg { display: block; max-width: 100%; height: auto; max-height: 100%; margin: auto }
header { display: flex; flex-wrap: wrap; gap: 4px 16px; align-items: center; padding: 8px 8px 0 }
h1 { flex: 1 1 auto; margin: 0; font-size: 18px; overflow-wrap: anywhere }
select { max-width: 100%; min-height: 36px; font: inherit }`;

const chooseLine = `document.querySelector("select").addEventListener("change", ({ target }) => {
  document.querySelector("scrapline-board").setAttribute("state", atob(target.value));
});`;

/** Keeps text from ending the script element that holds it. In JavaScript the escape means the same. */
const inScript = (text: string) => text.replace(/<(?=\/script|!--)/gi, "\\x3C");

/** The scripts that make every figure on a page live, with no other file. */
export const carriedScripts = (parts: Parts, site: string): string =>
  `${tag("script", { type: "text/plain", id: carrierId, "data-site": site })}${parts.core}</script>
<script type="module">${inScript(parts.script)}</script>
<script type="text/plain" id="licences">
${inScript(parts.notices)}</script>`;

/** A picture to stand in for a live figure. Only the figure carries the link, so that the file opens as that. */
export const fallbackOf = ({ svg }: Picture): string => svg.replace(/ data-scrapline="[^"]*"/, "");

export async function standaloneOf(core: Core, standalone: Standalone, parts: Parts): Promise<Blob> {
  const { work, extent, picture, site } = standalone;
  // The state has these already, and they differ from line to line.
  const { turn, pinned, steps, ...options } = standalone.options;
  const language = chooseLanguage([options.lang ?? null]);
  const [say, orders] = language === "ja" ? [shareJa, ordersJa] : [shareEn, ordersEn];
  const title = html(work.view.heading || work.name || say.figure);
  const state = extent === "position" ? stateOf(await shortLinkOf(core, work, "")) : await stateOfLine(core, work);

  async function choiceOf(line: Line): Promise<string> {
    const shown = line === lineOf(work.study);
    // In base64, so that the file has one link, and opens in the playground as that.
    const value = btoa(shown ? state : await stateOfLine(core, branchOf(work, line)));
    const attributes: Written = shown ? { value, selected: "" } : { value };
    return `${tag("option", attributes)}${html(say.html.line(orders.line(line), partingTurn(line)))}</option>`;
  }

  async function header(): Promise<string> {
    const choices = [];
    for (const line of work.study.lines) choices.push(await choiceOf(line));
    const href = `data:application/gzip;base64,${await pack(new Blob([JSON.stringify(packWork(work))]))}`;
    return `<header>
<h1>${html(work.name || say.html.study)}</h1>
${tag("select", { "aria-label": say.html.lines, autocomplete: "off" })}
${choices.join("\n")}
</select>
${tag("a", { href, download: "scrapline-study.json.gz" })}${say.html.download}</a>
</header>
<script type="module">${chooseLine}</script>`;
  }

  const scheme = options.theme === "light" || options.theme === "dark" ? options.theme : "light dark";
  const page = `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${scheme}">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${style}
</style>
</head>
<body>
${extent === "study" && work.study.lines.length > 1 ? await header() : ""}
${tag("scrapline-board", { state, ...options })}
${fallbackOf(picture)}</scrapline-board>
${carriedScripts(parts, site)}
</body>
</html>
`;
  return new Blob([page], { type: "text/html" });
}
