/** The words of <scrapline-board>, beyond those of any board. */
export const embedEn = {
  loading: "Loading the figure…",
  failed: "The live figure cannot be shown.",
  blocked: "This page’s content security policy may be blocking it.",
  retry: "Try again",
  reset: "Reset",
  open: "Open in the playground",
  tools: "Tools",
  paintFor: (side: string) => `Painting for ${side}. Press for the other side.`,
  hint: { look: "Point at a tile to read why.", edit: "Drag a robot.", assign: "Drag a robot through its points." },
  assignTool: { route: "Route", spawn: "Spawn", erase: "Erase" },
  enlarge: "Enlarge",
  shrink: "Back to the page",
  problems: {
    empty: "Give it a seed, a state or a game, or board text as its content.",
    joinedRows:
      "The board text is all on one line: a minifier may have joined its rows. End each row with /, a lone one too.",
    noFile: "{url} could not be fetched ({cause}). A file on another site needs CORS.",
  },
};

export type EmbedMessages = typeof embedEn;
