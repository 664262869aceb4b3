import type { ComponentChildren } from "preact";
import { type Task, tryAgain } from "../../engine/ask.ts";
import { breakdownOf, type Problem } from "../../engine/fault.ts";
import { wordProblem } from "../../text/messages.ts";
import type { Editor } from "../../tools/editor.ts";
import { wordRefusal } from "../../tools/refusal.ts";
import { Select } from "../../ui/controls.tsx";
import { IconButton } from "../../ui/Glyph.tsx";
import { language, text } from "../../ui/preferences.ts";
import { tooManyMarks } from "../../view/marks.ts";
import type { Library } from "../../work/library.ts";
import type { Tab } from "../../work/tab.ts";
import { saveStudy } from "../my-work/download.ts";
import type { Opener } from "../open/opener.ts";
import type { Judge } from "../review/judge.ts";
import type { ChartState } from "../timeline/chart-state.ts";
import { doorText, playText, studyText } from "../words.ts";

interface NoticeProps {
  says: string;
  kind?: "bad" | "slow";
  onClose?(): void;
  children?: ComponentChildren;
}

function Notice({ says, kind, onClose, children }: NoticeProps) {
  return (
    <div class={`notice ${kind ?? ""}`} role={kind === "bad" ? "alert" : "status"}>
      <p>{says}</p>
      {children}
      {onClose && <IconButton glyph="close" label={text.value.page.close} onClick={onClose} />}
    </div>
  );
}

const action = (label: string, onClick: () => void) => (
  <button type="button" onClick={onClick}>
    {label}
  </button>
);

const worded = (problem: Problem) => wordProblem(problem, text.value);

interface Props {
  tab: Tab;
  library: Library;
  opener: Opener;
  editor: Editor;
  chart: ChartState;
  judge: Judge;
  atUnreadLink(): boolean;
  /** Whether a dialog is there to report what could not be opened. */
  inDialog: boolean;
  showBookmarklet(): void;
  diagnosing: Task<readonly File[], unknown>;
  showDiagnosis(): void;
}

/** Whatever has gone wrong, or needs saying, over the foot of the board. */
export function Notices(props: Props) {
  return (
    <div class="notices">
      <Failures {...props} />
      <Remarks {...props} />
      <Refusals {...props.editor} />
    </div>
  );
}

function Failures({ tab, library, editor, chart, judge, atUnreadLink, inDialog, showBookmarklet }: Props) {
  const { live, play, ordering } = editor;
  const [say, study] = [text.value.page, studyText.value];
  const unopened = inDialog ? null : tab.opening.fault.value;
  const engineFailed = unopened && breakdownOf(unopened);
  const fault = !engineFailed && [live, play, chart, judge.reviewing].find((part) => part.fault.value)?.fault.value;
  return (
    <>
      {unopened && (
        <Notice
          kind="bad"
          says={`${atUnreadLink() ? say.unopened : study.open.failed} ${worded(unopened)}`}
          onClose={() => tab.opening.ask(null)}
        >
          {engineFailed && action(say.retry, tryAgain)}
          {unopened.code === "replayAddress" && action(doorText.value.contest.how, showBookmarklet)}
        </Notice>
      )}
      {fault && (
        <Notice kind="bad" says={`${worded(fault)} ${say.kept}`}>
          {action(say.retry, tryAgain)}
        </Notice>
      )}
      {!fault && ordering.fault.value && <Notice kind="bad" says={worded(ordering.fault.value)} />}
      {library.failing.value && (
        <Notice kind="bad" says={study.works.unsaved}>
          {action(study.lines.save, () => saveStudy(tab.work.peek()))}
        </Notice>
      )}
    </>
  );
}

function Remarks({ tab, opener, judge, diagnosing, showDiagnosis, inDialog }: Props) {
  const [dropped, passing] = [diagnosing.question.value, judge.preview.moment.value];
  const say = studyText.value;
  const [{ seeds, restored }, warnings, open] = [opener.remarks.value, tab.warnings.value, tab.shown.value];
  const forget = () => {
    opener.remarks.value = {};
  };
  return (
    <>
      {tab.opening.busy.value && open && !inDialog && <Notice kind="slow" says={say.open.reading} />}
      {open?.copied.value && <Notice says={say.works.copied} onClose={() => (open.copied.value = false)} />}
      {passing && <p class="passing">{say.review.passing(passing.position.turn)}</p>}
      {dropped && !inDialog && (
        <Notice says={say.diagnosis.title(dropped.length)} onClose={() => diagnosing.ask(null)}>
          {action(say.diagnosis.show, showDiagnosis)}
        </Notice>
      )}
      {restored !== undefined && !inDialog && <Notice says={say.works.restored(restored)} onClose={forget} />}
      {seeds && (
        <Notice says={say.open.seeds(seeds.length)} onClose={forget}>
          <Select
            label={text.value.newMap.seed}
            options={seeds}
            value={tab.work.value.seed ?? ""}
            onChange={opener.chooseSeed}
            show={String}
          />
        </Notice>
      )}
      {warnings.length > 0 && (
        <Notice
          says={`${text.value.page.warned} ${warnings.map(worded).join("; ")}`}
          onClose={() => (tab.warnings.value = [])}
        />
      )}
    </>
  );
}

/** What a tool would not do. It lets presses through, and goes with its cause. */
function Refusals({ ordering, marking, live }: Editor) {
  const say = playText.value;
  const [refusal, bad] = [wordRefusal(ordering, language.value), live.turn.answer.value?.bad[0]];
  const trouble = refusal || (bad && say.bad(bad)) || (marking.isFull.value && worded(tooManyMarks));
  return (
    <p class="refusal" role="status">
      {trouble}
    </p>
  );
}
