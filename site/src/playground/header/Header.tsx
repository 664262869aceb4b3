import type { ComponentChildren } from "preact";
import type { Asking } from "../../engine/ask.ts";
import { siteMessages } from "../../text/site.ts";
import { AwaitedLink } from "../../ui/AwaitedLink.tsx";
import { fileOf } from "../../ui/course.ts";
import { Glyph } from "../../ui/Glyph.tsx";
import logo from "../../ui/logo.svg";
import { language, setLanguage, text } from "../../ui/preferences.ts";
import { compact } from "../layout.ts";
import "./header.css";

interface Props {
  /** The link of the position on show, which the lab is handed. */
  link: Pick<Asking<unknown, string>, "answer" | "busy">;
  /** The page's actions. */
  children: ComponentChildren;
}

const inLab = (link: string) => `lab.html${link.replace(/^[^#]*/, "")}`;

export function Header({ link, children }: Props) {
  const next = language.value === "en" ? "ja" : "en";
  const say = siteMessages[language.value];
  const site = (
    <nav id="site-menu" aria-label={say.site} popover={compact.value ? "auto" : undefined}>
      <a href={`lessons/${fileOf("index", language.value)}`}>{say.lessons}</a>
      <a href="workshop.html">{say.workshop}</a>
      <AwaitedLink link={link} to={inLab}>
        {say.lab}
      </AwaitedLink>
      <button type="button" class="plain" lang={next} onClick={() => setLanguage(next)}>
        {siteMessages[next].language}
      </button>
    </nav>
  );
  return (
    <header class="header">
      <h1>
        <img src={logo} alt="" width="24" height="24" />
        <span class={compact.value ? "unseen" : undefined}>Scrapline</span>
      </h1>
      <p class="tagline">{text.value.page.tagline}</p>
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
