import { settingsOf } from "../src/board/ask-scene.ts";
import type { Core } from "../src/engine/core.ts";
import { allLayers } from "../src/layers/all.ts";
import { defaultView } from "../src/view/view.ts";

/** Its nearest robots secure 3 defence points, and its chains all 8. */
const seed = "25";

/** The position that the playground opens on, analysed as it would be there. */
export async function analyzeOpening(core: Core) {
  const { position } = await core.read(seed);
  const settings = { ...settingsOf({ position, view: defaultView, layers: allLayers }), withNearest: true };
  return { seed, position, settings, analysis: await core.analyze(position, settings) };
}
