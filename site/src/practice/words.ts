import { practiceEn } from "../text/practice.en.ts";
import { practiceJa } from "../text/practice.ja.ts";

export const practiceMessages = { en: practiceEn, ja: practiceJa };
