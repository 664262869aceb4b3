import { effect, signal } from "@preact/signals";
import { render } from "preact";
import "../ui/base.css";
import "../ui/controls.css";
import "../lessons/figure.css";
import "../share/share.css";
import "./practice.css";
import { keysOf } from "../address/link.ts";
import { siteMessages } from "../text/site.ts";
import { guard } from "../ui/guards.ts";
import { language } from "../ui/preferences.ts";
import { Practice } from "./Practice.tsx";

const asked = signal(keysOf(location.href).get("puzzle"));
addEventListener("hashchange", () => {
  asked.value = keysOf(location.href).get("puzzle");
  scrollTo(0, 0);
});
effect(() => {
  document.documentElement.lang = language.value;
  document.title = `${siteMessages[language.value].practice} · Scrapline`;
});
guard(document.body);
render(<Practice asked={asked} />, document.body.appendChild(document.createElement("div")));
