import { computed } from "@preact/signals";
import { assignEn } from "../../text/assign.en.ts";
import { assignJa } from "../../text/assign.ja.ts";
import { language } from "../../ui/preferences.ts";

export const assignText = computed(() => ({ en: assignEn, ja: assignJa })[language.value]);
