/** The words of assigning by hand. */
export const assignEn = {
  start: "Assign by hand",
  stop: "Back to the solver",
  tools: "Assigning tools",
  tool: { route: "Route", spawn: "Spawn", block: "Block", pin: "Pin", order: "Order", erase: "Erase" },
  hint: {
    route: "Drag a robot through the points that it should take.",
    spawn: "Click a tile that is yours, or that a route paints.",
    block: "Click an empty tile of yours to close it with a recycler.",
    pin: "Click one of the solver’s routes to keep it, or a pinned one to free it.",
    order: "Click the points to serve first.",
    erase: "Click one of your routes to take it away.",
  },
  onward: "Click its next point, or drag another robot.",
  solver: "Solver",
  solvers: {
    nearest: "nearest robot",
    greedy: "greedy",
    random: "random restarts",
    climb: "hill climbing",
    anneal: "annealing",
    beam: "beam search",
    exact: "exact search",
  },
  rest: "The rest",
  nobody: "nobody",
  text: "Your routes, as text",
  earlier: "One point fewer",
  again: "Start again from the first point",
  later: "Serve the next point",
  yours: "Yours",
  missed: "Missed",
  pinned: "pinned",
  rival: (secured: number) => `The solver alone secures ${secured}.`,
};

export type AssignMessages = typeof assignEn;
