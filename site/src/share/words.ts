import { computed } from "@preact/signals";
import { composeEn } from "../text/compose.en.ts";
import { composeJa } from "../text/compose.ja.ts";
import { shareEn } from "../text/share.en.ts";
import { shareJa } from "../text/share.ja.ts";
import { language } from "../ui/preferences.ts";
import { choices } from "./choices.ts";

export const shareMessages = { en: shareEn, ja: shareJa };

export const shareText = computed(() => shareMessages[language.value]);

/** The language of what is shared, which need not be the page's. */
export const figureLanguage = computed(() => choices.value.language ?? language.value);

export const composeText = computed(() => ({ en: composeEn, ja: composeJa })[language.value]);
