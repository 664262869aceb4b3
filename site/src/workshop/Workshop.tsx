import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SiteHeader } from "../lessons/SiteHeader.tsx";
import { exercisesOfBot } from "../mybot/sources.ts";
import { saveStudy } from "../playground/my-work/download.ts";
import { MyWork } from "../playground/my-work/MyWork.tsx";
import type { Opener } from "../playground/open/opener.ts";
import { studyText } from "../playground/words.ts";
import { siteMessages } from "../text/site.ts";
import { Dialog, Failure } from "../ui/controls.tsx";
import { fileOf, type LessonName, lessonNames, partAfter } from "../ui/course.ts";
import { language, setLanguage } from "../ui/preferences.ts";
import { type Code, exerciseNames, type PartName, partNames } from "../work/code.ts";
import { BoardPane } from "./BoardPane.tsx";
import { BotSource, TakeAway } from "./BotPanel.tsx";
import { CodePane } from "./CodePane.tsx";
import type { CodeWork } from "./code-work.ts";
import { CheckBar, HelpPanel, ScorePanel } from "./ExercisePanels.tsx";
import { MatchPanel } from "./MatchPanel.tsx";
import type { Match } from "./match-state.ts";
import { Prose } from "./Prose.tsx";
import type { Runner } from "./runner.ts";
import { workshopWords } from "./words.ts";

interface Props {
  work: CodeWork;
  runner: Runner;
  match: Match;
  opener: Opener;
}

function Exercises({ work: { part, code } }: Pick<Props, "work">) {
  const say = workshopWords.value;
  const open = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => open.current?.scrollIntoView({ block: "nearest", inline: "center" }), [part.value]);
  return (
    <nav class="exercises" aria-label={say.exercises}>
      {partNames.map((name, index) => {
        const passed = code.value.passed.some((exercise) => exercise === name);
        return (
          <button
            key={name}
            ref={name === part.value ? open : null}
            type="button"
            class="plain"
            aria-current={name === part.value ? "step" : undefined}
            data-passed={passed || undefined}
            onClick={() => (part.value = name)}
          >
            <span class="number" aria-hidden="true">
              {passed ? "✓" : name === "bot" ? "★" : index + 1}
            </span>
            {say.part[name]}
            {passed && <span class="unseen"> ({say.passed})</span>}
          </button>
        );
      })}
    </nav>
  );
}

/** Says which earlier exercises are not the user's own, or not known to be right. */
function Footing({ code, part }: { code: Code; part: PartName }) {
  const say = workshopWords.value.help;
  const earlier =
    part !== "bot" ? exerciseNames.slice(0, partNames.indexOf(part)) : code.playsContestBot ? [] : exercisesOfBot(code);
  const numbers = (written: boolean) =>
    earlier.flatMap((exercise, i) =>
      exercise in code.texts === written && !code.passed.includes(exercise) ? i + 1 : [],
    );
  const [untouched, unchecked] = [numbers(false), numbers(true)];
  const notes = [
    untouched.length > 0 && say.standIns(say.list(untouched)),
    unchecked.length > 0 && say.unchecked(say.list(unchecked)),
  ].filter(Boolean);
  return notes.length > 0 ? <p class="facts">{notes.join(" ")}</p> : null;
}

const lessonBefore = (part: PartName): LessonName =>
  lessonNames.find((name) => name !== "game" && partAfter[name] === part) ?? "game";

function Task({ work }: Pick<Props, "work">) {
  const say = workshopWords.value;
  const part = work.part.value;
  return (
    <div class="task">
      <div class="row">
        <h1>{say.part[part]}</h1>
        <a href={`lessons/${fileOf(lessonBefore(part), language.value)}`}>{say.help.lesson}</a>
      </div>
      <Prose text={part === "bot" ? say.bot.about : say.task[part]} />
      {part === "bot" && <BotSource work={work} />}
      <Footing code={work.code.value} part={part} />
    </div>
  );
}

function Notices({ work, runner, inDialog }: Pick<Props, "work" | "runner"> & { inDialog: boolean }) {
  const [say, { works }] = [workshopWords.value.held, studyText.value];
  const { library, tab } = work;
  const fault = [runner.trying, runner.checking, runner.rivals].find((each) => each.fault.value)?.fault.value;
  const notice = (text: string, label?: string, onClick?: () => void) => (
    <div class="note row" role="status">
      <p>{text}</p>
      {label && (
        <button type="button" class="primary" onClick={onClick}>
          {label}
        </button>
      )}
    </div>
  );
  return (
    <div class="notices">
      <Failure fault={(!inDialog && tab.opening.fault.value) || fault || null} />
      {work.ready.value && !work.mayRun.value && notice(say.notice, say.run, work.allow)}
      {tab.shown.value?.copied.value && notice(works.copied)}
      {library.failing.value && notice(works.unsaved, studyText.value.lines.save, () => saveStudy(tab.work.peek()))}
    </div>
  );
}

export function Workshop({ work, runner, match, opener }: Props) {
  const other = language.value === "en" ? "ja" : "en";
  const part = work.part.value;
  const listing = useSignal(false);
  function list(open: boolean): void {
    // What could not be opened before is not for the dialog to repeat, nor the other way round.
    if (work.tab.opening.fault.peek()) void work.tab.opening.ask(null);
    listing.value = open;
  }
  return (
    <div class="workshop">
      <SiteHeader language={language.value} root="./">
        <button type="button" class="plain" lang={other} onClick={() => setLanguage(other)}>
          {siteMessages[other].language}
        </button>
      </SiteHeader>
      <main>
        <div class="top">
          <Exercises work={work} />
          <div class="buttons">
            <button type="button" onClick={() => list(true)}>
              {studyText.value.works.title}
            </button>
            <button type="button" onClick={work.beginAfresh}>
              {workshopWords.value.opening.fresh}
            </button>
          </div>
        </div>
        <Notices {...{ work, runner }} inDialog={listing.value} />
        {work.ready.value && (
          <div class="columns" key={work.tab.shown.value}>
            <div class="writing">
              <Task work={work} />
              <CodePane {...{ work, runner }} />
              {part === "bot" ? <TakeAway {...{ work, runner }} /> : <CheckBar {...{ work, runner }} exercise={part} />}
            </div>
            <div class="seeing" key={part}>
              <BoardPane {...{ part, runner }} />
              {part === "bot" ? (
                <MatchPanel {...{ work, runner, match }} />
              ) : (
                <>
                  <ScorePanel {...{ work, runner }} exercise={part} />
                  <HelpPanel {...{ work, runner }} exercise={part} />
                </>
              )}
            </div>
          </div>
        )}
      </main>
      {listing.value && (
        <Dialog title={studyText.value.works.title} onClose={() => list(false)}>
          <MyWork tab={work.tab} library={work.library} opener={opener} onClose={() => list(false)} />
        </Dialog>
      )}
    </div>
  );
}
