import type { ComponentChildren } from "preact";
import { siteMessages } from "../text/site.ts";
import { fileOf } from "./course.ts";
import logo from "./logo.svg";
import { language, setLanguage, text } from "./preferences.ts";

/** The top of the playground. Its children are the page's actions. */
export function Header({ children }: { children: ComponentChildren }) {
  const next = language.value === "en" ? "ja" : "en";
  const say = siteMessages[language.value];
  // The address changes without a redraw, so the link takes its position at the last moment.
  const carryPosition = ({ currentTarget }: { currentTarget: HTMLAnchorElement }) => {
    currentTarget.hash = location.hash;
  };
  return (
    <header class="header">
      <h1>
        <img src={logo} alt="" width="24" height="24" />
        <span>Scrapline</span>
      </h1>
      <p class="tagline">{text.value.page.tagline}</p>
      <nav aria-label={say.site}>
        <a href={`lessons/${fileOf("index", language.value)}`}>{say.lessons}</a>
        <a href="lab.html" onPointerDown={carryPosition} onClick={carryPosition}>
          {say.lab}
        </a>
      </nav>
      <div class="actions">
        {children}
        <button type="button" class="plain" lang={next} onClick={() => setLanguage(next)}>
          {siteMessages[next].language}
        </button>
      </div>
    </header>
  );
}
