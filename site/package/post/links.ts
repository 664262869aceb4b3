import { Marked, type Tokens } from "marked";
import { parseProseLink, stepIn } from "../../src/embed/prose-links.ts";
import { badValue, readTurn } from "../../src/keys/key.ts";
import { misfits } from "../../src/keys/misfits.ts";
import { readView, textsOf, viewKeys } from "../../src/keys/view-keys.ts";
import { stepsOf } from "../../src/view/steps.ts";
import { defaultView } from "../../src/view/view.ts";
import type { PostFigure } from "./figures.ts";
import type { Lined } from "./source.ts";

/** The links and the pictures in some prose. What stands in code is neither. */
export function linksIn({ line, value }: Lined<string>): Lined<Tokens.Link | Tokens.Image>[] {
  const [marked, found] = [new Marked(), [] as Lined<Tokens.Link | Tokens.Image>[]];
  let from = 0;
  marked.walkTokens(marked.lexer(value), (token) => {
    if (token.type !== "link" && token.type !== "image") return;
    from = Math.max(from, value.indexOf(token.raw, from));
    found.push({
      line: line + value.slice(0, from).split("\n").length - 1,
      value: token as Tokens.Link | Tokens.Image,
    });
    from++;
  });
  return found;
}

/** A link that points off its figure's board is only a warning: it shows nothing, and the post still holds. */
export interface LinkProblem extends Lined<string> {
  readonly isWarning: boolean;
}

function problemsOfKeys(line: number, keys: string, { work: { study, view } }: PostFigure): LinkProblem[] {
  const texts = textsOf(new URLSearchParams(keys));
  const known = ["step", "turn", ...Object.keys(viewKeys)];
  const steps = stepsOf(view).length;
  const pointed = readView(texts);
  const turn = texts.turn === undefined ? [] : [{ turn: readTurn(texts.turn) ?? 0 }];
  const faults = [
    ...Object.keys(texts).flatMap((name) => (known.includes(name) ? [] : badValue("a key", name, known.join(", ")))),
    ...(texts.step !== undefined && stepIn(texts, steps) === undefined
      ? [badValue("step", texts.step, `≤ ${steps}`)]
      : []),
    ...pointed.problems,
    // A figure cannot be shown at all on a turn that its game lacks.
    ...misfits(study, { ...defaultView, steps: turn }),
  ];
  return [
    ...faults.map(({ message }) => ({ line, value: message, isWarning: false })),
    ...misfits(study, pointed.view).map(({ message }) => ({ line, value: `warning: ${message}`, isWarning: true })),
  ];
}

/** What is wrong with the links to figures. A figure that is wrong itself is null. */
export function problemsOfLinks(prose: Lined<string>, figures: ReadonlyMap<string, PostFigure | null>): LinkProblem[] {
  return linksIn(prose).flatMap(({ line, value: { href } }) => {
    const link = parseProseLink(href);
    const figure = link && figures.get(link.id);
    if (link && figure === undefined) return [{ line, value: `no figure has the id “${link.id}”`, isWarning: false }];
    return link && figure ? problemsOfKeys(line, link.keys, figure) : [];
  });
}
