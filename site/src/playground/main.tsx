import { effect } from "@preact/signals";
import { render } from "preact";
import "../ui/base.css";
import "../ui/controls.css";
import "../board/board.css";
import "./layout.css";
import { guard } from "../ui/guards.ts";
import { language, text } from "../ui/preferences.ts";
import { App } from "./App.tsx";
import { handleHistoryKey, listenForTimelineKeys } from "./keys.ts";
import { createPage } from "./page.ts";

const page = createPage();

effect(() => {
  document.documentElement.lang = language.value;
  document.title = text.value.page.title;
});
addEventListener("keydown", (event) => handleHistoryKey(page.tab, event));
listenForTimelineKeys(page.editor.play, page.hasTurns, page.judge.next);
guard(document.body);
render(<App page={page} />, document.body.appendChild(document.createElement("div")));
