import { fieldsOf } from "../game/packed.ts";

/** The workshop's exercises in order, which its users know as steps. These names are in addresses and in stored code, so they never change. */
export const exerciseNames = ["distances", "grass", "points", "nearest", "chains", "spawns", "turn", "search"] as const;
export type ExerciseName = (typeof exerciseNames)[number];

/** `bot` holds a whole contest bot. */
export const partNames = [...exerciseNames, "bot"] as const;
export type PartName = (typeof partNames)[number];

/** What a user has written in the workshop. */
export interface Code {
  /** A part that they have not touched has none. */
  readonly texts: Readonly<Partial<Record<PartName, string>>>;
  /** Texts that the starter or the model answer has replaced, the latest last. */
  readonly setAside: readonly { readonly part: PartName; readonly text: string }[];
  /** The exercises that have passed Check since they last changed. */
  readonly passed: readonly ExerciseName[];
  /** Whether My bot is the contest bot, and not the exercises. */
  readonly playsContestBot: boolean;
}

export const noCode: Code = { texts: {}, setAside: [], passed: [], playsContestBot: false };

/** With no text, the part is untouched again. */
export function withText(code: Code, part: PartName, text: string | undefined): Code {
  const { [part]: old, ...others } = code.texts;
  if (text === old) return code;
  const texts = text === undefined ? others : { ...others, [part]: text };
  return { ...code, texts, passed: code.passed.filter((name) => name !== part) };
}

/** Replaces a part's text. What it was is set aside, unless it is one of those `given`, which are never lost. */
export function replaced(code: Code, part: PartName, text: string | undefined, given: readonly string[]): Code {
  const old = code.texts[part];
  const others = code.setAside.filter((kept) => kept.part !== part || (kept.text !== text && kept.text !== old));
  const isOwn = old?.trim() && old !== text && !given.includes(old);
  // What is taken back goes to the far end, so that taking back again and again shows every text in turn.
  const takenBack = code.setAside.some((kept) => kept.part === part && kept.text === text);
  const kept = isOwn ? [{ part, text: old ?? "" }] : [];
  return { ...withText(code, part, text), setAside: takenBack ? [...kept, ...others] : [...others, ...kept] };
}

/** Code as JSON is the same shape. Null for anything else. */
export function unpackCode(value: unknown): Code | null {
  const { texts, setAside = [], passed = [], playsContestBot } = fieldsOf(value);
  if (typeof texts !== "object" || !texts || !Array.isArray(setAside) || !Array.isArray(passed)) return null;
  const unpack = (name: unknown, text: unknown) => {
    const part = partNames.find((known) => known === name);
    return part && typeof text === "string" ? [{ part, text }] : [];
  };
  const written = Object.entries(texts).flatMap(([name, text]) => unpack(name, text));
  const kept = setAside.map(fieldsOf).flatMap(({ part, text }) => unpack(part, text));
  if (written.length !== Object.keys(texts).length || kept.length !== setAside.length) return null;
  return {
    texts: Object.fromEntries(written.map(({ part, text }) => [part, text])),
    setAside: kept,
    passed: exerciseNames.filter((name) => passed.includes(name)),
    playsContestBot: playsContestBot === true,
  };
}
