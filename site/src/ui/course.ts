import type { Language } from "../text/messages.ts";
import type { PartName } from "../work/code.ts";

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

export type LessonName = (typeof lessonNames)[number];

/** The part of the workshop that each lesson leads to. */
export const partAfter: Readonly<Record<LessonName, PartName>> = {
  game: "distances",
  distances: "distances",
  grass: "grass",
  points: "points",
  nearest: "nearest",
  chains: "chains",
  spawns: "spawns",
  late: "spawns",
  score: "search",
  bot: "turn",
  search: "search",
  review: "bot",
};

export const pageNames = ["index", ...lessonNames] as const;
export type PageName = (typeof pageNames)[number];

/** A page's file in the lessons' folder. */
export const fileOf = (page: PageName, language: Language): string =>
  `${page}${language === "en" ? "" : `.${language}`}.html`;
