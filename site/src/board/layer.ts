import type { ComponentChildren } from "preact";
import type { Settings } from "../engine/analysis.ts";
import type { Position, XY } from "../game/position.ts";
import type { Language } from "../text/messages.ts";
import type { View } from "../view/view.ts";
import type { Box } from "./geometry.ts";
import type { Palette } from "./palette.ts";
import type { Question, Scene, Target } from "./scene.ts";

/** The heights at which a layer can draw, the lowest first. Within one, layers lie in the order of their list. */
export const depths = [
  "floor",
  "wash",
  "land",
  "hatching",
  "shading",
  "scrap",
  "graph",
  "lines",
  "pieces",
  "points",
  "badges",
  "advice",
  "orders",
  "numbers",
  "labels",
] as const;
export type Depth = (typeof depths)[number];

export type Painted<Shown> = Shown & { readonly palette: Palette };

/** Its type is a method's, so that layers which show different things fit in one list. */
export type Draw<Shown> = { draw(shown: Painted<Shown>): ComponentChildren }["draw"];

/** A mark, drawn around (0, 0) to fit an Icon, and what it means. */
export type LegendEntry = readonly [mark: ComponentChildren, meaning: string];

export interface Explanation {
  readonly title: string;
  /** What is there, in a few words. */
  readonly facts: string;
  /** Why the analysis says what it does. */
  readonly sentences: readonly string[];
}

/** How a user switches a layer. */
export interface Control {
  /** Under `layers` it is off unless that key names it. Under `hide` it is on unless that key does. */
  readonly key: "layers" | "hide";
  /** The group of the Layers panel that has its box, if any has. */
  readonly panel?: "layers" | "judgement";
  /** Whether its box is worth its room. By default it is. */
  offered?(now: { position: Position; view: View; hasTurns: boolean }): boolean;
  /** A line under its box while it is on, such as what it is waiting for. */
  note?(scene: Scene, language: Language): string | false;
}

export interface LayerWords {
  /** Beside its box. */
  readonly name?: string;
  /** All that its legend can say. A figure keeps room for these before it knows which it needs. */
  readonly legend?: object;
}

/** One thing that a board can show. `Shown` is its data, which its drawing and its legend are both made from. */
export interface Layer<Shown extends object = object> {
  /** That of a layer with a control is in links, so it never changes. */
  readonly name: string;
  readonly words?: Readonly<Record<Language, LayerWords>>;
  readonly control?: Control;
  /** Whether a view shows it whatever its control says. A layer with neither is always on. */
  wanted?(view: View): boolean;
  /** What it adds to the request for the analysis. */
  settings?(view: View): Partial<Settings>;
  /** What else it asks the core. */
  readonly asks?: Question;
  /** Whether it compares the board with what it was before, which a link must then carry. */
  readonly looksBack?: boolean;
  /** Null if there is nothing to draw. The layer is drawn again only when one of these fields is not the same. */
  shows(scene: Scene, target: Target | null): Shown | null;
  readonly draws: Readonly<Partial<Record<Depth, Draw<Shown>>>>;
  /** Whether it is drawn from the analysis, and so fades while that is out of date. */
  readonly fades?: boolean;
  /** What it draws to the left of the board. The room is kept while it has nothing to show. */
  readonly beside?: {
    readonly width: number;
    /** Without a box, it takes the height that it is given. */
    draw(shown: Painted<Shown>, language: Language, box?: Omit<Box, "width">): ComponentChildren;
  };
  /** Names what it shows, and nothing else. */
  legend?(shown: Painted<Shown>, language: Language): readonly LegendEntry[];
  /** Whether only a picture's legend names it. A live figure's keeps to what the figure is about. */
  readonly namedInStillsOnly?: boolean;
  /** Whether it is what a board is about whenever it shows anything. Its legend and its sentences then come first. */
  readonly leads?: boolean;
  /** Sentences about a tile. Those that do not apply may be left false. */
  explains?(scene: Scene, at: XY, language: Language): readonly (string | false | null | undefined)[];
  readonly explainsWhenOff?: boolean;
  explainsRoute?(scene: Scene, index: number, language: Language): Explanation | null;
  /** What the caption says while nothing is pointed at. */
  says?(shown: Shown, language: Language): Pick<Explanation, "title" | "facts"> | null;
}

export function isOn({ name, control, wanted }: Layer, view: View): boolean {
  if (wanted?.(view)) return true;
  if (!control) return !wanted;
  return view[control.key].includes(name) === (control.key === "layers");
}

/** The layers that are on, those that lead first. */
export function layersOn({ layers, view }: Pick<Scene, "layers" | "view">): Layer[] {
  const on = layers.filter((layer) => isOn(layer, view));
  return [...on.filter((layer) => layer.leads), ...on.filter((layer) => !layer.leads)];
}

/** A layer that draws other data than its own: a learner's distances, or a part of the routes. */
export function showing<Shown extends object>(
  layer: Layer<Shown>,
  shows: (usual: Shown | null, scene: Scene) => Shown | null,
): Layer<Shown> {
  return { ...layer, shows: (scene, target) => shows(layer.shows(scene, target), scene) };
}

/** A list with a page's own layers, each in the place of the one with its name, or else at the end. */
export function withLayers(layers: readonly Layer[], own: readonly Layer[]): Layer[] {
  return [...new Map([...layers, ...own].map((layer) => [layer.name, layer])).values()];
}
