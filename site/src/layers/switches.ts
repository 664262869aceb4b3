import type { Control, Layer } from "../board/layer.ts";
import { switched, type View } from "../view/view.ts";
import { allLayers } from "./all.ts";

const namesUnder = (key: Control["key"]) =>
  allLayers.filter(({ control }) => control?.key === key).map(({ name }) => name);

export const layerNames: readonly string[] = namesUnder("layers");

/** What `hide` can leave out: some layers, spare robots' routes, the rulers, the legend and the playground's judge. */
export const hideableNames: readonly string[] = [...namesUnder("hide"), "spare", "coordinates", "legend", "judge"];

export const withPart = (view: View, name: string, shown: boolean): View => ({
  ...view,
  hide: switched(hideableNames, view.hide, name, !shown),
});

/** A view with a layer switched on or off. */
export const withLayer = (view: View, { name, control }: Layer, on: boolean): View =>
  control?.key === "hide" ? withPart(view, name, on) : { ...view, layers: switched(layerNames, view.layers, name, on) };
