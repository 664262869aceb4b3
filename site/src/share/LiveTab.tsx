import type { Signal } from "@preact/signals";
import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { figureModes, usualModeOf } from "../exercise/attempt.ts";
import { hasBar } from "./bar.ts";
import { postBlock } from "./block.ts";
import "../embed/element.tsx";
import { siteRoot } from "../address/site.ts";
import type { ScraplineBoardElement } from "../embed/api.ts";
import { themes } from "../embed/options.ts";
import type { Study } from "../game/study.ts";
import { Copyable } from "./Copyable.tsx";
import { choices, choose } from "./choices.ts";
import type { Prepared } from "./prepare.ts";
import { SaveHtml } from "./SaveHtml.tsx";
import { Looks, PictureAddress, Setting, WholeGame } from "./settings.tsx";
import { addressIn, columns, iframeSnippet, type Room, scriptSnippet, stateOf, type Written } from "./snippets.ts";
import { figureLanguage, shareMessages, shareText } from "./words.ts";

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

interface Props {
  prepared: Prepared;
  /** As the playground has it. */
  study: Study;
  /** Whether `prepared` has yet to catch up with an edit or a choice. */
  busy: boolean;
  pasted: Signal<string>;
  onEdit(preview: ScraplineBoardElement): void;
}

export function LiveTab({ prepared, study, busy, pasted, onEdit }: Props) {
  const say = shareText.value;
  const { tab, theme, wholeGame } = choices.value;
  const mode = choices.value.mode === "look" ? usualModeOf(prepared.work.view) : choices.value.mode;
  const link = wholeGame ? prepared.gameLink : prepared.link;
  const options = { mode, theme, lang: figureLanguage.value };

  // These choices start the preview again. Only then is it handed its own edits back, once all have been read.
  const asked = { mode, wholeGame, bar: hasBar(prepared.work.view) };
  const start = useRef({ ...asked, state: stateOf(link) });
  const outdated =
    mode !== start.current.mode || wholeGame !== start.current.wholeGame || asked.bar !== start.current.bar;
  if (outdated && !busy) start.current = { ...asked, state: stateOf(link) };

  function changed({ currentTarget }: { currentTarget: ScraplineBoardElement }): void {
    // A game that is playing would otherwise keep a choice waiting until its end.
    const waiting = busy && (outdated || tab !== "live");
    if (!waiting) onEdit(currentTarget);
  }

  const [room, setRoom] = useState<Room | null>(null);
  useLayoutEffect(() => setRoom(measure({ state: stateOf(link), ...options })), [link, mode]);
  const live = room && !busy && { site: siteRoot, link, options, room };
  const { fallback, figure } = shareMessages[options.lang];
  const still = { link: prepared.link, picture: addressIn(pasted.value), text: fallback };
  return (
    <>
      <section class="preview" aria-label={say.preview}>
        {h("scrapline-board", {
          ...options,
          state: start.current.state,
          mode: start.current.mode,
          "onscrapline-change": changed,
          "onscrapline-select": changed,
        })}
      </section>
      <div class="choices">
        <Setting
          label={say.readers}
          options={figureModes}
          names={say.mode}
          value={mode}
          onChange={(mode) => choose({ mode })}
        />
        <Looks themes={themes} />
        <WholeGame turns={prepared.turns} />
        <Copyable form="script" content={live ? scriptSnippet(live, still) : ""} primary />
        <PictureAddress pasted={pasted} help={say.fallbackHelp} />
        <Copyable form="block" content={live ? postBlock(prepared.work, prepared.boardText, link, { mode }) : ""} />
        <Copyable form="iframe" content={live ? iframeSnippet(live, figure) : ""} rows={2} />
        <SaveHtml {...{ prepared, study, options }} ready={Boolean(live)} />
      </div>
    </>
  );
}
