import { useSignal } from "@preact/signals";
import { randomSeed } from "../game/seed.ts";
import { LiveFigure } from "../lessons/LiveFigure.tsx";
import { SiteHeader } from "../lessons/SiteHeader.tsx";
import { lessonMessages } from "../lessons/words.ts";
import { boardMessages, wordProblem } from "../text/messages.ts";
import { Failure } from "../ui/controls.tsx";
import { fileOf } from "../ui/course.ts";
import { isComposing } from "../ui/keys.ts";
import { language as chosen, setLanguage } from "../ui/preferences.ts";
import { solvers } from "../view/assignment.ts";
import type { LabState } from "./state.ts";

function PositionForm({ lab }: { lab: LabState }) {
  const say = lessonMessages[chosen.value].lab;
  const typed = useSignal("");
  function submit(event: Event): void {
    event.preventDefault();
    void lab.open(typed.value);
  }
  function openRandom(): void {
    typed.value = randomSeed();
    void lab.open(typed.value);
  }
  return (
    <form class="source" onSubmit={submit}>
      <textarea
        required
        rows={1}
        wrap="off"
        spellcheck={false}
        aria-label={say.position}
        placeholder={say.placeholder}
        value={typed}
        onInput={(event) => {
          typed.value = event.currentTarget.value;
        }}
        onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && !isComposing(event) && submit(event)}
      />
      <button type="submit" class="primary">
        {say.race}
      </button>
      <button type="button" onClick={openRandom}>
        {say.random}
      </button>
    </form>
  );
}

export function Lab({ lab }: { lab: LabState }) {
  const language = chosen.value;
  const other = language === "en" ? "ja" : "en";
  const [say, text] = [lessonMessages[language], boardMessages[language]];
  const [running, fault] = [lab.race.value?.running, lab.opening.fault.value];
  const busy = lab.opening.busy.value || running?.busy.value;
  return (
    <>
      <SiteHeader language={language} root="./">
        <button type="button" class="plain" lang={other} onClick={() => setLanguage(other)}>
          {lessonMessages[other].page.language}
        </button>
      </SiteHeader>
      <main class="lab">
        <div class="intro">
          <div>
            <h1>{say.page.lab}</h1>
            <p>{say.lab.about}</p>
          </div>
          <div>
            <PositionForm lab={lab} />
            <Failure fault={fault} />
            <p class="working" role="status">
              {busy && running && say.lab.racing}
            </p>
          </div>
        </div>
        {running?.warnings.map((warning) => (
          <p key={warning.message} class="note">
            {wordProblem(warning, text)}
          </p>
        ))}
        {running ? (
          <div class="card" aria-busy={lab.opening.busy.value}>
            <LiveFigure key={running} {...{ running, language }} core={lab.core} />
          </div>
        ) : (
          !fault && <p class="card waiting">{say.lab.loading}</p>
        )}
        <dl>
          {solvers.map((solver) => (
            <div key={solver}>
              <dt>
                <code>{solver}</code>
              </dt>
              <dd>{say.lab.solvers[solver]}</dd>
            </div>
          ))}
        </dl>
        <a href={`lessons/${fileOf("search", language)}`}>{say.lab.lesson}</a>
      </main>
    </>
  );
}
