import type { Settings } from "../engine/analysis.ts";
import type { View } from "./view.ts";

/** core.Solvers. */
export const solvers = ["nearest", "greedy", "random", "climb", "anneal", "beam", "exact"] as const;
export type Solver = (typeof solvers)[number];

/** The one that the core takes when none is named. */
export const usualSolver: Solver = "random";

/** Who assigns the robots: the user, a solver, or both. docs/method.md says what each key means. */
export type Assignment = Pick<View, "letters" | "solver" | "assign" | "order" | "served">;

export const usualAssignment: Assignment = { letters: [], solver: null, assign: "", order: [], served: null };

export const assignmentIn = ({ letters, solver, assign, order, served }: Assignment): Assignment => ({
  ...{ letters, solver, assign, order, served },
});

/** Whether the user has had a hand in it, beyond choosing the solver. */
export const isByHand = ({ assign, order, served }: Assignment): boolean =>
  assign !== "" || order.length > 0 || served !== null;

/** The solver that does what the user has not, or null if nobody does. */
export function solverOf({ solver, assign, order, served }: Assignment): Solver | null {
  if (solver) return solver;
  if (order.length > 0 || served) return "nearest";
  return assign ? null : usualSolver;
}

/** The routes that `assign` lists, each as its text. */
export const pinsIn = (assign: string): string[] =>
  assign
    .split(";")
    .map((pin) => pin.trim())
    .filter((pin) => pin && pin !== "none");

/** An assignment of some pins and a solver, with no key that it does not need. */
export function assignmentOf(pins: readonly string[], solver: Solver | null, from = usualAssignment): Assignment {
  const { order, served } = solver === "nearest" ? from : usualAssignment;
  const { letters } = pins.length > 0 ? from : usualAssignment;
  const assign = pins.join("; ") || (solver ? "" : "none");
  return { letters, solver: solver === usualSolver && !assign ? null : solver, assign, order, served };
}

/** What a view asks of the solver. */
export const assignmentSettings = (view: View): Settings => ({
  side: view.side,
  solver: view.solver ?? undefined,
  assign: view.assign || undefined,
  order: view.order.join(" ") || undefined,
  served: view.served?.to,
  withRival: isByHand(view) || undefined,
  noChains: !view.use.includes("chains"),
  noSpawns: !view.use.includes("spawns"),
  noLate: !view.use.includes("late"),
});
