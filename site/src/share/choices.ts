import { signal } from "@preact/signals";
import type { Theme } from "../embed/options.ts";
import type { FigureMode } from "../exercise/attempt.ts";
import type { Side } from "../game/position.ts";
import type { Language } from "../text/messages.ts";

export const tabs = ["link", "compose", "live", "picture"] as const;

export interface Choices {
  readonly tab: (typeof tabs)[number];
  readonly wholeGame: boolean;
  /** The side whose bot is to read the position. */
  readonly reader: Side;
  readonly mode: FigureMode;
  readonly theme: Theme;
  /** Null follows the page. */
  readonly language: Language | null;
}

/** They outlast the dialog, as an author makes many figures alike. */
export const choices = signal<Choices>({
  tab: "link",
  wholeGame: true,
  reader: "blue",
  mode: "look",
  theme: "light",
  language: null,
});

export function choose(change: Partial<Choices>): void {
  choices.value = { ...choices.value, ...change };
}
