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
