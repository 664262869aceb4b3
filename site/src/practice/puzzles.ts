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
  farm: "bot",
  cut: "grass",
  seal: "bot",
} as const satisfies Record<string, LessonName>;

export type PuzzleTheme = keyof typeof lessonOfTheme;

/** core/internal/puzzles mines them, and explains each field. */
export interface Puzzle {
  readonly id: string;
  readonly theme: PuzzleTheme;
  readonly board: string;
  readonly tiles: readonly number[];
  readonly matter: readonly number[];
  readonly target?: number;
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

/** The next that is not solved, going round to the easiest. Another theme comes first, as some lie in long runs. */
export function puzzleAfter(puzzle: Puzzle, isSolved: (puzzle: Puzzle) => boolean): Puzzle | undefined {
  const index = puzzles.indexOf(puzzle);
  const others = [...puzzles.slice(index + 1), ...puzzles.slice(0, index)];
  const open = others.filter((each) => !isSolved(each));
  return open.find(({ theme }) => theme !== puzzle.theme) ?? open[0] ?? others[0];
}

/** A puzzle is a figure with a goal. These are its attributes. */
export function attributesOf(puzzle: Puzzle, language: Language): Written {
  const { theme, target, answer, tiles, matter } = puzzle;
  const [say, [x = 0, y = 0]] = [practiceMessages[language], puzzle.tile];
  const hint = say.themes[theme].hint(xy([x, y]));
  if (theme === "farm") return { layers: "", goal: "farm", hint, answer };
  if (theme === "race" || theme === "chain") {
    const use = theme === "chain" ? "chains" : "";
    return { layers: "points routes", use, hide: "scrap spare", goal: `secure ${target}`, hint, answer };
  }
  return { layers: "", caption: say.standing(tiles, matter), goal: "win", hint, answer };
}
