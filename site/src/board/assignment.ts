import type { Settings } from "../engine/analysis.ts";
import {
  endOfRange,
  matching,
  numberOrRange,
  readValues,
  type Spelling,
  tidyWords,
  tileList,
  type Values,
} from "./spelling.ts";

/** core.Solvers. */
export const solvers = ["nearest", "greedy", "random", "climb", "anneal", "beam", "exact"] as const;
export type Solver = (typeof solvers)[number];

/** The one that the core takes when none is named. */
export const usualSolver: Solver = "random";

/** The core reads `assign`, and says what is wrong with it. */
const routeList: Spelling = {
  read: (text) => tidyWords(text.replace(/\s*\n\s*/g, " ")),
  expected: "4,3 7,3 7,2; 3,4 6,4",
};

// These names are in links and posts, so they never change.
export const assignmentKeys = {
  solver: matching(new RegExp(`^(${solvers.join("|")})$`), solvers.join(", ")),
  assign: routeList,
  order: tileList("7,0 7,1 7,2"),
  served: numberOrRange,
};

/** Who assigns the robots: the user, a solver, or both. docs/method.md says what each key means. */
export type Assignment = Values<typeof assignmentKeys>;

export const usualAssignment: Assignment = readValues(assignmentKeys, new URLSearchParams());

export const isUsual = (assignment: Assignment): boolean => !Object.values(assignment).some(Boolean);

/** Whether the user has had a hand in it, beyond choosing the solver. */
export const isByHand = ({ assign, order, served }: Assignment): boolean => Boolean(assign || order || served);

/** The solver that does what the user has not, or null if nobody does. */
export function solverOf({ solver, assign, order, served }: Assignment): Solver | null {
  const implied = order || served ? "nearest" : assign ? null : usualSolver;
  return solvers.find((known) => known === solver) ?? implied;
}

/** The routes that `assign` lists, each as its text. */
export const pinsIn = (assign: string): string[] =>
  assign
    .split(";")
    .map((pin) => pin.trim())
    .filter((pin) => pin && pin !== "none");

/** An assignment of some pins and a solver, with no key that it does not need. */
export function assignmentOf(
  pins: readonly string[],
  solver: Solver | null,
  { order, served } = usualAssignment,
): Assignment {
  const queue = solver === "nearest" ? { order, served } : { order: "", served: "" };
  const assign = pins.join("; ") || (solver ? "" : "none");
  return { solver: solver === usualSolver && !assign ? "" : (solver ?? ""), assign, ...queue };
}

export const assignmentSettings = (assignment: Assignment): Partial<Settings> => ({
  solver: assignment.solver || undefined,
  assign: assignment.assign || undefined,
  order: assignment.order || undefined,
  served: endOfRange(assignment.served) ?? undefined,
  withRival: isByHand(assignment) || undefined,
});
