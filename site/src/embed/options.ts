import { keysOf } from "../address/link.ts";
import { parseMarks, tooManyMarks } from "../board/authored.ts";
import { badKeys, badSlides, isTurn, oneOf, viewChecks, wordsOf } from "../board/bad-keys.ts";
import type { Slide } from "../board/composition.ts";
import { slidesOf, viewAt } from "../board/slides.ts";
import { parseView, type View, viewNames } from "../board/view.ts";
import type { Problem } from "../engine/fault.ts";
import { levels } from "../engine/play.ts";
import type { Player } from "../game/study.ts";

// These names are in people's posts, so they never change.
export const modes = ["look", "edit", "play"] as const;
export const themes = ["auto", "light", "dark"] as const;
const opponents = [...levels, "person"] as const;
export const attributeNames = [
  "state",
  "game",
  "seed",
  "turn",
  ...viewNames,
  "mode",
  "opponent",
  "theme",
  "lang",
] as const;

export type Mode = (typeof modes)[number];
export type Theme = (typeof themes)[number];
export type Attributes = Readonly<Partial<Record<string, string>>>;

/** Where the position comes from: text for the core to read, or the address of a file. */
export type Source = { readonly text: string } | { readonly url: string };

export interface Options {
  readonly source: Source;
  readonly turn: number | null;
  readonly view: View;
  /** The turn of the game whose collision points are pinned. */
  readonly pinnedTurn: number | null;
  readonly mode: Mode;
  readonly opponent: Player;
  /** Whether the figure has a timeline. This is known before its source is read, so that its room can be kept. */
  readonly hasTurns: boolean;
  readonly theme: Theme;
  /** The attributes that could not be used. */
  readonly ignored: readonly Problem[];
}

const checks = { ...viewChecks, mode: oneOf(modes), opponent: oneOf(opponents), theme: oneOf(themes) };

const turnOf = (text = "") => (isTurn(text) ? Number(text) : null);

function sourceOf({ state, game, seed }: Attributes, content: string): Source {
  if (state) return { text: /[#?]/.test(state) ? state : `#${state}` };
  if (game) return { url: game };
  return { text: seed ? `seed=${seed}` : content };
}

const keptAsTyped = ["state", "game", "marks", "heading", "caption", "steps"];

function tidy(name: string, value: string): string {
  if (keptAsTyped.includes(name)) return value.trim();
  const word = value.trim().toLowerCase();
  return name === "tile" ? wordsOf(word.replace(/[()]/g, "")).join() : word;
}

/** What a figure shows at one of its steps. */
export function optionsAt(figure: Options, slide: Slide | undefined): Options {
  if (!slide) return figure;
  return {
    ...figure,
    view: viewAt(figure.view, slide),
    turn: turnOf(slide.turn) ?? figure.turn,
    pinnedTurn: slide.pinned === undefined ? figure.pinnedTurn : turnOf(slide.pinned),
  };
}

/** What an element's attributes and its content ask for. An attribute overrides the same key of `state`. */
export function optionsOf(written: Attributes, content: string): Options {
  const entries = Object.entries(written).map(([name, value = ""]) => [name, tidy(name, value)] as const);
  const attributes: Attributes = Object.fromEntries(entries);
  const keys = keysOf(attributes.state ?? (content.includes("#v=") ? content : ""));
  for (const name of viewNames) {
    const value = attributes[name];
    if (value !== undefined) keys.set(name, value);
  }
  const source = sourceOf(attributes, content);
  const view = parseView(keys.toString());
  const ignored = [...badKeys(Object.fromEntries(entries), checks), ...badSlides(view)];
  const opponent = attributes.opponent ?? keys.get("players")?.split(",")[view.side === "blue" ? 1 : 0];
  if (parseMarks(keys.get("marks") ?? "").excess > 0) ignored.push(tooManyMarks);
  return {
    source,
    turn: turnOf(attributes.turn),
    view,
    pinnedTurn: turnOf(attributes.pinned),
    mode: modes.find((mode) => mode === attributes.mode) ?? "look",
    opponent: opponents.find((player) => player === opponent) ?? "greedy",
    hasTurns:
      attributes.mode === "play" ||
      "url" in source ||
      Boolean(attributes.turn) ||
      keys.has("game") ||
      slidesOf(view).some(({ turn }) => turn),
    theme: themes.find((theme) => theme === attributes.theme) ?? "auto",
    ignored,
  };
}
