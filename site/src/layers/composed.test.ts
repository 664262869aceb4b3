import { readFileSync } from "node:fs";
import fc from "fast-check";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { askScene } from "../board/ask-scene.ts";
import { Drawing } from "../board/Drawing.tsx";
import { legendOf } from "../board/Legend.tsx";
import { dark, light } from "../board/palette.ts";
import { pointShapes } from "../board/symbols.tsx";
import { widthOf, wrap } from "../board/typeset.ts";
import { optionsOf } from "../embed/options.ts";
import { gridAt } from "../engine/analysis.ts";
import { pictureOf, stepPictures } from "../export/picture.tsx";
import { askStills, scenesIn } from "../export/stills.ts";
import { gameFrom } from "../game/game.ts";
import { studyOf } from "../game/study.ts";
import { misfits } from "../keys/misfits.ts";
import type { Texts } from "../keys/table.ts";
import { formatView, parseView } from "../keys/view-keys.ts";
import { type MarkColour, markColours } from "../view/marks.ts";
import { tidyLine } from "../view/spelling.ts";
import { stepsOf, viewAt } from "../view/steps.ts";
import type { View } from "../view/view.ts";
import { readWork } from "../work/read.ts";
import { workOf } from "../work/work.ts";
import { allLayers } from "./all.ts";
import { paintOf } from "./marks.tsx";
import { wayLayer } from "./way.tsx";

const core = await loadCore();
const { position } = await core.read("25");
const viewOf = (attributes: Texts) => optionsOf(attributes, "").view;

const stepScenes = async (view: View, board = position) =>
  scenesIn(await askStills(core, workOf(studyOf(gameFrom(board)), view), ""), light);

async function figure(attributes: Texts, board = position) {
  const scene = await askScene(core, { position: board, view: viewOf(attributes), layers: allLayers }, light);
  const svg = renderToString(h(Drawing, { scene, label: "" }));
  const all = (pattern: RegExp) => Array.from(svg.matchAll(pattern), ([, found]) => found);
  return { scene, svg, all, legend: legendOf(scene, "en").map(([, meaning]) => meaning) };
}

test.each(["4,0 11,7", " 11, 7  4, 0 ", "(4,7) (11,0)", "４，０　１１，７", "4,0,11,7"])("crop=%s", async (crop) => {
  expect((await figure({ crop })).svg).toContain('viewBox="143 -17 339 339"');
});

test("a crop's legend names only what is in it, and rulers can be left out", async () => {
  const { legend, svg } = await figure({ crop: "0,0 1,1", hide: "coordinates" });
  expect(legend.join()).not.toMatch(/point|Route|Robots|Red first/);
  expect(svg).toContain('viewBox="-2 -2 84 84"');
  expect(svg).not.toContain("data-coordinates");
});

test("chosen routes keep their letters, and a focus dims the rest", async () => {
  const whole = await figure({});
  const drawn = whole.all(/data-route="(\d+)"/g);
  const [first, second] = drawn;
  const start = whole.scene.findings?.analysis.routes[Number(second)]?.path[0]?.join();
  const letter = String.fromCharCode(97 + Number(first));
  expect((await figure({ routes: letter })).all(/data-route="(\d+)"/g)).toEqual([first]);
  expect((await figure({ routes: start })).all(/data-route="(\d+)"/g)).toContain(second);
  const focused = await figure({ focus: letter });
  expect(focused.all(/data-route="(\d+)" data-emphasis="dim"/g)).toEqual(drawn.slice(1));
});

test("spare routes can be left out", async () => {
  const { position: board } = await core.read("matter 0 0\n8b4 8 8 8 8 8 8r1");
  expect((await figure({}, board)).legend).toContain("Spare robot’s route");
  expect((await figure({ hide: "spare" }, board)).legend).not.toContain("Spare robot’s route");
});

