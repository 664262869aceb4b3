import { render } from "preact";
import { createEngine } from "../engine/engine.ts";
import { asFault } from "../engine/fault.ts";
import { boardMessages, chooseLanguage, wordProblem } from "../text/messages.ts";
import { lessonNames } from "../ui/course.ts";
import { guard } from "../ui/guards.ts";
import { setLanguage } from "../ui/preferences.ts";
import { achieve, achievements } from "../ui/progress.ts";
import { figures } from "./figures/all.ts";
import { LiveFigure } from "./LiveFigure.tsx";
import { runFigure } from "./run.ts";
import { lessonMessages } from "./words.ts";

// The page arrives whole, with a still for each figure. This brings them to life, from the top down.

const language = chooseLanguage([document.documentElement.lang]);
const say = lessonMessages[language];
const core = createEngine();
const notice = document.querySelector("#notice");
const lesson = lessonNames.find(
  (name) => name === document.querySelector<HTMLElement>("[data-lesson]")?.dataset.lesson,
);

async function enliven(): Promise<void> {
  if (notice) render(null, notice);
  try {
    for (const still of document.querySelectorAll<HTMLElement>("[data-still]")) {
      const figure = figures[still.dataset.still ?? ""];
      if (!figure) continue;
      const running = await runFigure(figure, core);
      running.solved.subscribe((solved) => solved && lesson && achieve({ lessons: [lesson] }));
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
for (const name of achievements.value.lessons) {
  document.querySelector(`.contents [data-name="${CSS.escape(name)}"]`)?.setAttribute("data-met", "");
}
guard(document.body);
void enliven();
