import { siteRoot } from "../address/site.ts";
import { copy, useCopied } from "../share/clipboard.ts";
import { Choice } from "../ui/Choice.tsx";
import { FileButton } from "../ui/controls.tsx";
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

/** The ways in which the bot leaves the page. */
export function TakeAway({ work, runner }: Props) {
  const say = workshopWords.value.bot;
  const { source } = runner.file.value;
  const copied = useCopied(source);
  const put = (text: () => Promise<string> | string) =>
    copy(source, async () => navigator.clipboard.writeText(await text()));
  return (
    <div class="check-bar">
      <button type="button" class="primary" disabled={!source.trim()} onClick={() => put(() => source)}>
        {say.copy}
      </button>
      <button
        type="button"
        disabled={!source.trim()}
        onClick={() => saveFile("bot.js", new Blob([source], { type: "text/javascript" }))}
      >
        {say.download}
      </button>
      <button
        type="button"
        onClick={() => put(async () => `${siteRoot}workshop.html#code=${await encodeCode(work.code.peek())}`)}
      >
        {say.link}
      </button>
      <p class="grow" role="status">
        {copied !== null && (copied ? say.copied : say.notCopied)}
      </p>
    </div>
  );
}
