import { renderToString } from "preact-render-to-string";
import { expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { type XY, xyOf } from "../game/position.ts";
import { formatView, parseView } from "../keys/view-keys.ts";
import { allLayers } from "../layers/all.ts";
import { arrowThrough, chooseLanes } from "../layers/routes/lanes.ts";
import { layerNames } from "../layers/switches.ts";
import { examples } from "../playground/open/examples.ts";
import { letterAt } from "../view/letters.ts";
import { defaultView, techniques, type View } from "../view/view.ts";
import { askScene } from "./ask-scene.ts";
import { Drawing } from "./Drawing.tsx";
import { explain } from "./explain.ts";
import { tilesBetween } from "./input.ts";
import { light } from "./palette.ts";
import type { Target } from "./scene.ts";

const core = await loadCore();
const everything: View = {
  ...defaultView,
  layers: layerNames,
  hide: ["scrap"],
  use: techniques,
  side: "red",
  tile: [3, 3],
};

test.each(Object.entries(examples))("%s is drawn without a DOM, and all of it is explained", async (_, { text }) => {
  const scene = await askScene(
    core,
    { position: (await core.read(text)).position, view: everything, layers: allLayers },
    light,
  );
  const { points = [], routes = [] } = scene.findings?.analysis ?? {};
  const svg = renderToString(<Drawing scene={scene} label="<board>" />);
  expect(svg.match(/data-point=/g)).toHaveLength(points.length);
  expect(svg).not.toMatch(/NaN|undefined|class=|style=|<board>/);

  const targets: Target[] = [
    ...scene.position.tiles.map((_, index) => ({ tile: xyOf(scene.position, index) })),
    ...routes.map((_, route) => ({ route })),
  ];
  for (const language of ["en", "ja"] as const) {
    for (const target of targets) {
      const said = explain(scene, target, language)?.sentences.join(" ");
      expect(said).toMatch(/[.。]$/);
      expect(said).not.toMatch(/NaN|undefined|-1|@/);
    }
  }
});

test("a view survives a link, and unknown keys fall back on the default", () => {
  for (const view of [everything, { ...defaultView, layers: [], use: [] }]) {
    expect(parseView(formatView(view))).toEqual(view);
  }
  expect(parseView("side=green&tile=-1,2&other=1")).toEqual(defaultView);
  expect(parseView("layers=routes%2Cfuture+points").layers).toEqual(["points", "routes"]);
});

test("a fast diagonal stroke leaves no gap for a robot to slip through", () => {
  expect(tilesBetween([3, 0], [0, 2]).join(" ")).toBe("2,0 2,1 1,1 1,2 0,2");
  expect(tilesBetween([1, 1], [1, -1]).join(" ")).toBe("1,0 1,-1");
  expect(tilesBetween([1, 1], [1, 1])).toEqual([]);
});

test("routes that share an edge, in either direction, get different lanes", () => {
  const row = (...xs: number[]) => xs.map((x): XY => [x, 0]);
  expect(chooseLanes([row(0, 1, 2), row(2, 1), row(1, 2, 3), row(3, 4)])).toEqual([0, 5, -5, 0]);
  expect(arrowThrough(row(2, 2), 0)).toBeNull();
});

test("routes have names past Z", () => {
  expect([0, 25, 26, 701, 702].map(letterAt)).toEqual(["A", "Z", "AA", "ZZ", "AAA"]);
});
