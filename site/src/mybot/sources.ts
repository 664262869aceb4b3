import type { BadPiece } from "../engine/play.ts";
import type { SandboxScript, ScriptFailure } from "../sandbox/messages.ts";
import type { Language } from "../text/messages.ts";
import { type Code, type ExerciseName, exerciseNames, type PartName } from "../work/code.ts";

// The JavaScript that the workshop gives its users. In exercises/, a comment that begins //en or //ja is kept in that
// language alone, and the lines after //starter or //model, up to //both, in that version alone.

const files = import.meta.glob<string>("./exercises/*.js", { query: "?raw", import: "default", eager: true });

export type SourceVersion = "starter" | "model";

export function sourceOf(
  name: ExerciseName | "board" | "head" | "main",
  version: SourceVersion,
  language: Language,
): string {
  let section = "both";
  return (files[`./exercises/${name}.js`] ?? "")
    .split(/\r?\n/)
    .flatMap((line) => {
      const [, indent, tag, comment] = line.match(/^( *)\/\/([a-z]+)(.*)/) ?? [];
      if (tag && !comment) section = tag;
      if (section !== "both" && section !== version) return [];
      return !tag ? line : tag === language ? `${indent}//${comment}` : [];
    })
    .join("\n");
}

/** The model answer stands in for an exercise that has not been touched, so that any exercise can be begun with. */
const exerciseScript = (code: Code, name: ExerciseName, language: Language): SandboxScript => ({
  name,
  source: code.texts[name] ?? sourceOf(name, "model", language),
});

const given = (name: "board" | "head" | "main", language: Language): SandboxScript => ({
  name,
  source: sourceOf(name, "model", language),
});

/** What the editor shows for an exercise. */
export const textOf = (code: Code, exercise: ExerciseName, language: Language): string =>
  code.texts[exercise] ?? sourceOf(exercise, "starter", language);

/** The program of an exercise: its own text, after all that it builds on. */
export const scriptsUpTo = (code: Code, exercise: ExerciseName, language: Language): SandboxScript[] => [
  given("board", language),
  ...exerciseNames.slice(0, exerciseNames.indexOf(exercise)).map((name) => exerciseScript(code, name, language)),
  { name: exercise, source: textOf(code, exercise, language) },
];

/** A line of a part. */
export interface CodeLine {
  readonly part: PartName;
  readonly line: number;
}

/** My bot as one file, which is what plays here and what is copied for the contest. */
export interface BotFile {
  readonly source: string;
  /** Where a line of the file was written. Null for one that its user did not write. */
  origin(line: number): CodeLine | null;
}

export function botFileOf(code: Code, language: Language): BotFile {
  if (code.playsContestBot) return { source: code.texts.bot ?? "", origin: (line) => ({ part: "bot", line }) };
  const scripts = [
    given("head", language),
    given("board", language),
    ...exerciseNames.map((name) => exerciseScript(code, name, language)),
    given("main", language),
  ];
  const origins = scripts.flatMap(({ name, source }) => {
    const part = exerciseNames.find((exercise) => exercise === name);
    return source.split("\n").map((_, i) => (part ? { part, line: i + 1 } : null));
  });
  return { source: scripts.map(({ source }) => source).join("\n"), origin: (line) => origins[line - 1] ?? null };
}

/** What has gone wrong with a user's code, and on which of their lines. */
export interface Trouble {
  /** `forfeit`: a bot's answer that the referee would refuse. `shape`: an exercise's function returned something else. */
  readonly kind: ScriptFailure["kind"] | "forfeit" | "shape";
  readonly message?: string;
  /** Absent if the answer was empty. */
  readonly refused?: BadPiece;
  readonly at?: CodeLine;
  /** The turn of the game, for a bot. */
  readonly turn?: number;
}
