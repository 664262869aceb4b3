import type { Side } from "../game/position.ts";

/** The colours of one meaning: a solid, a readable text, a light fill and the faintest wash. */
export interface Hue {
  readonly solid: string;
  readonly text: string;
  readonly fill: string;
  readonly wash: string;
}

/** Colours go into attributes, not style sheets, so that a drawing stands alone and no host's CSS is needed. */
export interface Palette extends Readonly<Record<Side | "tie" | "grass" | "target", Hue>> {
  readonly paper: string;
  readonly tile: string;
  readonly ink: string;
  readonly faint: string;
  readonly onSolid: string;
  readonly spawn: string;
  readonly late: string;
  readonly alarm: string;
  /** An author's further colours. Each is a clear step lighter or darker than the rest, and than Blue and Red. */
  readonly pens: Readonly<Record<"green" | "pink" | "gold", string>>;
}

export const light: Palette = {
  paper: "#ffffff",
  tile: "#eceae4",
  ink: "#1b2330",
  faint: "#5f6876",
  onSolid: "#ffffff",
  spawn: "#0b8573",
  late: "#8a4fd0",
  alarm: "#c4147a",
  pens: { green: "#14934a", pink: "#f272c4", gold: "#f5bd00" },
  blue: { solid: "#1d66d6", text: "#1452b3", fill: "#a9c9f7", wash: "#e2ecfb" },
  red: { solid: "#d0401a", text: "#ad3110", fill: "#f7b9a0", wash: "#fce8df" },
  tie: { solid: "#b98600", text: "#6d5000", fill: "#ffe27a", wash: "#faf2cf" },
  grass: { solid: "#3d7a2c", text: "#6fa055", fill: "#b2d49a", wash: "#b2d49a" },
  target: { solid: "#5b34b0", text: "#47238f", fill: "#8b5cf6", wash: "#efe9fd" },
};

export const dark: Palette = {
  paper: "#171c24",
  tile: "#2b303a",
  ink: "#eef1f6",
  faint: "#9da7b6",
  onSolid: "#0d1219",
  spawn: "#3fd6bb",
  late: "#c79bff",
  alarm: "#ff7ac2",
  pens: { green: "#1d9b52", pink: "#f272c4", gold: "#ffdb4d" },
  blue: { solid: "#6aa8ff", text: "#9cc5ff", fill: "#274b82", wash: "#202d44" },
  red: { solid: "#ff8a63", text: "#ffb195", fill: "#7a3623", wash: "#3b2826" },
  tie: { solid: "#ecc244", text: "#ffe38f", fill: "#66520f", wash: "#38341f" },
  grass: { solid: "#8fd06f", text: "#55874a", fill: "#27452a", wash: "#27452a" },
  target: { solid: "#c4adff", text: "#e0d4ff", fill: "#8b5cf6", wash: "#2d2745" },
};
