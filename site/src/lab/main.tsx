import { effect } from "@preact/signals";
import { render } from "preact";
import "../ui/base.css";
import "../ui/controls.css";
import "../board/board.css";
import "../lessons/figure.css";
import "./lab.css";
import { paletteStyle } from "../lessons/palette.ts";
import { lessonMessages } from "../lessons/words.ts";
import { guard } from "../ui/guards.ts";
import { language } from "../ui/preferences.ts";
import { Lab } from "./Lab.tsx";
import { createLab } from "./state.ts";

document.head.append(Object.assign(document.createElement("style"), { textContent: paletteStyle() }));
effect(() => {
  document.documentElement.lang = language.value;
  document.title = `${lessonMessages[language.value].page.lab} · Scrapline`;
});
guard(document.body);
render(<Lab lab={createLab()} />, document.body.appendChild(document.createElement("div")));
