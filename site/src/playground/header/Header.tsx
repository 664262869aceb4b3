import type { ComponentChildren } from "preact";
import { siteMessages } from "../../text/site.ts";
import { fileOf } from "../../ui/course.ts";
import { Glyph } from "../../ui/Glyph.tsx";
import logo from "../../ui/logo.svg";
import { language, setLanguage, text } from "../../ui/preferences.ts";
import { compact } from "../layout.ts";
import "./header.css";

/** `children` are the page's actions. */
export function Header({ children }: { children: ComponentChildren }) {
  const next = language.value === "en" ? "ja" : "en";
  const say = siteMessages[language.value];
  const site = (
    <nav id="site-menu" aria-label={say.site} popover={compact.value ? "auto" : undefined}>
      <a href={`lessons/${fileOf("index", language.value)}`}>{say.lessons}</a>
      <a href="practice.html">{say.practice}</a>
      <a href="workshop.html">{say.workshop}</a>
      <button type="button" class="plain" lang={next} onClick={() => setLanguage(next)}>
        {siteMessages[next].language}
      </button>
    </nav>
  );
  return (
    <header class="header">
      <h1>
        <img src={logo} alt="" width="24" height="24" />
        <span>
          Scrapline <small>{text.value.page.tagline}</small>
        </span>
      </h1>
      {site}
      <div class="actions">
        {children}
        {compact.value && (
          <button type="button" class="icon-button" aria-label={say.site} popovertarget="site-menu">
            <Glyph name="menu" />
          </button>
        )}
      </div>
    </header>
  );
}
