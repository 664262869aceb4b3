import { readFileSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { engines, hasDiscount } from "../../tests/markdown.ts";
import { addressIn, iframeSnippet, markdownSnippet, scriptSnippet, withRowMarks } from "./snippets.ts";

test.each([
  " https://a.example/b(1).png?c&d\n",
  "![image.png](https://a.example/b(1).png?c&d)",
  '![](https://a.example/b(1).png?c&d "A title")',
  '<img width="678" alt="Image" src="https://a.example/b(1).png?c&amp;d" />',
])("the picture's address is found in %s", (pasted) => {
  expect(addressIn(pasted)).toBe("https://a.example/b(1).png?c&d");
});

test("an odd address or text cannot break out of its place", () => {
  const still = { link: "https://a.example/(x)/#v=1", picture: 'my "b".png', text: "[<b>]" };
  expect(markdownSnippet(still)).toBe('[![\\[<b>\\]](my%20"b".png)](https://a.example/%28x%29/#v=1)');
  const live = { site: "https://a.example/", link: still.link, options: {}, room: { wide: 1, narrow: 1 } };
  expect(scriptSnippet(live, still)).toContain('<img src="my &quot;b&quot;.png" alt="[&lt;b&gt;]"');
});

test.each([
  ["[f:id:Some-one:20230105230500p:plain]", "png"],
  [" [f:id:Some-one:20230105230500g:plain:w600:alt=A board]\n", "gif"],
  ['<figure title="A">[f:id:Some-one:20230105230500j:image]<figcaption>A</figcaption></figure>', "jpg"],
])("Hatena's %s becomes its address", (pasted, ending) => {
  const folder = "https://cdn-ak.f.st-hatena.com/images/fotolife/S/Some-one/20230105";
  expect(addressIn(pasted)).toBe(`${folder}/20230105230500.${ending}`);
});

test("board text reads the same with its rows marked, and then with its lines joined", async () => {
  const core = await loadCore();
  for (const input of ["25", "8 8 8", "matter 20 10\nturn 57\ncountdown 3\n8b1 10\n. 4r*"]) {
    const read = await core.read(input);
    const marked = withRowMarks(await core.write(read.position, "board", ""));
    expect([await core.read(marked), await core.read(marked.replace(/\s+/g, " "))]).toEqual([read, read]);
  }
});

describe.each(Object.entries(engines))("through %s", (name, toHtml) => {
  beforeEach(({ skip }) => skip(name === "Discount" && !hasDiscount));
  const link = "https://a.example/#v=1&board=fcuk1f&layers=points,routes&marks=label+1,1+%22a%2Ab%22";
  const live = {
    site: "https://a.example/",
    link,
    options: { title: '*a* _b_ "c" (c) --' },
    room: { wide: 1, narrow: 1 },
  };
  const still = { link, picture: "https://a.example/a_b_c.png", text: "A board" };
  const posted = (text: string) => toHtml(`Before.\n\n${text}\n\n*After*.\n`);

  test.each([
    ["script", scriptSnippet(live, still)],
    ["script with no picture", scriptSnippet(live, { ...still, picture: "" })],
    ["iframe", iframeSnippet(live, "A figure")],
  ])("the %s is left as it is", (_, snippet) => {
    expect(posted(snippet)).toContain(snippet);
    expect(posted(snippet)).toContain("<p><em>After</em>.</p>");
  });

  test("the Markdown is a linked picture", () => {
    const anchor = `<a href="${link.replaceAll("&", "&amp;")}"><img src="${still.picture}" alt="A board" /></a>`;
    expect(posted(markdownSnippet(still))).toContain(anchor);
  });

  test("the figures that the docs teach are left as they are", () => {
    const docs = readFileSync(new URL("../../../docs/embedding.md", import.meta.url), "utf8");
    const examples = [...docs.matchAll(/```html\n([^`]*<scrapline-board [^`]*)```/g)].map(([, html = ""]) => html);
    expect(examples).toHaveLength(2);
    for (const block of examples.flatMap((html) => html.trim().split("\n\n"))) expect(posted(block)).toContain(block);
  });
});
