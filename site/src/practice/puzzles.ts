import type { Written } from "../share/snippets.ts";
import { xy } from "../text/format.ts";
import type { Language } from "../text/messages.ts";
import type { LessonName } from "../ui/course.ts";
import mined from "./puzzles.json";
import { practiceMessages } from "./words.ts";

export const lessonOfTheme = {
  race: "nearest",
  chain: "chains",
  hold: "bot",
  block: "bot",
  farm: "grass",
  cut: "grass",
  seal: "review",
} as const satisfies Record<string, LessonName>;

export type PuzzleTheme = keyof typeof lessonOfTheme;

/** core/internal/puzzles mines them, and explains each field. */
export interface Puzzle {
  readonly id: string;
  readonly theme: PuzzleTheme;
  readonly board: string;
  readonly goal: string;
  readonly use: string;
  readonly answer: string;
  readonly tile: readonly number[];
}

/** From easy to hard. */
export const puzzles = mined as readonly Puzzle[];

/** Each day's is far from the last in the list, and all come round before any comes again. */
export function puzzleOfDay(date: Date): Puzzle | undefined {
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
  const stride = 7919;
  return puzzles[(day * stride) % puzzles.length];
}

/** A puzzle is a figure with a goal. These are its attributes. */
export function attributesOf({ theme, goal, use, answer, tile: [x = 0, y = 0] }: Puzzle, language: Language): Written {
  const hint = practiceMessages[language].themes[theme].hint(xy([x, y]));
  const look: Written = goal === "best" ? { layers: "" } : { layers: "points routes", use, hide: "scrap spare" };
  return { ...look, goal, hint, answer };
}
