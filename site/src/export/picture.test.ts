import fc from "fast-check";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { askScene } from "../board/ask-scene.ts";
import { light } from "../board/palette.ts";
import { parseView } from "../keys/view-keys.ts";
import { allLayers } from "../layers/all.ts";
import { fatesLayer } from "../layers/fates.tsx";
import { layerNames } from "../layers/switches.ts";
import { tidyLabel } from "../view/marks.ts";
import { pictureOf } from "./picture.tsx";

const core = await loadCore();

/** The texts of a file. It throws unless the file is well-formed XML. */
function textsIn(svg: string): string[] {
  const texts: string[] = [];
  const parser = new SaxesParser({ xmlns: true });
  parser.on("text", (text) => texts.push(text));
  parser.write(svg).close();
  return texts;
}

test.each([".", "8", "8b1 8 8", "8b1 8 8r1", "1b* . 8r2", "25"])("the picture of %s is XML", async (text) => {
  const { position } = await core.read(text);
  const view = parseView(`layers=${layerNames}&tile=0,0&marks=${encodeURIComponent('label 0,0 "<a b>&\\"\\u0001 c"')}`);
  const { svg } = pictureOf(await askScene(core, { position, view, layers: allLayers }, light), {
    language: "ja",
    link: "#a=> b&c",
    counter: "a\u0001b",
  });
  expect(textsIn(svg)).toContain('<a b>&" c');
  expect(svg).toContain(">&lt;a b>&amp;&quot; c</text>");
  expect(svg).toContain(">a b</text>");
  expect(svg).toContain('data-scrapline="#a=> b&amp;c"');
});

test("a legend's entry that is longer than a line goes on below, above the next", async () => {
  const { position } = await core.read("8b1 8 8r1");
  const scene = await askScene(core, { position, view: parseView(""), layers: allLayers }, light);
  const long = "Blue gains it in a variation whose author gave it a name that goes on and on and on";
  const pictureWith = (meaning: string) =>
    pictureOf(scene, {
      language: "en",
      legend: [
        [null, meaning],
        [null, "Next"],
      ],
    });
  expect(textsIn(pictureWith(long).svg)).not.toContain(long);
  expect(textsIn(pictureWith(long).svg).join(" ")).toContain(`${long} Next`);
  expect(pictureWith(long).height).toBeGreaterThan(pictureWith("Short").height);
});

test("any label, name and link gives a well-formed picture, in which the label is still its text", async () => {
  const { position } = await core.read("8b1 8 8r1");
  const scene = await askScene(core, { position, view: parseView(""), layers: allLayers }, light);
  const pieces = fc.constantFrom(
    "]]>",
    "]",
    "<!--",
    "<![CDATA[",
    "&",
    "&#0;",
    '"',
    "'",
    "<a b",
    " c=",
    ">",
    "\0",
    "\ud800",
    "\uffff",
    "\n",
  );
  const awkward = fc.array(fc.oneof(pieces, fc.string({ unit: "binary" }))).map((parts) => parts.join(""));
  const shares = { blue: 1, red: 0 };
  fc.assert(
    fc.property(awkward, awkward, (typed, name) => {
      const text = tidyLabel(typed);
      const line = { name, number: 1 };
      const { svg } = pictureOf(
        {
          ...scene,
          view: { ...scene.view, marks: [{ kind: "label", at: [0, 0], colour: "ink", text }] },
          layers: [
            ...allLayers,
            fatesLayer({ lines: [line, line], tiles: [{ at: [1, 0], gainer: "blue", owned: [shares, shares] }] }),
          ],
        },
        { language: "en", link: name, counter: name },
      );
      expect(["", ...textsIn(svg)]).toContain(text);
    }),
    { seed: 1, numRuns: 300, examples: [["a[b[0]]>1", "]]]>>"]] },
  );
});
