import { keysOf } from "../address/link.ts";
import "./element.tsx";
import { attributeNames } from "./options.ts";

// embed.html is one figure that fills its window. The keys of its address are the figure's attributes.

const figure = document.createElement("scrapline-board");

function follow(): void {
  const keys = keysOf(location.href);
  if (keys.has("board") || keys.has("v")) keys.set("state", location.search + location.hash);
  for (const name of attributeNames) {
    const value = keys.get(name);
    if (value === null) figure.removeAttribute(name);
    else figure.setAttribute(name, value);
  }
}

follow();
addEventListener("hashchange", follow);
// Without this the figure follows the reader's language.
document.documentElement.removeAttribute("lang");
document.querySelector("main")?.append(figure);
document.documentElement.lang = figure.shadowRoot?.querySelector("[lang]")?.getAttribute("lang") ?? "en";
