import type { XY } from "../game/position.ts";
import { tidyWords, tilesIn } from "./spelling.ts";

/** What the reader of an exercise is to do. docs/figures.md says when each is met. */
export type Goal =
  | { readonly kind: "secure"; readonly count: number }
  | { readonly kind: "first"; readonly at: XY }
  | { readonly kind: "farm" | "best" | "win" };

export function parseGoal(text: string): Goal | undefined {
  const words = tidyWords(text);
  if (words === "farm" || words === "best" || words === "win") return { kind: words };
  const [at] = /^first \d{1,2},\d{1,2}$/.test(words) ? tilesIn(words) : [];
  const count = Number(words.match(/^secure (\d{1,3})$/)?.[1]);
  return at ? { kind: "first", at } : count > 0 ? { kind: "secure", count } : undefined;
}

export function formatGoal(goal: Goal | null): string {
  if (goal?.kind === "secure") return `secure ${goal.count}`;
  return goal?.kind === "first" ? `first ${goal.at}` : (goal?.kind ?? "");
}
