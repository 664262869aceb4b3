import { expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { allLayers } from "../layers/all.ts";
import { defaultView } from "../view/view.ts";
import { askScene } from "./ask-scene.ts";
import { explain } from "./explain.ts";
import { light } from "./palette.ts";

const core = await loadCore();
const unpaid = "but only by a spawn that it cannot pay for yet.";

test.each([
  ["10 10", 3, "Blue can be here on turn 2, and Red not until turn 3."],
  ["0 10", 1, "Blue can be here on turn 1, and Red not until turn 5."],
  ["9 10", 2, `Blue counts as here on turn 1, ${unpaid} Red can be here on turn 4.`],
  ["0 10", 3, `Blue counts as here on turn 2, ${unpaid} Red can be here on turn 3.`],
  ["10 0", 8, `Blue can never get here. Red counts as here on turn 1, ${unpaid}`],
])("with matter %s, tile %i is not promised by a spawn that cannot be paid for", async (matter, x, said) => {
  const { position } = await core.read(`matter ${matter}\n8b1 8b 8b 8 8 8 8r1 . 8r`);
  const scene = await askScene(core, { position, view: defaultView, layers: allLayers }, light);
  expect(explain(scene, { tile: [x, 0] }, "en")?.sentences[0]).toBe(said);
});
