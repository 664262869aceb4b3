/** The words of the tools for authors' marks. */
export const marksEn = {
  title: "Marks",
  tool: { arrow: "Arrow", path: "Path", highlight: "Highlight", region: "Region", label: "Label", erase: "Erase" },
  hint: {
    arrow: "Drag from one tile to another. Marks travel in links, embeds and pictures.",
    path: "Drag along the tiles. Go back to take a step back.",
    region: "Drag from corner to corner. Regions of one colour join.",
    highlight: "Click or drag over tiles. Click one again to clear it.",
    label: "Type the label, then click its tile.",
    erase: "Click a mark’s tile to take it away.",
  },
  text: "Label’s text",
  colour: "Colour",
  colours: { ink: "Plain", blue: "Blue", red: "Red", green: "Green", pink: "Pink", gold: "Gold" },
  clear: "Erase all marks",
};

export type MarkMessages = typeof marksEn;
