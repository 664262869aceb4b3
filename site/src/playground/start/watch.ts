export const watchable = [{ name: "first", board: "3" }] as const;
