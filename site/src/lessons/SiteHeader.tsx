import type { ComponentChildren } from "preact";
import { inLanguage } from "../address/link.ts";
import type { Language } from "../text/messages.ts";
import { fileOf } from "../ui/course.ts";
import logo from "../ui/logo.svg?raw";
import { lessonMessages } from "./words.ts";

interface Props {
  language: Language;
  /** The way from this page to the site's folder. */
  root: string;
  /** The switch to the other language. */
  children: ComponentChildren;
}

/** The top of a lesson, the lab or the workshop. It is only links, so it works with scripts off. */
export function SiteHeader({ language, root, children }: Props) {
  const say = lessonMessages[language].page;
  return (
    <header class="site-header">
      <a class="brand" href={inLanguage(root, language)}>
        <img src={`data:image/svg+xml,${encodeURIComponent(logo)}`} alt="" width="24" height="24" />
        Scrapline
      </a>
      <nav aria-label={say.site}>
        <a class="roomy" href={inLanguage(root, language)}>
          {say.playground}
        </a>
        <a href={`${root}lessons/${fileOf("index", language)}`}>{say.lessons}</a>
        <a href={inLanguage(`${root}practice.html`, language)}>{say.practice}</a>
        <a href={inLanguage(`${root}workshop.html`, language)}>{say.workshop}</a>
        <a class="roomy" href={inLanguage(`${root}lab.html`, language)}>
          {say.lab}
        </a>
        {children}
      </nav>
    </header>
  );
}