test("the shortest way is as long as the core's distance, and goes round grass that comes in time", async () => {
  const { position: board } = await core.read("8 8 8 2 8\n8 . 8 9b* 8\n8 8 8 9 8\n8 8 8 8 8");
  const { to } = await core.analyze(board, { side: "blue", to: [4, 0] });
  const { scene } = await figure({ way: "0,0 4,0" }, board);
  const { tiles, closed } = wayLayer.shows(scene, null)?.ways[0] ?? expect.fail();
  expect(closed.join(" ")).toBe("0,0 1,0 2,0 3,0");
  expect((await figure({ way: "2,0 4,0; 0,0 0,3" }, board)).legend).toContain("Shortest ways: 2, 3 turns");
  expect(tiles).toHaveLength(gridAt(to?.distance ?? [], [0, 0]) + 1);
  expect(tiles).not.toContainEqual([3, 0]);
  expect((await figure({ way: "2,0 4,0" }, board)).legend).toContain("Shortest way: 2 turns");
  expect((await figure({ way: "0,0 1,1" }, board)).legend).toContain("There is no way");
});

test("the search spreads one distance at a time", async () => {
  const { position: board } = await core.read("8b1 8 8 8 8");
  const numbers = [];
  for (const scene of await stepScenes(viewOf({ layers: "blue", spread: "0-3" }), board)) {
    const svg = renderToString(h(Drawing, { scene, label: "" }));
    numbers.push(
      svg
        .match(/data-layer="blue".*?<\/g>/)?.[0]
        .match(/(?<=>)\d/g)
        ?.join(""),
    );
  }
  expect(numbers).toEqual(["0", "01", "012", "0123"]);
});

const steps = JSON.stringify([
  { layers: "blue", caption: "One." },
  { caption: "Two, which has so much more to say that it needs a second line, and then a third one as well." },
  { marks: "", tile: "1,1" },
]);

test("steps change only what they name, and their pictures have one size", async () => {
  const view = viewOf({ steps, marks: "highlight 0,0", crop: "4,0 11,7", heading: "A heading" });
  const scenes = await stepScenes(view);
  expect(scenes.map(({ view }) => [view.layers.length, view.marks.length])).toEqual([
    [1, 1],
    [3, 1],
    [3, 0],
  ]);
  const pictures = stepPictures(scenes, "en");
  expect(new Set(pictures.map(({ width, height }) => `${width} ${height}`)).size).toBe(1);
  expect(pictures[1]?.svg).toMatch(/A heading.*2 \/ 3.*Two, which/);
});

test("a still of any step opens on that step, and has the same steps", async () => {
  const looks = (view: View) => stepsOf(view).map((step) => viewAt(view, step));
  for (const whole of [viewOf({ steps, marks: "highlight 0,0" }), viewOf({ spread: "1-3" })]) {
    const stills = await askStills(core, workOf(studyOf(gameFrom(position)), whole), "https://example.com/");
    for (const [index, { link }] of stills.entries()) {
      const { view } = (await readWork(core, new Blob([link]))).work;
      expect({ ...view, steps: [] }).toEqual(looks(whole)[index]);
      expect(looks(view)).toEqual(looks(whole));
    }
  }
});

test("the legend has a hollow diamond for the hollow ones on the first board", async () => {
  const { scene, svg } = await figure({});
  const marks = legendOf(scene, "en").map(([mark]) => renderToString(h("g", null, mark)));
  const diamondsIn = (text: string) => new Set(text.match(new RegExp(`<path d="${pointShapes.neutral}"[^>]*>`, "g")));
  expect(diamondsIn(svg).size).toBeGreaterThan(0);
  expect(diamondsIn(marks.join(""))).toEqual(diamondsIn(svg));
});

