import { onBoard, tileAt } from "../game/position.ts";
import { boardMessages, type Language } from "../text/messages.ts";
import { type Explanation, isOn, layersOn } from "./layer.ts";
import type { Scene, Target } from "./scene.ts";

/** What the layers say of a tile or a route. */
export function explain(scene: Scene, target: Target, language: Language): Explanation | null {
  if ("route" in target) {
    return scene.layers.find((layer) => layer.explainsRoute)?.explainsRoute?.(scene, target.route, language) ?? null;
  }
  if (!onBoard(scene.position, target.tile)) return null;
  const say = boardMessages[language].explain;
  const [tile, title] = [tileAt(scene.position, target.tile), say.tile(target.tile)];
  if (tile.scrap === 0) return { title, facts: say.grass, sentences: [say.aboutGrass] };
  const speaking = scene.layers.filter((layer) => layer.explainsWhenOff || isOn(layer, scene.view));
  const sentences = speaking
    .toSorted((a, b) => Number(Boolean(b.leads)) - Number(Boolean(a.leads)))
    .flatMap((layer) => layer.explains?.(scene, target.tile, language) ?? [])
    .filter((sentence) => typeof sentence === "string");
  return { title, facts: say.contents(tile), sentences };
}

/** What a board has to say while nothing is pointed at. */
export function gistOf(scene: Scene, language: Language): Pick<Explanation, "title" | "facts"> {
  for (const layer of layersOn(scene)) {
    const shown = layer.says && layer.shows(scene, null);
    const said = shown && layer.says?.(shown, language);
    if (said) return said;
  }
  return { title: boardMessages[language].explain.prompt, facts: "" };
}
