import type { BadPiece } from "../engine/play.ts";
import type { Failure, Script } from "../sandbox/messages.ts";
import type { Language } from "../text/messages.ts";
import { type Code, type PartName, type StepName, stepNames } from "../work/code.ts";

// The JavaScript that the workshop gives its users. In steps/, a comment that begins //en or //ja is kept in that
// language alone, and the lines after //starter or //model, up to //both, in that version alone.

const files = import.meta.glob<string>("./steps/*.js", { query: "?raw", import: "default", eager: true });

export type Version = "starter" | "model";

export function sourceOf(name: StepName | "board" | "head" | "main", version: Version, language: Language): string {
  let section = "both";
  return (files[`./steps/${name}.js`] ?? "")
    .split(/\r?\n/)
    .flatMap((line) => {
      const [, indent, tag, comment] = line.match(/^( *)\/\/([a-z]+)(.*)/) ?? [];
      if (tag && !comment) section = tag;
      if (section !== "both" && section !== version) return [];
      return !tag ? line : tag === language ? `${indent}//${comment}` : [];
    })
    .join("\n");
}

/** The model answer stands in for a step that has not been touched, so that any step can be begun with. */
const stepScript = (code: Code, name: StepName, language: Language): Script => ({
  name,
  source: code.texts[name] ?? sourceOf(name, "model", language),
});

const given = (name: "board" | "head" | "main", language: Language): Script => ({
  name,
  source: sourceOf(name, "model", language),
});

/** What the editor shows for a step. */
export const textOf = (code: Code, step: StepName, language: Language): string =>
  code.texts[step] ?? sourceOf(step, "starter", language);

/** The program of a step: its own text, after all that it builds on. */
export const scriptsUpTo = (code: Code, step: StepName, language: Language): Script[] => [
  given("board", language),
  ...stepNames.slice(0, stepNames.indexOf(step)).map((name) => stepScript(code, name, language)),
  { name: step, source: textOf(code, step, language) },
];

/** A line of a part. */
export interface Line {
  readonly part: PartName;
  readonly line: number;
}

/** My bot as one file, which is what plays here and what is copied for the contest. */
export interface BotFile {
  readonly source: string;
  /** Where a line of the file was written. Null for one that its user did not write. */
  origin(line: number): Line | null;
}

export function botFileOf(code: Code, language: Language): BotFile {
  if (code.playsContestBot) return { source: code.texts.bot ?? "", origin: (line) => ({ part: "bot", line }) };
  const scripts = [
    given("head", language),
    given("board", language),
    ...stepNames.map((name) => stepScript(code, name, language)),
    given("main", language),
  ];
  const origins = scripts.flatMap(({ name, source }) => {
    const part = stepNames.find((step) => step === name);
    return source.split("\n").map((_, i) => (part ? { part, line: i + 1 } : null));
  });
  return { source: scripts.map(({ source }) => source).join("\n"), origin: (line) => origins[line - 1] ?? null };
}

/** What has gone wrong with a user's code, and on which of their lines. */
export interface Trouble {
  /** `forfeit`: a bot's answer that the referee would refuse. `shape`: a step's function returned something else. */
  readonly kind: Failure["kind"] | "forfeit" | "shape";
  readonly message?: string;
  /** Absent if the answer was empty. */
  readonly refused?: BadPiece;
  readonly at?: Line;
  /** The turn of the game, for a bot. */
  readonly turn?: number;
}
