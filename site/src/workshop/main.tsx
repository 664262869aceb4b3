import { effect } from "@preact/signals";
import { render } from "preact";
import "../ui/base.css";
import "../ui/controls.css";
import "../board/board.css";
import "../lessons/figure.css";
import "./workshop.css";
import "./editor.css";
import { createEngine } from "../engine/engine.ts";
import { paletteStyle } from "../lessons/palette.ts";
import { createOpener } from "../playground/open/opener.ts";
import { siteMessages } from "../text/site.ts";
import { guard } from "../ui/guards.ts";
import { language } from "../ui/preferences.ts";
import { openCodeWork } from "./code-work.ts";
import { createMatch } from "./match-state.ts";
import { createRunner } from "./runner.ts";
import { Workshop } from "./Workshop.tsx";

// Check, the solvers and a match have a worker of their own, so that typing never waits for them.
const [core, background] = [createEngine(), createEngine()];
const work = openCodeWork();
const match = createMatch(background, work);
const parts = {
  work,
  match,
  runner: createRunner({ core, bots: background }, work, match.playing),
  opener: createOpener(core, work.tab, work.library),
};

document.head.append(Object.assign(document.createElement("style"), { textContent: paletteStyle() }));
effect(() => {
  document.documentElement.lang = language.value;
  document.title = `${siteMessages[language.value].workshop} · Scrapline`;
});
guard(document.body);
render(<Workshop {...parts} />, document.body.appendChild(document.createElement("div")));
