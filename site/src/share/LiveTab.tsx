import type { Signal } from "@preact/signals";
import { h } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import "../embed/element.tsx";
import { siteRoot } from "../address/site.ts";
import type { ScraplineBoardElement } from "../embed/api.ts";
import { modes, themes } from "../embed/options.ts";
import { useTask } from "../ui/use-task.ts";
import { readWork } from "../work/read.ts";
import { Copyable } from "./Copyable.tsx";
import { choices, choose } from "./choices.ts";
import { type Prepared, prepare } from "./prepare.ts";
import { SaveHtml } from "./SaveHtml.tsx";
import { Looks, PictureAddress, Setting, WholeGame } from "./settings.tsx";
import { addressIn, columns, iframeSnippet, type Room, scriptSnippet, stateOf, type Written } from "./snippets.ts";
import { figureLanguage, shareMessages, words } from "./words.ts";

/** Asks a figure how high it is. It knows at once, and is gone before it could start. */
function measure(attributes: Written): Room {
  const figure = document.createElement("scrapline-board");
  for (const [name, value] of Object.entries(attributes)) figure.setAttribute(name, value);
  document.body.append(figure);
  const heightAt = (width: number) => {
    figure.style.cssText = `position:fixed;width:${width}px`;
    return figure.offsetHeight;
  };
  const room = { wide: heightAt(columns.wide), narrow: heightAt(columns.narrow) };
  figure.remove();
  return room;
}

/** What an author has made of the preview. */
async function readPreview({ given, preview }: { given: Prepared; preview: ScraplineBoardElement }): Promise<Prepared> {
  const { work } = await readWork(given.core, new Blob([await preview.write("link")]));
  return prepare({ core: given.core, fates: null, work: { ...given.work, study: work.study, view: work.view } });
}

export function LiveTab({ prepared: given, pasted }: { prepared: Prepared; pasted: Signal<string> }) {
  const reading = useTask(readPreview);
  const read = reading.last.value;
  const prepared = (read?.question.given === given && read.answer) || given;
  const preview = useRef<ScraplineBoardElement>(null);
  const changed = () => preview.current && reading.ask({ given, preview: preview.current });

  const say = words.value;
  const { mode, theme, wholeGame } = choices.value;
  const link = wholeGame ? prepared.gameLink : prepared.link;
  const options = { mode, theme, lang: figureLanguage.value };
  // The preview is not handed its own edits back, unless it is about to start again.
  const state = useMemo(() => stateOf(link), [given, mode, wholeGame]);
  const [room, setRoom] = useState<Room | null>(null);
  useLayoutEffect(() => setRoom(measure({ state: stateOf(link), ...options })), [link, mode]);
  const live = room && !reading.busy.value && { site: siteRoot, link, options, room };
  const { fallback, figure } = shareMessages[options.lang];
  const still = { link: prepared.link, picture: addressIn(pasted.value), text: fallback };
  return (
    <>
      <section class="preview" aria-label={say.preview}>
        {h("scrapline-board", {
          state,
          ...options,
          ref: preview,
          "onscrapline-change": changed,
          "onscrapline-select": changed,
        })}
      </section>
      <div class="choices">
        <Setting
          label={say.readers}
          options={modes}
          names={say.mode}
          value={mode}
          onChange={(mode) => choose({ mode })}
        />
        <Looks themes={themes} />
        <WholeGame turns={prepared.turns} />
        <Copyable form="script" content={live ? scriptSnippet(live, still) : ""} primary />
        <PictureAddress pasted={pasted} help={say.fallbackHelp} />
        <Copyable form="iframe" content={live ? iframeSnippet(live, figure) : ""} rows={2} />
        <SaveHtml {...{ prepared, options }} study={given} ready={Boolean(live)} />
      </div>
    </>
  );
}
