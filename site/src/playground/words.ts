import { computed } from "@preact/signals";
import { doorEn } from "../text/door.en.ts";
import { doorJa } from "../text/door.ja.ts";
import { playMessages } from "../text/play.ts";
import { studyEn } from "../text/study.en.ts";
import { studyJa } from "../text/study.ja.ts";
import { language } from "../ui/preferences.ts";

// The tables that the site's other pages have no use for.

export const playText = computed(() => playMessages[language.value]);
export const studyText = computed(() => ({ en: studyEn, ja: studyJa })[language.value]);
export const doorText = computed(() => ({ en: doorEn, ja: doorJa })[language.value]);
