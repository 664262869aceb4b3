import { render } from "preact";
import { createEngine } from "../engine/engine.ts";
import { asFault } from "../engine/fault.ts";
import { boardMessages, chooseLanguage, wordProblem } from "../text/messages.ts";
import { guard } from "../ui/guards.ts";
import { setLanguage } from "../ui/preferences.ts";
import { figures } from "./figures/all.ts";
import { LiveFigure } from "./LiveFigure.tsx";
import { runFigure } from "./run.ts";
import { lessonMessages } from "./words.ts";

// The page arrives whole, with a still for each figure. This brings them to life, from the top down.

const language = chooseLanguage([document.documentElement.lang]);
const say = lessonMessages[language];
const core = createEngine();
const notice = document.querySelector("#notice");

async function enliven(): Promise<void> {
  if (notice) render(null, notice);
  try {
    for (const still of document.querySelectorAll<HTMLElement>("[data-still]")) {
      const figure = figures[still.dataset.still ?? ""];
      if (!figure) continue;
      const running = await runFigure(figure, core);
      const live = document.createElement("div");
      still.replaceWith(live);
      render(<LiveFigure {...{ core, running, language }} />, live);
    }
  } catch (error) {
    const cause = wordProblem(asFault("crash", error), boardMessages[language]);
    if (notice) render(<Failure cause={cause} />, notice);
  }
}

const Failure = ({ cause }: { cause: string }) => (
  <p class="note">
    {cause} {say.page.stills}{" "}
    <button type="button" onClick={enliven}>
      {say.page.retry}
    </button>
  </p>
);

for (const link of document.querySelectorAll<HTMLAnchorElement>("a[hreflang]")) {
  link.addEventListener("click", () => setLanguage(chooseLanguage([link.hreflang])));
}
guard(document.body);
void enliven();