test("any heading and caption come back from a link that ends a sentence", async () => {
  const link = await core.write((await core.read("8b1 8r1")).position, "link", "");
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.stringMatching(/^[a .,!?&=#%)\]]+$/)).map(tidyLine);
  await fc.assert(
    fc.asyncProperty(text, text, async (heading, caption) => {
      const view = { ...parseView(""), heading, caption };
      const { work } = await readWork(core, new Blob([`See ${link}&${formatView(view)}.`]));
      expect(work.view).toEqual(view);
    }),
    {
      seed: 1,
      numRuns: 150,
      examples: [
        ["a", "It ends."],
        ["&board=x", "and,"],
      ],
    },
  );
});

test.each([
  [{ crop: "4,0" }, "crop"],
  [{ crop: "-1,0 3,3" }, "crop"],
  [{ way: "a b" }, "way"],
  [{ solver: "best" }, "solver"],
  [{ heading: "x".repeat(81) }, "heading"],
  [{ steps: "one; two" }, "steps"],
  [{ steps: '[{"layer": "blue"}]' }, "steps"],
  [{ steps: '[{"layers": "green"}]' }, "layers"],
  [{ spread: "0-99", steps: "[{}, {}, {}]" }, "steps"],
  [{ marks: "region 1,1" }, "marks"],
])("%o is ignored, and said to be", (attributes, name) => {
  expect(optionsOf(attributes, "").ignored.map(({ args }) => args?.name)).toEqual([name]);
});

test("a tile or a turn that the board has not is named", () => {
  const view = viewOf({ crop: "30,0 31,1", steps: '[{"way": "0,0 0,40"}, {"turn": 9}]' });
  expect(misfits(studyOf(gameFrom(position)), view).map(({ args }) => args?.name)).toEqual(["crop", "way", "turn"]);
});

test("two cropped figures side by side in 700 px have words of 10 px or more", async () => {
  const { scene } = await figure({ crop: "4,0 11,7", heading: "Chains", caption: "One robot, three points." });
  const { svg, width } = pictureOf(scene, { language: "en" });
  const zoom = Number(svg.match(/scale\(([\d.]+)\)/)?.[1]);
  const sizes = Array.from(svg.matchAll(/font-size="([\d.]+)"[^>]*>[A-Z]\w{3}/g), ([, size]) => Number(size));
  expect(sizes.length).toBeGreaterThan(3);
  expect((Math.min(...sizes) * zoom * 340) / width).toBeGreaterThanOrEqual(10);
});

test.each([
  "Words that go on and on, until they need more lines.",
  "衝突点は、両者がほぼ同時に着くマスです。ここで勝負が決まります。",
])("%s wraps whole", (text) => {
  const lines = wrap(text, 12);
  expect(lines.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
  for (const line of lines) expect([widthOf(line.trimEnd()) <= 12, /^[、。]/.test(line)]).toEqual([true, false]);
});

test.each([light, dark])("the further colours of marks differ in grey from each other and from the rest", (palette) => {
  const grey = (colour: MarkColour) => {
    const channel = (at: number) => (Number.parseInt(paintOf(colour, palette).slice(at, at + 2), 16) / 255) ** 2.2;
    return 0.05 + 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
  };
  for (const pen of markColours.slice(3)) {
    for (const other of markColours.filter((name) => name !== pen)) {
      expect(Math.max(grey(pen) / grey(other), grey(other) / grey(pen)), `${pen} ${other}`).toBeGreaterThan(1.18);
    }
  }
});

test("a stored composed figure opens whole", async () => {
  const html = readFileSync(new URL("../../../testdata/stored/embed-v1.composed.html", import.meta.url), "utf8");
  const attributes = Array.from(html.matchAll(/(\w+)=(["'])(.*?)\2/g), ([, name, , value]) => [name, value]);
  const { view, ignored } = optionsOf(Object.fromEntries(attributes), "");
  const scenes = await stepScenes(view);
  expect([ignored, scenes.map(({ view }) => view.spread?.to)]).toEqual([[], [0, 1, 2, undefined]]);
  expect(scenes[3]?.findings?.analysis).toMatchObject({ solver: "nearest", pins: ["4,3 7,3 7,2", "spawn@2 5,3 7,1"] });
  expect(stepPictures(scenes, "en")[3]?.svg).toMatch(/Chains.*"region".*"lit".*"path".*data-way="4".*Pinned\./);
});
