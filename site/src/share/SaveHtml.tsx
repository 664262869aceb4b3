import { useState } from "preact/hooks";
import { isLocal, siteRoot } from "../address/site.ts";
import { pack } from "../engine/carried.ts";
import { coreAddress } from "../engine/download.ts";
import { samePosition } from "../game/flat.ts";
import { frameOf, goTo, lineOf, type Study, withDrawing } from "../game/study.ts";
import { saveFile } from "../ui/save-file.ts";
import { Tick } from "../ui/Tick.tsx";
import { useTask } from "../ui/use-task.ts";
import { choices } from "./choices.ts";
import { type Prepared, prepare, type Shared } from "./prepare.ts";
import { nameOf, stillOf } from "./Still.tsx";
import type { Written } from "./snippets.ts";
import { type Parts, standaloneOf } from "./standalone.ts";
import { shareText } from "./words.ts";

async function fetched(address: string): Promise<Response> {
  const response = await fetch(new URL(address, siteRoot));
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response;
}

async function fetchParts(): Promise<Parts> {
  const textOf = async (name: string) => (await fetched(name)).text();
  const script = await textOf("embed.js");
  // After a new release, embed.js is that release's, and this page's wasm is not.
  if (!script.includes(coreAddress().slice(siteRoot.length))) throw new Error(shareText.value.html.outdated);
  return {
    script,
    core: await pack(await (await fetched(coreAddress())).blob()),
    notices: `${await textOf("LICENSE.txt")}\n${await textOf("THIRD-PARTY-NOTICES.txt")}`,
  };
}

/** The study at the preview's turn. A board that was changed there joins it, as if drawn in the playground. */
function inWholeStudy(preview: Prepared, whole: Study): Shared {
  if (preview.work.study === whole) return preview;
  const { position } = frameOf(preview.work.study);
  const there = goTo(
    whole,
    lineOf(whole).frames.findLastIndex((frame) => frame.position.turn <= position.turn),
  );
  const study = samePosition(frameOf(there).position, position) ? there : withDrawing(there, position);
  return { ...preview, work: { ...preview.work, study } };
}

interface Props {
  /** What the preview shows. */
  prepared: Prepared;
  /** As the playground has it, with all its lines. */
  study: Study;
  options: Written;
  ready: boolean;
}

export function SaveHtml({ prepared, study, options, ready }: Props) {
  const say = shareText.value.html;
  const variations = study.lines.length - 1;
  const [wholeStudy, setWholeStudy] = useState(false);
  const saving = useTask((save: () => Promise<void>) => save());

  async function save(): Promise<void> {
    const shown = wholeStudy ? await prepare(inWholeStudy(prepared, study)) : prepared;
    const { core, work } = shown;
    // The links are the same where a figure's steps need the game.
    const withGame = choices.value.wholeGame || shown.link === shown.gameLink;
    const extent = wholeStudy ? "study" : withGame ? "game" : "position";
    const standalone = { work, extent, options, picture: stillOf(shown), site: isLocal() ? "" : siteRoot } as const;
    saveFile(`${nameOf(shown)}.html`, await standaloneOf(core, standalone, await fetchParts()));
  }

  return (
    <section class="copyable" aria-label={say.title}>
      <div class="row">
        <div class="grow">
          <h3>{say.title}</h3>
          <p class="facts">{say.about}</p>
        </div>
        <button type="button" disabled={!ready || saving.busy.value} onClick={() => saving.ask(save)}>
          {say.save}
        </button>
      </div>
      {variations > 0 && (
        <Tick checked={wholeStudy} onChange={setWholeStudy}>
          {say.wholeStudy(variations)}
        </Tick>
      )}
      {saving.fault.value && (
        <p class="error" role="alert">
          {say.failed(saving.fault.value.message)}
        </p>
      )}
    </section>
  );
}
