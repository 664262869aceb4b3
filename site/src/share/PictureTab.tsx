import type { Signal } from "@preact/signals";
import { pngFile } from "../export/png.ts";
import { svgFile } from "../export/raster.ts";
import { hasSteps } from "../export/stills.ts";
import { boardMessages } from "../text/messages.ts";
import { saveFile } from "../ui/save-file.ts";
import { useTask } from "../ui/use-task.ts";
import { Copyable } from "./Copyable.tsx";
import { choices } from "./choices.ts";
import { copy, useCopied } from "./clipboard.ts";
import { GifMaker } from "./GifMaker.tsx";
import type { Prepared } from "./prepare.ts";
import { StepSaver } from "./StepSaver.tsx";
import { nameOf, Still, stillOf } from "./Still.tsx";
import { Looks, PictureAddress, WholeGame } from "./settings.tsx";
import { addressIn, markdownSnippet } from "./snippets.ts";
import { figureLanguage, shareText } from "./words.ts";

export function PictureTab({ prepared, pasted }: { prepared: Prepared; pasted: Signal<string> }) {
  const say = shareText.value;
  const [{ scene }, stepped] = [prepared.stills[0], hasSteps(prepared.stills)];
  const markdown = markdownSnippet({
    link: choices.value.wholeGame ? prepared.gameLink : prepared.link,
    picture: addressIn(pasted.value) || `${nameOf(prepared)}.${stepped ? "gif" : "png"}`,
    text: scene.view.heading || boardMessages[figureLanguage.value].board.label(scene.position),
  });
  return (
    <>
      <Still prepared={prepared} />
      <div class="choices">
        <Looks themes={["light", "dark"]} />
        {stepped ? <StepSaver prepared={prepared} /> : <StillSaver prepared={prepared} />}
        <Copyable form="markdown" content={markdown} rows={2} />
        <WholeGame turns={prepared.turns} />
        <PictureAddress pasted={pasted} help={say.pictureHelp} />
        {!stepped && (
          <section aria-label={say.gif.title} class="gif">
            <h3>{say.gif.title}</h3>
            {prepared.turns > 0 ? <GifMaker {...prepared} /> : <p class="facts">{say.gif.needsGame}</p>}
          </section>
        )}
      </div>
    </>
  );
}

function StillSaver({ prepared }: { prepared: Prepared }) {
  const say = shareText.value;
  const name = nameOf(prepared);
  const png = () => pngFile(stillOf(prepared));
  const saving = useTask((save: () => Promise<void>) => save());
  const look = `${name} ${choices.value.theme} ${figureLanguage.value}`;
  const copied = useCopied(look);
  // Safari lets only the click itself write, so it is handed a promise of the file.
  const copyPng = () => copy(look, () => navigator.clipboard.write([new ClipboardItem({ "image/png": png() })]));
  const failure = saving.fault.value && say.failed(saving.fault.value.message);
  const outcome = copied === null ? failure : copied ? say.copied : say.pngRefused;
  return (
    <div>
      <div class="saves">
        <button
          type="button"
          class="primary"
          onClick={() => saving.ask(async () => saveFile(`${name}.png`, await png()))}
        >
          {say.savePng}
        </button>
        <button type="button" onClick={copyPng}>
          {say.copyPng}
        </button>
        <button type="button" onClick={() => saveFile(`${name}.svg`, svgFile(stillOf(prepared)))}>
          {say.saveSvg}
        </button>
      </div>
      <p class="facts share-note" role="status">
        {outcome ? <b>{outcome}</b> : say.restores}
      </p>
    </div>
  );
}
