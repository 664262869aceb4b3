import { useSignal } from "@preact/signals";
import { type CodeLine, textOf } from "../mybot/sources.ts";
import { wordTrouble } from "../mybot/words.ts";
import { language } from "../ui/preferences.ts";
import { withText } from "../work/code.ts";
import { CodeEditor } from "./CodeEditor.tsx";
import type { CodeWork } from "./code-work.ts";
import type { Runner } from "./runner.ts";
import { workshopWords } from "./words.ts";

/** More would be slow to draw on every key. */
const shownLines = 200;
const shownLetters = 2000;

function Console({ log }: { log: readonly string[] }) {
  const say = workshopWords.value.editor;
  const lines = log
    .slice(0, shownLines)
    .map((line) => (line.length > shownLetters ? `${line.slice(0, shownLetters)}…` : line));
  if (log.length > shownLines) lines.push(say.more(log.length - shownLines));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do
    <section class="console" aria-label={say.console} tabIndex={0}>
      {log.length > 0 ? <pre>{lines.join("\n")}</pre> : <p class="facts">{say.quiet}</p>}
    </section>
  );
}

/** The editor, and under it what went wrong and what was printed. */
export function CodePane({ work, runner }: { work: CodeWork; runner: Runner }) {
  const say = workshopWords.value;
  const [code, part, trial] = [work.code.value, work.part.value, runner.trial.value];
  const goTo = useSignal<CodeLine | null>(null);
  const trouble = trial?.trouble;
  const at = trouble?.at;
  const isFile = part === "bot" && !code.playsContestBot;
  const message = trouble?.kind === "shape" && part !== "bot" ? say.shape[part] : trouble?.message;

  function show(line: CodeLine): void {
    work.part.value = line.part;
    goTo.value = { ...line };
  }

  return (
    <div class="card code-pane">
      <CodeEditor
        key={`${part} ${isFile}`}
        text={part === "bot" ? runner.file.value.source : textOf(code, part, language.value)}
        label={isFile ? say.editor.file : say.editor.label}
        placeholder={part === "bot" ? say.editor.paste : undefined}
        onChange={isFile ? undefined : (text) => work.change((now) => withText(now, part, text))}
        onSubmit={runner.check}
        marked={at?.part === part ? at.line : undefined}
        goTo={goTo.value?.part === part ? goTo.value : null}
      />
      <div class="output">
        <div class="trouble" role="status">
          {trouble && <p class="error">{wordTrouble({ ...trouble, message }, language.value, part)}</p>}
          {at && (
            <button type="button" class="small" onClick={() => show(at)}>
              {say.editor.goToLine}
            </button>
          )}
        </div>
        <Console log={trial?.log ?? []} />
      </div>
    </div>
  );
}
