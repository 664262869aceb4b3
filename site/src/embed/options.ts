import { keysOf } from "../address/link.ts";
import { parseMarks, tooManyMarks } from "../board/authored.ts";
import { parsePinned } from "../board/pinned.ts";
import { layerNames, parseView, partNames, stepNames, type View } from "../board/view.ts";
import type { Problem } from "../engine/fault.ts";
import { levels } from "../engine/play.ts";
import { sides } from "../game/position.ts";
import type { Player } from "../game/study.ts";

// These names are in people's posts, so they never change.
export const modes = ["look", "edit", "play"] as const;
export const themes = ["auto", "light", "dark"] as const;
const opponents = [...levels, "person"] as const;
const viewNames = ["layers", "hide", "use", "side", "tile", "pinned", "marks"] as const;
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
export type Attributes = Readonly<Partial<Record<(typeof attributeNames)[number], string>>>;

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

export const badAttribute = (name: string, text: string, expected: string): Problem => ({
  code: "badAttribute",
  message: "",
  args: { name, text, expected },
});

const isTurn = (text: string) => /^[1-9]\d{0,2}$/.test(text);
const wordsOf = (text: string) => text.split(/[\s,]+/).filter(Boolean);

/** Returns the part of a value that is wrong, if any. */
type Check = readonly [fault: (value: string) => string | undefined, expected: string];

const unless = (good: (value: string) => unknown, expected: string): Check => [
  (value) => (good(value) ? undefined : value),
  expected,
];
const oneOf = (known: readonly string[]) => unless((value) => known.includes(value), known.join(", "));
const someOf = (known: readonly string[]): Check => [
  (value) => wordsOf(value).find((word) => !known.includes(word)),
  known.join(", "),
];

const checks: Readonly<Record<string, Check>> = {
  turn: unless(isTurn, "1, 2, 3…"),
  layers: someOf(layerNames),
  hide: someOf(partNames),
  use: someOf(stepNames),
  side: oneOf(sides),
  tile: unless((value) => /^(\d{1,2},\d{1,2})?$/.test(value), "x,y"),
  pinned: unless((value) => !value || isTurn(value) || parsePinned(value), "1, 2, 3…"),
  marks: [(value) => parseMarks(value).unread[0], 'arrow 1,2 3,2; highlight 4,4 red; label 5,0 "text"'],
  mode: oneOf(modes),
  opponent: oneOf(opponents),
  theme: oneOf(themes),
};

function sourceOf({ state, game, seed }: Attributes, content: string): Source {
  if (state) return { text: /[#?]/.test(state) ? state : `#${state}` };
  if (game) return { url: game };
  return { text: seed ? `seed=${seed}` : content };
}

function tidy(name: string, value: string): string {
  if (name === "marks" || name === "state" || name === "game") return value.trim();
  const word = value.trim().toLowerCase();
  return name === "tile" ? wordsOf(word.replace(/[()]/g, "")).join() : word;
}

/** What an element's attributes and its content ask for. An attribute overrides the same key of `state`. */
export function optionsOf(written: Attributes, content: string): Options {
  const entries = Object.entries(written).map(([name, value]) => [name, tidy(name, value)] as const);
  const attributes: Attributes = Object.fromEntries(entries);
  const keys = keysOf(attributes.state ?? (content.includes("#v=") ? content : ""));
  for (const name of viewNames) {
    const value = attributes[name];
    if (value !== undefined) keys.set(name, value);
  }
  const ignored = entries.flatMap(([name, value]) => {
    const [fault, expected = ""] = checks[name] ?? [];
    const text = fault?.(value);
    return text === undefined ? [] : [badAttribute(name, text, expected)];
  });
  const source = sourceOf(attributes, content);
  const turnOf = (text = "") => (isTurn(text) ? Number(text) : null);
  const view = parseView(keys.toString());
  const opponent = attributes.opponent ?? keys.get("players")?.split(",")[view.side === "blue" ? 1 : 0];
  if (parseMarks(keys.get("marks") ?? "").excess > 0) ignored.push(tooManyMarks);
  return {
    source,
    turn: turnOf(attributes.turn),
    view,
    pinnedTurn: turnOf(attributes.pinned),
    mode: modes.find((mode) => mode === attributes.mode) ?? "look",
    opponent: opponents.find((player) => player === opponent) ?? "greedy",
    hasTurns: attributes.mode === "play" || "url" in source || Boolean(attributes.turn) || keys.has("game"),
    theme: themes.find((theme) => theme === attributes.theme) ?? "auto",
    ignored,
  };
}
