import { DataTable } from "../lessons/DataTable.tsx";
import { sourceOf } from "../mybot/sources.ts";
import { Fold } from "../ui/controls.tsx";
import { language } from "../ui/preferences.ts";
import { type ExerciseName, partNames, replaced } from "../work/code.ts";
import { boardCount, isAssignment } from "./boards.ts";
import { CodeEditor } from "./CodeEditor.tsx";
import type { CodeWork } from "./code-work.ts";
import { type Tally, tallyOf } from "./judge-routes.ts";
import { Prose } from "./Prose.tsx";
import type { Runner } from "./runner.ts";
import { workshopWords } from "./words.ts";

interface Props {
  exercise: ExerciseName;
  work: CodeWork;
  runner: Runner;
}

export function CheckBar({ exercise, work, runner }: Props) {
  const say = workshopWords.value;
  const { checking } = runner;
  const checked = checking.answer.value;
  const passed = work.code.value.passed.includes(exercise);
  const next = partNames[partNames.indexOf(exercise) + 1] ?? "bot";
  return (
    <div class="check-bar">
      <button
        type="button"
        class={passed ? undefined : "primary"}
        title={say.check.keys}
        disabled={!work.mayRun.value}
        onClick={runner.check}
      >
        {say.check.start}
      </button>
      {checking.busy.value && <progress aria-label={say.check.busy} value={checking.progress.value} />}
      <p class="grow" role="status" data-passed={checked && !checked.failed}>
        {checked && (checked.failed ? say.check.failed(checked.failed.position) : say.check.passed(boardCount))}
      </p>
      {passed && (
        <button type="button" class="primary" onClick={() => (work.part.value = next)}>
          {say.check.next(say.part[next])}
        </button>
      )}
    </div>
  );
}

function Scores({ title, tallies }: { title: string; tallies: readonly (Tally | undefined)[] }) {
  const say = workshopWords.value.scores;
  const rows = say.who.map((who, index) => {
    const tally = tallies[index];
    return tally ? [who, `${tally.secured} / ${tally.toSecure}`, tally.score.toFixed(2)] : [who, "–", "–"];
  });
  return <DataTable heads={[title, say.secured, say.score]} rows={rows} />;
}

/** An assignment beside the solvers'. */
export function ScorePanel({ exercise, runner }: Props) {
  if (!isAssignment(exercise)) return null;
  const say = workshopWords.value.scores;
  const [analysis, overall] = [runner.trial.value?.worked.assignment?.analysis, runner.checking.answer.value?.tallies];
  const here = [analysis && tallyOf([analysis]), ...(runner.rivals.last.value?.answer ?? [])];
  return (
    <div class="card scores">
      <Scores title={say.here} tallies={here} />
      {overall && <Scores title={say.overall(boardCount)} tallies={overall} />}
    </div>
  );
}

export function HelpPanel({ exercise, work }: Props) {
  const say = workshopWords.value;
  const { texts, setAside } = work.code.value;
  const model = sourceOf(exercise, "model", language.value);
  const given = (["starter", "model"] as const).flatMap((version) =>
    (["en", "ja"] as const).map((each) => sourceOf(exercise, version, each)),
  );
  const earlier = setAside.findLast(({ part }) => part === exercise);
  const action = (label: string, text: string | undefined) => (
    <button type="button" class="small" onClick={() => work.change((now) => replaced(now, exercise, text, given))}>
      {label}
    </button>
  );
  return (
    <div class="card help">
      <Fold title={say.help.hint}>{() => <Prose text={say.hint[exercise]} />}</Fold>
      <Fold title={say.help.board}>{() => say.help.fields.map((line) => <Prose key={line} text={line} />)}</Fold>
      <Fold title={say.help.model}>
        {() => (
          <>
            {action(say.help.useModel, model)}
            <CodeEditor text={model} label={say.help.model} />
          </>
        )}
      </Fold>
      <div class="buttons">
        {texts[exercise] !== undefined && action(say.help.restart, undefined)}
        {earlier && action(say.help.takeBack, earlier.text)}
      </div>
    </div>
  );
}
