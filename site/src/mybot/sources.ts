import type { BadPiece } from "../engine/play.ts";
import type { SandboxScript, ScriptFailure } from "../sandbox/messages.ts";
import type { Language } from "../text/messages.ts";
import { type Code, type ExerciseName, exerciseNames, type PartName } from "../work/code.ts";
import { declarationsIn, inOneScope } from "./joining.ts";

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

/** A step may be right without the model answer's helpers. Those that later steps call are put in after it. */
function withHelpers(scripts: readonly SandboxScript[], language: Language): SandboxScript[] {
  const declared = new Set<string>();
  return scripts.flatMap((script, index) => {
    for (const { name } of declarationsIn(script.source)) declared.add(name);
    const exercise = exerciseNames.find((name) => name === script.name);
    const model = exercise ? sourceOf(exercise, "model", language) : "";
    const missing = declarationsIn(model)
      .filter(({ name }) => !declared.has(name))
      .map(({ name, statement }) => ({ name, source: model.slice(statement.from, statement.to) }));
    const later = scripts.slice(index + 1);
    const calledBy = (callers: readonly SandboxScript[]) =>
      missing.filter(({ name }) => callers.some(({ source }) => new RegExp(`\\b${name}\\(`).test(source)));
    const needed = calledBy([...later, ...calledBy(later)]);
    for (const { name } of needed) declared.add(name);
    return [script, ...needed.map(({ source }) => ({ name: "helper", source: `${source}\n` }))];
  });
}

/** The program of an exercise: its own text, after all that it builds on. */
export function scriptsUpTo(code: Code, exercise: ExerciseName, language: Language): SandboxScript[] {
  const scripts = [
    given("board", language),
    ...exerciseNames.slice(0, exerciseNames.indexOf(exercise)).map((name) => exerciseScript(code, name, language)),
    { name: exercise, source: textOf(code, exercise, language) },
  ];
  return inOneScope(withHelpers(scripts, language));
}

/** Nothing builds on the search, so the bot has none until that step is begun. */
export const exercisesOfBot = ({ texts }: Code): ExerciseName[] =>
  exerciseNames.filter((name) => name !== "search" || name in texts);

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
  const written = [
    given("head", language),
    given("board", language),
    ...exercisesOfBot(code).map((name) => exerciseScript(code, name, language)),
    given("main", language),
  ];
  const scripts = inOneScope(withHelpers(written, language));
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
  readonly limitMs?: number;
  /** Whether the refused answer was an extra line of an earlier turn. */
  readonly wasEarly?: boolean;
  /** Absent if the answer was empty. */
  readonly refused?: BadPiece;
  readonly at?: CodeLine;
  /** The turn of the game, for a bot. */
  readonly turn?: number;
}
