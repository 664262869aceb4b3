import type { FigureOptions } from "./options.ts";

export const picturesSelector = "img, picture, svg, figure";

/** What an author puts inside the element for readers who cannot have the live figure. */
export const fallbackSelector = `${picturesSelector}, noscript, [data-fallback]`;

/** The element's text, without its fallback. Blog engines turn line ends into <br> and <p>, so those count as such. */
export function contentOf(parent: Node): string {
  const textOf = (node: Node): string => {
    if (node instanceof Text) return node.data;
    if (!(node instanceof Element) || node.matches(fallbackSelector)) return "";
    return node.matches("br, p, div, pre") ? `\n${contentOf(node)}` : contentOf(node);
  };
  return [...parent.childNodes]
    .map(textOf)
    .join("")
    .replace(/\n\s*\n/g, "\n");
}

/** A lane this short, typed on one line, is likelier to be meant than to be the rows of a board. */
const longestLane = 7;

/** Whether board text seems to have lost its line ends to an HTML minifier, which may leave a space for each. */
export function looksJoined(content: string): boolean {
  const [, headings, row = ""] =
    content.match(/^ *((?:(?:matter \d+|turn|countdown) \d+ )*)((?:(?:\.|\d\d?(?:[br]\d*\*?)?)(?: |$))+) *$/) ?? [];
  if (!/[br.]/.test(row)) return false;
  const count = row.trim().split(" ").length;
  const isOblong = Array.from({ length: count - 2 }, (_, i) => i + 2).some((width) => count % width === 0);
  return Boolean(headings) || (isOblong && (count > longestLane || /^ .* $/.test(content)));
}

/** Such text is still read as the one row that it is, but not in silence. */
export function withJoinedRowsNoted(options: FigureOptions, content: string): FigureOptions {
  const joined = "text" in options.source && options.source.text === content && looksJoined(content);
  return joined ? { ...options, ignored: [...options.ignored, { code: "joinedRows", message: "" }] } : options;
}
