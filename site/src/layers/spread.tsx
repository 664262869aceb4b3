import { square } from "../board/geometry.ts";
import { swatch } from "../board/Legend.tsx";
import { isOn, type Layer, type LegendEntry } from "../board/layer.ts";
import type { Palette } from "../board/palette.ts";
import { type Findings, type Grid, never, tilesWhere } from "../engine/analysis.ts";
import { type Side, sides } from "../game/position.ts";
import { some } from "../text/format.ts";
import { boardMessages, type Language } from "../text/messages.ts";
import type { View } from "../view/view.ts";
import { blueLayer, type FieldName, fieldIn, redLayer, toLayer } from "./distances.tsx";

const en = {
  legend: {
    crest: (of: Side, turn: number) => `${boardMessages.en.side[of]} arrives on turn ${turn}`,
    ring: (turns: number) => `${some(turns, "turn")} away`,
  },
};
const ja: typeof en = {
  legend: {
    crest: (of, turn) => `${boardMessages.ja.side[of]}が${turn}ターン後に到着`,
    ring: (turns) => `${turns}ターンの距離`,
  },
};
const words = { en, ja };

/** The tiles that a search has reached by a turn, the newest darkest. */
export function Wave({ field, turn, colour }: { field: Grid; turn: number; colour: string }) {
  const squares = (test: (value: number) => boolean) => tilesWhere(field, test).map((at) => square(at, 0.5));
  return (
    <g fill={colour} data-wave={turn}>
      <path d={squares((value) => value !== never && value < turn).join("")} opacity="0.12" />
      <path d={squares((value) => value === turn).join("")} opacity="0.34" />
    </g>
  );
}

export const crestSwatch = (colour: string) => swatch(<Wave field={[[0]]} turn={0} colour={colour} />);

/** The searches that spread in a view: those whose distances are on show, or else both sides'. */
export function spreading(view: View): readonly FieldName[] {
  const layers = { blue: blueLayer, red: redLayer, to: toLayer };
  const shown = (["blue", "red", "to"] as const).filter((name) => isOn(layers[name], view));
  return shown.length > 0 ? shown : sides;
}

const colourOf = (name: FieldName, palette: Palette) => palette[name === "to" ? "target" : name].solid;

const meaningOf = (name: FieldName, turn: number, language: Language) =>
  name === "to" ? words[language].legend.ring(turn) : words[language].legend.crest(name, turn);

/** How far the search has got. */
export const spreadLayer: Layer<{ readonly findings: Findings; readonly view: View; readonly turn: number }> = {
  name: "spread",
  words,
  wanted: ({ spread }) => spread !== null,
  shows: ({ findings, view }) => findings && view.spread && { findings, view, turn: view.spread.to },
  draws: {
    shading: ({ findings, view, turn, palette }) =>
      spreading(view).map((name) => (
        <Wave key={name} field={fieldIn(findings, name) ?? []} turn={turn} colour={colourOf(name, palette)} />
      )),
  },
  fades: true,
  leads: true,
  legend: ({ view, turn, palette }, language) =>
    spreading(view).map((name): LegendEntry => [crestSwatch(colourOf(name, palette)), meaningOf(name, turn, language)]),
};
