import { matching, readValues, type Spelling, tidyWords, tileList, type Values } from "./spelling.ts";

/** core.Solvers. */
export const solvers = ["nearest", "greedy", "random", "climb", "anneal", "beam", "exact"] as const;
export type Solver = (typeof solvers)[number];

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
  served: matching(/^\d{1,3}$/, "0, 1, 2…"),
};

/** Who assigns the robots: the user, a solver, or both. docs/method.md says what each key means. */
export type Assignment = Values<typeof assignmentKeys>;

export const usualAssignment: Assignment = readValues(assignmentKeys, new URLSearchParams());
