import { frameOf, type Study } from "../game/study.ts";
import { writeKeys } from "../keys/table.ts";
import { differingKeys, viewKeys } from "../keys/view-keys.ts";
import { defaultView } from "../view/view.ts";
import type { Work } from "../work/work.ts";
import { stateOf, type Written } from "./snippets.ts";

/** Board text holds neither a game nor orders. */
const hasOrders = (study: Study) => study.orders.has(frameOf(study));

export function fencedBlock(attributes: Written, position: string): string {
  const lines = Object.entries(attributes).map(([name, text]) => `${name}: ${text}`.trimEnd());
  return ["```scrapline", ...lines, position.trimEnd(), "```"].join("\n");
}

/** A figure as a fenced block of a post, with only the keys that it needs. A game stays in its link. */
export function postBlock({ study, view }: Work, boardText: string, link: string, options: Written): string {
  const texts = writeKeys(viewKeys, view);
  const keys = differingKeys(view, defaultView).map((name) => [name, texts[name]?.replace(/\s*\n\s*/g, " / ")]);
  const needsLink = hasOrders(study) || link.includes("&game=");
  const position = needsLink ? `state: ${withoutView(stateOf(link))}` : boardText;
  return fencedBlock({ ...options, ...Object.fromEntries(keys) }, position);
}

const withoutView = (state: string) =>
  state
    .split("&")
    .filter((key) => !Object.hasOwn(viewKeys, key.split("=")[0] ?? ""))
    .join("&");
