import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Theme } from "../embed/options.ts";
import type { Language } from "../text/messages.ts";
import { siteMessages } from "../text/site.ts";
import { Choice } from "../ui/Choice.tsx";
import { Tick } from "../ui/Tick.tsx";
import { choices, choose } from "./choices.ts";
import { figureLanguage, shareText } from "./words.ts";

interface SettingProps<T extends string> {
  label: string;
  options: readonly T[];
  names: Readonly<Record<T, ComponentChildren>>;
  value: T;
  onChange(value: T): void;
}

export function Setting<T extends string>({ names, ...choice }: SettingProps<T>) {
  return (
    <div class="row setting">
      <span class="facts" aria-hidden="true">
        {choice.label}
      </span>
      <Choice {...choice} show={(option) => names[option]} />
    </div>
  );
}

const nameOf = (language: Language) => <span lang={language}>{siteMessages[language].language}</span>;

/** The colours, from those that the form can have, and the language. */
export function Looks({ themes }: { themes: readonly Theme[] }) {
  const say = shareText.value;
  return (
    <>
      <Setting
        label={say.colours}
        options={themes}
        names={say.theme}
        value={themes.includes(choices.value.theme) ? choices.value.theme : "light"}
        onChange={(theme) => choose({ theme })}
      />
      <Setting
        label={say.language}
        options={["en", "ja"]}
        names={{ en: nameOf("en"), ja: nameOf("ja") }}
        value={figureLanguage.value}
        onChange={(language) => choose({ language })}
      />
    </>
  );
}

export function WholeGame({ turns }: { turns: number }) {
  if (turns === 0) return null;
  return (
    <Tick checked={choices.value.wholeGame} onChange={(wholeGame) => choose({ wholeGame })}>
      {shareText.value.wholeGame(turns)}
    </Tick>
  );
}

export function PictureAddress({ pasted, help }: { pasted: Signal<string>; help: string }) {
  const id = useId();
  return (
    <div>
      <span class="field picture-address">
        <label for={id}>{shareText.value.pictureAddress}</label>
        <input
          id={id}
          placeholder="https://…"
          spellcheck={false}
          aria-describedby={`${id}-help`}
          value={pasted.value}
          onInput={(event) => {
            pasted.value = event.currentTarget.value;
          }}
        />
      </span>
      <p id={`${id}-help`} class="facts share-note">
        {help}
      </p>
    </div>
  );
}
