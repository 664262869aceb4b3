import { dark, light, type Palette } from "../board/palette.ts";

// A still is drawn before anyone knows the reader's colour scheme, so its colours are CSS variables. Live figures use
// the same ones, which also makes them light on paper.

type Colours = string | { readonly [name: string]: Colours };

const entries = (colours: object): [string, Colours][] => Object.entries(colours);

function asVariables(colours: Colours | Palette, name: string): unknown {
  if (typeof colours === "string") return `var(${name})`;
  return Object.fromEntries(entries(colours).map(([key, inner]) => [key, asVariables(inner, `${name}-${key}`)]));
}

function declarations(colours: Colours | Palette, name: string): string {
  if (typeof colours === "string") return `${name}:${colours};`;
  return entries(colours)
    .map(([key, inner]) => declarations(inner, `${name}-${key}`))
    .join("");
}

export const cssPalette = asVariables(light, "--board") as Palette;

export const paletteStyle = (): string =>
  `:root{${declarations(light, "--board")}}@media (prefers-color-scheme:dark){:root{${declarations(dark, "--board")}}}`;
