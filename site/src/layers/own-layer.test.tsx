import { signal } from "@preact/signals";
import { renderToString } from "preact-render-to-string";
import { expect, test, vi } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { Drawing } from "../board/Drawing.tsx";
import { explain } from "../board/explain.ts";
import { legendOf } from "../board/Legend.tsx";
import { light } from "../board/palette.ts";
import { when } from "../engine/ask.ts";
import { askStills, picturesOf } from "../export/stills.ts";
import { LayerTicks } from "../playground/panels/Layers.tsx";
import { createEditor } from "../tools/editor.ts";
import { readWork } from "../work/read.ts";

// The one other change: its place in the list.
vi.mock("./all.ts", async (real) => {
  const { allLayers } = await real<typeof import("./all.ts")>();
  return { allLayers: [...allLayers, (await import("./test-layer.tsx")).sunLayer] };
});
vi.mock("../ui/preferences.ts", () => ({ language: signal("en") }));

test("a new layer is read from a link, drawn, listed, explained and exported", async () => {
  const core = await loadCore();
  const { work, warnings } = await readWork(core, new Blob(["https://example.com/?seed=25&layers=sun"]));
  expect([work.view.layers, warnings]).toEqual([["sun"], []]);

  const tab = { work: signal(work), change: () => {} };
  const editor = createEditor({ core, bots: core }, tab, { palette: signal(light) });
  const scene = await when(() => !editor.live.busy.value && editor.scene.value);
  expect(renderToString(<Drawing scene={scene} label="" />)).toMatch(/data-sun="\d+"/);
  expect(legendOf(scene, "en").map(([, meaning]) => meaning)).toContain("A sun");
  expect(explain(scene, { tile: [1, 0] }, "en")?.sentences).toContain("The sun is here.");
  expect(renderToString(<LayerTicks {...{ tab, editor }} panel="layers" />)).toMatch(/checked[^>]*>The sun/);
  editor.dispose();

  const [picture] = picturesOf(await askStills(core, work, ""), light, "en");
  expect(picture.svg).toMatch(/layers=sun.*data-sun=.*A sun/);
});
