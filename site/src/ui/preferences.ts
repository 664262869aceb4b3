import { computed, signal } from "@preact/signals";
import { keysOf } from "../address/link.ts";
import { dark, light } from "../board/palette.ts";
import { en } from "../text/en.ts";
import { ja } from "../text/ja.ts";
import { chooseLanguage, type Language } from "../text/messages.ts";
import { prefersDark } from "./media.ts";
import { localTexts } from "./storage.ts";

// The language and colours of a whole page of the site. The board takes both as props instead.

const messages = { en, ja };

const languageKey = "scrapline.language";
const chosen = signal(chooseLanguage([localTexts.get(languageKey), ...navigator.languages]));

export const language = computed(() => chosen.value);
export const text = computed(() => messages[chosen.value]);

export function setLanguage(next: Language): void {
  chosen.value = next;
  localTexts.set(languageKey, next);
}

// A lesson or a figure hands its language over.
const handed = keysOf(location.href).get("lang");
if (handed) setLanguage(chooseLanguage([handed, chosen.value]));

export const palette = computed(() => (prefersDark.value ? dark : light));
