import type { ComponentChildren } from "preact";
import { boardMessages, type Language } from "../text/messages.ts";
import { type Layer, type LegendEntry, layersOn } from "./layer.ts";
import type { Scene } from "./scene.ts";
import { fontFamily } from "./symbols.tsx";

export function Icon({ children }: { children: ComponentChildren }) {
  return (
    <svg class="icon" viewBox="-14 -14 28 28" font-family={fontFamily} stroke-linejoin="round" aria-hidden="true">
      {children}
    </svg>
  );
}

export const scaled = (scale: number, mark: ComponentChildren) => <g transform={`scale(${scale})`}>{mark}</g>;

/** Fits in an icon what a layer has drawn on the tile (0, 0). */
export const swatch = (drawn: ComponentChildren, scale = 0.62) => (
  <g transform={`scale(${scale}) translate(-20 -20)`}>{drawn}</g>
);

export const entryIf = (shown: unknown, mark: ComponentChildren, meaning: string): LegendEntry[] =>
  shown ? [[mark, meaning]] : [];

/** One entry for each meaning. */
export const distinct = (entries: readonly LegendEntry[]): LegendEntry[] => [
  ...new Map(entries.map((entry) => [entry[1], entry])).values(),
];

/** Names what a scene shows, and nothing else. What most needs a name comes first. */
export function legendOf(scene: Scene, language: Language): LegendEntry[] {
  return distinct(
    layersOn(scene).flatMap((layer) => {
      const shown = layer.shows(scene, null);
      return (shown && layer.legend?.({ ...shown, palette: scene.palette }, language)) ?? [];
    }),
  );
}

/** The room that some layers are likely to take, in short entries. One that leads needs all its words, which are long. */
export function likelyEntries(layers: readonly Layer[]): number {
  const counts = layers.map(({ words, leads }) => Object.keys(words?.en.legend ?? {}).length * (leads ? 1.25 : 0.5));
  return counts.reduce((sum, count) => sum + Math.ceil(count), 0);
}

/** Those that a live figure's legend names. */
export const subjectLayers = (layers: readonly Layer[]): Layer[] => layers.filter((layer) => !layer.namedInStillsOnly);

export function Legend({ entries, language }: { entries: readonly LegendEntry[]; language: Language }) {
  return (
    <ul class="legend" aria-label={boardMessages[language].legend}>
      {entries.map(([mark, meaning]) => (
        <li key={meaning}>
          <Icon>{mark}</Icon>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
