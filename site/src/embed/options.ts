import { keysOf } from "../address/link.ts";
import type { Problem } from "../engine/fault.ts";
import { levels } from "../engine/play.ts";
import { type FigureMode, figureModes, usualModeOf } from "../exercise/attempt.ts";
import type { Player } from "../game/study.ts";
import { oneName } from "../keys/key.ts";
import { entriesOf, readKeys, type Table, type Texts, turnKey } from "../keys/table.ts";
import { readView, textsOf, viewKeys } from "../keys/view-keys.ts";
import type { View } from "../view/view.ts";

// These names are in people's posts, so they never change.
export const themes = ["auto", "light", "dark"] as const;
const opponents = [...levels, "person"] as const;

export type Theme = (typeof themes)[number];

/** The keys that a figure has beyond its view's. */
interface FigureKeys {
  readonly turn?: number;
  readonly mode: FigureMode;
  readonly opponent: Player;
  readonly theme: Theme;
}

const figureKeys: Table<FigureKeys> = {
  turn: turnKey,
  mode: oneName(figureModes),
  opponent: oneName<Player>(opponents),
  theme: oneName(themes),
};

export type AttributeName = "state" | "game" | "seed" | keyof View | keyof FigureKeys | "lang";

/** These name the position. */
export const sourceNames: readonly AttributeName[] = ["state", "game", "seed"];
export const attributeNames: readonly AttributeName[] = [
  ...sourceNames,
  ...[...entriesOf(viewKeys), ...entriesOf(figureKeys)].map(([name]) => name),
  "lang",
];

/** Where the position comes from: text for the core to read, or the address of a file. */
export type FigureSource = { readonly text: string } | { readonly url: string };

export interface FigureOptions extends FigureKeys {
  readonly source: FigureSource;
  readonly view: View;
  /** Whether the figure has a timeline. This is known before its source is read, so that its room can be kept. */
  readonly hasTurns: boolean;
  /** The attributes that could not be used. */
  readonly ignored: readonly Problem[];
}

function sourceOf(attributes: Texts, content: string): FigureSource {
  const [state, game, seed] = sourceNames.map((name) => attributes[name]?.trim());
  if (state) return { text: /[#?]/.test(state) ? state : `#${state}` };
  if (game) return { url: game };
  return { text: seed ? `seed=${seed}` : content };
}

/** What an element's attributes and its content ask for. An attribute overrides the same key of `state`. */
export function optionsOf(attributes: Texts, content = ""): FigureOptions {
  const link = textsOf(keysOf(attributes.state ?? (content.includes("#v=") ? content : "")));
  const { view } = readView(attributes, readView(link).view);
  const { problems } = readView({ ...link, ...attributes });
  const { values, problems: ownProblems } = readKeys(figureKeys, { mode: link.mode, ...attributes });
  const seated = link.players?.split(",")[view.side === "blue" ? 1 : 0];
  const source = sourceOf(attributes, content);
  // A link says whether it has a game. Composed steps name their turn even on a lone board.
  const stepsHaveTurns = !link.board && view.steps.some(({ turn }) => turn);
  const mode = values.mode ?? usualModeOf(view);
  return {
    ...{ source, view, mode, theme: "auto" },
    opponent: opponents.find((player) => player === seated) ?? "greedy",
    ...values,
    hasTurns: mode === "play" || "url" in source || Boolean(values.turn || link.game) || stepsHaveTurns,
    ignored: [...problems, ...ownProblems],
  };
}
