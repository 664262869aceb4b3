import { readFile } from "node:fs/promises";
import { dirname, relative, resolve, sep } from "node:path";
import { chooseLanguage, type Language } from "../../src/text/messages.ts";
import { encodingOf } from "../../src/work/read.ts";
import { figureOf, type PostFigure } from "./figures.ts";
import { linksIn, problemsOfLinks } from "./links.ts";
import { frontValue, isBlock, type Lined, parseSource } from "./source.ts";

export interface Post {
  readonly front: string;
  readonly language: Language;
  readonly parts: readonly (string | PostFigure)[];
  /** A line for each, or empty. */
  readonly warnings: string;
}

function report(file: string, problems: readonly Lined<string>[]): string {
  const sorted = problems.toSorted((a, b) => a.line - b.line);
  return [...new Set(sorted.map(({ line, value }) => `${file}: line ${line}: ${value}`))].join("\n");
}

/** All that is wrong with a post, a line for each. */
export class PostFaults extends Error {}

/** The author's own pictures are found from the folder that the post is written to. */
function withPicturesFrom(prose: Lined<string>, folder: string, outFolder: string): string {
  const pictures = linksIn(prose).filter(({ value }) => value.type === "image" && !/^([a-z]+:|[/#])/i.test(value.href));
  return pictures.reduce((text, { value: { raw, href } }) => {
    const moved = relative(outFolder, resolve(folder, href)).replaceAll(sep, "/");
    return text.replace(raw, () => raw.replace(`(${href}`, () => `(${moved}`));
  }, prose.value);
}

/** Rejects with PostFaults unless every figure, exercise and link holds. */
export async function readPost(file: string, outFolder: string): Promise<Post> {
  const bytes = await readFile(file);
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  const source = parseSource(text);
  const hasKana = /[ぁ-ヿ]/.test(text);
  const language = chooseLanguage([frontValue(source.front, "lang") ?? (hasKana ? "ja" : "en")]);
  const [folder, faults] = [dirname(file), [...source.faults]];

  const byId = new Map<string, PostFigure | null>();
  const parts: (string | PostFigure | null)[] = [];
  for (const part of source.parts) {
    if (!isBlock(part)) {
      parts.push(withPicturesFrom(part, folder, outFolder));
      continue;
    }
    const [figure, id] = [await figureOf(part, { folder, language }, faults), part.keys.get("id")];
    if (id && byId.has(id.value)) faults.push({ ...id, value: `two figures have the id “${id.value}”` });
    if (id && !/^[\p{L}\p{N}_-]+$/u.test(id.value))
      faults.push({ ...id, value: "an id has only letters, digits, - and _" });
    if (id) byId.set(id.value, figure);
    parts.push(figure);
  }
  const ofLinks = source.parts.flatMap((part) => (isBlock(part) ? [] : problemsOfLinks(part, byId)));
  faults.push(...ofLinks.filter(({ isWarning }) => !isWarning));
  if (faults.length > 0) throw new PostFaults(report(file, faults));
  const warnings = report(file, ofLinks);
  return { front: source.front, language, parts: parts.filter((part) => part !== null), warnings };
}
