import { siteRoot } from "../address/site.ts";
import { contestLimits } from "../mybot/rehearsal.ts";
import { myBotMessages, wordTrouble } from "../mybot/words.ts";
import { copy, useCopied } from "../share/clipboard.ts";
import { Choice } from "../ui/Choice.tsx";
import { FileButton } from "../ui/controls.tsx";
import { language } from "../ui/preferences.ts";
import { saveFile } from "../ui/save-file.ts";
import { encodeCode } from "./code-files.ts";
import type { CodeWork } from "./code-work.ts";
import { Prose } from "./Prose.tsx";
import type { Runner } from "./runner.ts";
import { workshopWords } from "./words.ts";

interface Props {
  work: CodeWork;
  runner: Runner;
}

/** Whether the exercises play, or a bot that was written for the contest. */
export function BotSource({ work }: Pick<Props, "work">) {
  const say = workshopWords.value.bot;
  const contest = work.code.value.playsContestBot;
  return (
    <>
      <div class="buttons">
        <Choice
          label={say.source}
          options={["exercises", "contest"] as const}
          value={contest ? "contest" : "exercises"}
          onChange={(source) => work.change((now) => ({ ...now, playsContestBot: source === "contest" }))}
          show={(source) => say.sources[source]}
        />
        {contest && <FileButton label={say.open} onFile={work.openFile} />}
      </div>
      {contest && <Prose text={say.contest} />}
    </>
  );
}

/** What would go wrong on the contest site. */
function Warnings({ runner }: Pick<Props, "runner">) {
  const say = workshopWords.value.bot;
  const letters = runner.file.value.source.length;
  const { isSlow, trouble } = runner.rehearsing.answer.value ?? {};
  const warnings = [
    letters > contestLimits.letters && say.tooLong(letters, contestLimits.letters),
    isSlow && say.tooSlow(contestLimits.turnMs),
    trouble && myBotMessages[language.value].onTurn(trouble.turn ?? 1, wordTrouble(trouble, language.value)),
  ].filter(Boolean);
  return warnings.length > 0 ? <span class="error">{warnings.join(" ")} </span> : null;
}

/** The ways in which the bot leaves the page. */
export function TakeAway({ work, runner }: Props) {
  const say = workshopWords.value.bot;
  const { source } = runner.file.value;
  const { rehearsing } = runner;
  const link = `link ${source}`;
  const [copiedFile, copiedLink] = [useCopied(source), useCopied(link)];
  const copied = copiedFile ?? copiedLink;
  const put = (what: string, text: () => Promise<string> | string) =>
    copy(what, async () => navigator.clipboard.writeText(await text()));
  // A browser lets a page copy only just after a press, so the copy is made first, and told of last.
  function copyFile(): void {
    void put(source, () => source);
    if (work.mayRun.peek() && !rehearsing.busy.peek()) void rehearsing.ask({ ...runner.file.peek() });
  }
  const isTiming = copiedFile && rehearsing.busy.value;
  return (
    <div class="check-bar">
      <button type="button" class="primary" disabled={!source.trim()} onClick={copyFile}>
        {say.copy}
      </button>
      <button
        type="button"
        disabled={!source.trim()}
        onClick={() =>
          saveFile(
            runner.trial.value?.isTypeScript ? "bot.ts" : "bot.js",
            new Blob([source], { type: "text/javascript" }),
          )
        }
      >
        {say.download}
      </button>
      <button
        type="button"
        onClick={() => put(link, async () => `${siteRoot}workshop.html#code=${await encodeCode(work.code.peek())}`)}
      >
        {say.link}
      </button>
      <p class="grow" role="status">
        {copiedFile !== null && !isTiming && <Warnings runner={runner} />}
        {isTiming ? say.timing : copied !== null && (copied ? say.copied : say.notCopied)}
      </p>
    </div>
  );
}
