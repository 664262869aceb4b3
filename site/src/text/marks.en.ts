/** The words of the tools for authors' marks. */
export const marksEn = {
  title: "Marks",
  tool: { arrow: "Arrow", highlight: "Highlight", label: "Label", erase: "Erase" },
  hint: {
    arrow: "Drag from one tile to another. Marks travel in links, embeds and pictures.",
    highlight: "Click or drag over tiles. Click one again to clear it.",
    label: "Type the label, then click its tile.",
    erase: "Click a mark’s tile to take it away.",
  },
  text: "Label’s text",
  colour: "Colour",
  colours: { ink: "Plain", blue: "Blue", red: "Red" },
  clear: "Erase all marks",
};

export type MarkMessages = typeof marksEn;
