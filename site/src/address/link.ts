import type { Core } from "../engine/core.ts";
import type { Position } from "../game/position.ts";
import { formatView } from "../keys/view-keys.ts";
import type { View } from "../view/view.ts";

/** The address at which the playground at `base` opens a position: the core writes that, and the view's keys follow. */
export async function positionLink(core: Core, position: Position, view: View, base: string): Promise<string> {
  return `${await core.write(position, "link", base)}&${formatView(view)}`;
}

/** The keys of a link, or of its state alone. The fragment's come before the query's. */
export function keysOf(link: string): URLSearchParams {
  const [address = "", fragment = ""] = link.trim().replaceAll("&amp;", "&").split("#");
  return new URLSearchParams(`${fragment}&${address.slice(address.indexOf("?") + 1)}`);
}

/** Has a page of the site open in a language. */
export const inLanguage = (address: string, language: string): string =>
  `${address}${address.includes("#") ? "&" : "#"}lang=${language}`;
