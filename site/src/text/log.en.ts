import { other, type Side, type Size, type XY } from "../game/position.ts";
import { boardEn } from "./board.en.ts";
import { some, xy } from "./format.ts";

const { side } = boardEn;

/** The words of a bot's log. */
export const logEn = {
  title: (of: Side, turn: number) => `${side[of]}’s log, turn ${turn}`,
  whose: "Whose log",
  text: "Standard error",
  nothing: "Nothing was logged on this turn.",
  hint: 'A line of standard error such as @arrow 1,2 3,2 or @label 5,0 "hi" draws on the board.',
  draw: "Show what it drew",
  whole: "Every line as it was written",
  grid: "Grid",
  none: "None",
  compare: "Compare with",
  reference: (which: "me" | "foe" | "grass" | "to", of: Side) =>
    ({
      me: `${side[of]}’s distances`,
      foe: `${side[other(of)]}’s distances`,
      grass: "Turns until grass",
      to: "Distances to a tile",
    })[which],
  comparing: "Comparing…",
  selectTile: "Select a tile on the board.",
  differ: (count: number): string =>
    count === 0
      ? "Every tile agrees with Scrapline."
      : `${some(count, "tile")} ${count === 1 ? "differs" : "differ"}. Scrapline’s number is in the corner.`,
  difference: (at: XY, theirs: number | null, ours: number | null) =>
    `${xy(at)}: the bot has ${theirs ?? "never"}, Scrapline ${ours ?? "never"}`,
  slips: (count: number) => `${some(count, "line")} could not be drawn:`,
  causes: {
    badMark: 'Write it as @arrow 1,2 3,2 or @label 5,0 "hi", with a colour after it if you like.',
    offBoard: "A tile is off the board.",
    tooMany: "The board has all the marks that it takes.",
    noName: "A grid needs a name before its values.",
  },
  gridSize: (count: number, { width, height }: Size) =>
    `It has ${some(count, "value")}, and the board has ${width} × ${height} = ${width * height} tiles.`,
};
