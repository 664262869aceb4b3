import { Marked, type Token } from "marked";
import { renderToString } from "preact-render-to-string";
import { inLanguage } from "../address/link.ts";
import type { Core } from "../engine/core.ts";
import type { Language } from "../text/messages.ts";
import { fileOf, type PageName, pageNames } from "../ui/course.ts";
import { FigureView } from "./FigureView.tsx";
import type { Facts } from "./facts.ts";
import { figures } from "./figures/all.ts";
import { runFigure } from "./run.ts";
import { lessonMessages } from "./words.ts";

// Turns a lesson's Markdown into HTML. docs/developing.md describes what it adds to Markdown.

const sources = import.meta.glob<string>("./prose/*/*.md", { query: "?raw", import: "default", eager: true });

export function proseOf(page: PageName, language: Language): string {
  const prose = sources[`./prose/${language}/${page}.md`];
  if (prose === undefined) throw new Error(`there is no lessons/prose/${language}/${page}.md`);
  return prose;
}

/** The first two paragraphs are the title and a summary. */
export function headingOf(prose: string) {
  const [title = "", summary = "", ...rest] = prose.split(/\r?\n\r?\n/);
  return { title: title.replace("# ", ""), summary, body: rest.join("\n\n") };
}

export const factPattern = /\{(\w+)\}/g;

interface Setting {
  readonly language: Language;
  readonly core: Core;
  readonly facts: Facts;
  /** The list of lessons, as HTML. */
  readonly contents: string;
}

const html = (__html: string) => ({ dangerouslySetInnerHTML: { __html } });

async function renderFigure(name: string, [caption = "", hint = "", why = ""]: string[], { language, core }: Setting) {
  const figure = figures[name];
  if (!figure) throw new Error(`there is no figure "${name}"`);
  const say = lessonMessages[language].page;
  const running = await runFigure(figure, core);
  const view = { running, language };
  const posed = renderToString(<FigureView {...view} still />);
  await running.act(...(figure.challenge?.answer ?? []));
  const whole = renderToString(
    <figure id={name} class={figure.challenge && "challenge"}>
      <figcaption {...html(caption)} />
      <div data-still={name} {...html(posed)} />
      {figure.challenge && (
        <>
          <details class="fold">
            <summary>{say.hint}</summary>
            <p {...html(hint)} />
          </details>
          <details class="fold">
            <summary>{say.answer}</summary>
            <p {...html(why)} />
            <FigureView {...view} still bare />
          </details>
        </>
      )}
    </figure>,
  );
  running.dispose();
  return whole;
}

const renderCode = (code: string) =>
  renderToString(
    <pre>
      <code>
        {code.split("\n").map((line, index) => {
          const [, indent = "", statement, comment] = line.match(/^( *)([^#]*)(.*)$/) ?? [];
          return (
            <span key={index} style={{ "--indent": indent.length }}>
              {indent + statement}
              {comment && <i>{comment}</i>}
              {"\n"}
            </span>
          );
        })}
      </code>
    </pre>,
  );

export function renderProse(prose: string, setting: Setting): Promise<string> {
  const { language, facts, contents } = setting;
  const filled = headingOf(prose).body.replace(factPattern, (_, name: string) => {
    const fact = facts[name];
    if (fact === undefined) throw new Error(`there is no fact "${name}"`);
    return fact.toLocaleString(language);
  });

  async function walkTokens(token: Token): Promise<void> {
    if (token.type === "link") {
      const page = pageNames.find((name) => token.href === `${name}.md`);
      if (page) token.href = fileOf(page, language);
      else if (token.href.startsWith("../")) token.href = inLanguage(token.href, language);
    }
    if (token.type !== "code") return;
    const [kind, name = ""]: string[] = token.lang?.split(" ") ?? [];
    if (kind === "figure") {
      const paragraphs = token.text.split("\n\n").map((text: string) => markdown.parseInline(text));
      token.text = await renderFigure(name, await Promise.all(paragraphs), setting);
    } else token.text = kind === "contents" ? contents : renderCode(token.text);
  }

  const markdown: Marked = new Marked({ async: true, walkTokens, renderer: { code: ({ text }) => text } });
  return markdown.parse(filled, { async: true });
}
