import type { ComponentChildren } from "preact";
import { renderToString } from "preact-render-to-string";
import { inLanguage } from "../address/link.ts";
import type { Core } from "../engine/core.ts";
import type { Language } from "../text/messages.ts";
import { methodAddress } from "../text/site.ts";
import { fileOf, type LessonName, lessonNames, type PageName, pageNames, partAfter } from "../ui/course.ts";
import { exerciseNames } from "../work/code.ts";
import type { Facts } from "./facts.ts";
import { paletteStyle } from "./palette.ts";
import { headingOf, proseOf, renderProse } from "./prose.tsx";
import { SiteHeader } from "./SiteHeader.tsx";
import { lessonMessages } from "./words.ts";

// A whole page of the lessons, as the build writes it.

interface Place {
  page: PageName;
  language: Language;
}

function Contents({ language }: Pick<Place, "language">) {
  return (
    <ol class="contents">
      {lessonNames.map((page) => {
        const { title, summary } = headingOf(proseOf(page, language));
        return (
          <li key={page} data-name={page}>
            <a href={fileOf(page, language)}>{title}</a>
            <span>{summary}</span>
          </li>
        );
      })}
    </ol>
  );
}

function ToWorkshop({ page, language }: { page: LessonName; language: Language }) {
  const say = lessonMessages[language].toWorkshop;
  const part = partAfter[page];
  return (
    <a class="to-workshop" href={inLanguage(`../workshop.html#step=${part}`, language)}>
      <small>{part === "bot" ? say.last : say.step(exerciseNames.indexOf(part) + 1)}</small> {say.task[page]}
    </a>
  );
}

function Pager({ page, language }: Place) {
  const say = lessonMessages[language].page;
  const index = pageNames.indexOf(page);
  const link = (rel: string, href: string, label: string, title: ComponentChildren) => (
    <a rel={rel} href={href}>
      <small>{label}</small> {title}
    </a>
  );
  const lesson = (rel: string, to: PageName, label: string) =>
    link(rel, fileOf(to, language), label, headingOf(proseOf(to, language)).title);
  const [previous, next] = [pageNames[index - 1], pageNames[index + 1]];
  return (
    <nav class="pager" aria-label={say.lessons}>
      {previous && lesson("prev", previous, say.previous)}
      {next
        ? lesson("next", next, say.next)
        : link("next", inLanguage("../practice.html", language), say.next, say.practice)}
    </nav>
  );
}

/** Fills the template, which is lessons/index.html with its script and style sheet in place. */
export async function renderPage(
  template: string,
  { page, language }: Place,
  core: Core,
  facts: Facts,
): Promise<string> {
  const say = lessonMessages[language].page;
  const other = language === "en" ? "ja" : "en";
  const prose = proseOf(page, language);
  const { title, summary } = headingOf(prose);
  const number = pageNames.indexOf(page);
  const contents = renderToString(<Contents language={language} />);
  const article = await renderProse(prose, { language, core, facts, contents });
  const head = (
    <>
      <title>{`${title} · Scrapline`}</title>
      <meta name="description" content={summary} />
      <link rel="alternate" hreflang={other} href={fileOf(page, other)} />
      <style dangerouslySetInnerHTML={{ __html: paletteStyle() }} />
    </>
  );
  const body = (
    <>
      <SiteHeader language={language} root="../">
        <a href={fileOf(page, other)} hreflang={other} lang={other}>
          {lessonMessages[other].page.language}
        </a>
      </SiteHeader>
      <main class="lesson" data-lesson={page}>
        {number > 0 && <p class="kicker">{say.number(number, lessonNames.length)}</p>}
        <h1>{title}</h1>
        <p class="summary">{summary}</p>
        <noscript>
          <p class="note">{say.noScripts}</p>
        </noscript>
        <div id="notice" role="alert" />
        <article dangerouslySetInnerHTML={{ __html: article }} />
        {page !== "index" && <ToWorkshop {...{ page, language }} />}
        <Pager {...{ page, language }} />
      </main>
      <footer>
        <a class="source-link" href={methodAddress}>
          {say.credit}
        </a>
      </footer>
    </>
  );
  return template
    .replace('<html lang="en">', `<html lang="${language}">`)
    .replace(/<title>.*<\/title>/, () => renderToString(head))
    .replace("</body>", () => `${renderToString(body)}</body>`);
}
