import type { Language } from "../text/messages.ts";

/** The lessons in order. These names are in addresses, so they never change. */
export const lessonNames = [
  "game",
  "distances",
  "grass",
  "points",
  "nearest",
  "chains",
  "spawns",
  "late",
  "score",
  "bot",
  "search",
  "review",
] as const;

export const pageNames = ["index", ...lessonNames] as const;
export type PageName = (typeof pageNames)[number];

/** A page's file in the lessons' folder. */
export const fileOf = (page: PageName, language: Language): string =>
  `${page}${language === "en" ? "" : `.${language}`}.html`;
