import type { Signal } from "@preact/signals";
import { h } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import "../embed/element.tsx";
import { siteRoot } from "../address/site.ts";
import { modes, themes } from "../embed/options.ts";
import { Copyable } from "./Copyable.tsx";
import { choices, choose } from "./choices.ts";
import type { Prepared } from "./prepare.ts";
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

export function LiveTab({ prepared, pasted }: { prepared: Prepared; pasted: Signal<string> }) {
  const say = words.value;
  const { mode, theme, wholeGame } = choices.value;
  const link = wholeGame ? prepared.gameLink : prepared.link;
  const options = { mode, theme, lang: figureLanguage.value };
  const attributes = { state: stateOf(link), ...options };
  const [room, setRoom] = useState<Room | null>(null);
  useLayoutEffect(() => setRoom(measure(attributes)), [link, mode]);
  const live = room && { site: siteRoot, link, options, room };
  const { fallback, figure } = shareMessages[options.lang];
  const still = { link: prepared.link, picture: addressIn(pasted.value), text: fallback };
  return (
    <>
      <section class="preview" aria-label={say.preview}>
        {h("scrapline-board", attributes)}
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
        <SaveHtml {...{ prepared, options }} />
      </div>
    </>
  );
}
