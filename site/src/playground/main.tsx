import { computed, effect } from "@preact/signals";
import { render } from "preact";
import "../ui/base.css";
import "../ui/controls.css";
import "../board/board.css";
import "./playground.css";
import "./panels.css";
import "./timeline.css";
import "./what-if.css";
import { language, text } from "../ui/preferences.ts";
import { App } from "./App.tsx";
import { drawWithAnalysis } from "./pacing.ts";
import { handleHistoryKey, listenForTimelineKeys } from "./shortcuts.ts";
import { createPlayground } from "./state.ts";

const playground = createPlayground();

effect(() => {
  document.documentElement.lang = language.value;
  document.title = text.value.page.title;
});
addEventListener("keydown", (event) => handleHistoryKey(playground, event));
listenForTimelineKeys(playground);
const { live, scene } = playground;
drawWithAnalysis(computed(() => live.busy.value && scene.value.findings?.position !== scene.value.position));
render(<App playground={playground} />, document.body.appendChild(document.createElement("div")));
