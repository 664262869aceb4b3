import { expect, type Page } from "@playwright/test";
import { type Project, test } from "./package.ts";

// The page, the package and the Worker lay out a picture with the same code, so its words are tried through the package.

const signs = "→ ① ✓ ～ ≥ ř άλφα Жук";
const english =
  "One robot secures four points in a row, and a second comes home a moment too soon: now we know how a common move can cost so much.";
const japanese =
  "衝突点は、両者がほぼ同時に着くマスです。「ここ」で勝負が決まるので、ロボットを先に送ってチェーンを作りましょう。";
const texts = [
  english,
  english.toUpperCase(),
  japanese,
  `${signs} ${japanese}`,
  "Широкие щиты защищают южные межи, ищущие мыши шумят между ними, а жёлтые жуки жужжат.",
  `https://example.com/${"wm".repeat(40)}`,
  ...[..."Wm0→…あ"].map((character) => character.repeat(80)),
  `あ${"ー".repeat(70)}`,
];
const board = "8b1 8 8 8 8r1 / 8 8 . 8 8";
const withoutSpaces = (text: string) => text.replaceAll(" ", "");

test("every word of an SVG is there and inside it, clear of the others, in wide fonts too", async ({
  project,
  page,
}) => {
  const figures = texts.flatMap((caption, index) => {
    const words = { caption, heading: caption.slice(0, 80), marks: `label 4,0 "${caption.slice(0, 30)}"` };
    const options = { ...words, layers: "points routes first grass bar", lang: index % 2 ? "en" : "ja" };
    return [
      { input: board, options: { ...options, steps: "[{}, {}]" } },
      { input: "25", options: { ...options, layers: "points routes first grass" } },
    ];
  });
  const pictures: string[] = project.script(`
    import { render } from "scrapline";
    const pictures = [];
    for (const { input, options } of ${JSON.stringify(figures)}) pictures.push(await render(input, options));
    console.log(JSON.stringify(pictures));`);

  // A computer may have no Japanese font of its own.
  const kanji = project.read("node_modules/@expo-google-fonts/m-plus-1p/400Regular/MPLUS1p_400Regular.ttf");
  await page.setContent(pictures.map((svg) => `<figure>${svg}</figure>`).join(""));
  await page.evaluate(async (font) => {
    document.fonts.add(await new FontFace("Kanji", `url(data:font/ttf;base64,${font})`).load());
  }, kanji.toString("base64"));

  for (const [index, { options }] of figures.entries()) {
    const shown = (await page.locator("figure").nth(index).locator("text").allTextContents()).join("");
    expect(withoutSpaces(shown)).toContain(withoutSpaces(options.caption));
  }
  for (const family of ["'DejaVu Sans', Verdana, Kanji", "Kanji"]) {
    await page.addStyleTag({ content: `text { font-family: ${family} }` });
    const misplaced = await page.locator("figure > svg").evaluateAll((pictures) =>
      pictures.flatMap((picture) => {
        const box = (part: Element) => part.getBoundingClientRect();
        const words = [...picture.querySelectorAll("text")];
        const aroundBoard = words.filter((text) => text.ownerSVGElement === picture);
        const outside = (text: Element) => {
          const [inner, outer] = [box(text), box(text.closest("[data-mark]")?.querySelector("rect") ?? picture)];
          return inner.left < outer.left || inner.right > outer.right || inner.bottom > box(picture).bottom;
        };
        const overprints = (text: Element) =>
          aroundBoard.some((other) => {
            const [a, b] = [box(text), box(other)];
            return other !== text && Math.abs(a.top - b.top) < a.height / 2 && a.left < b.right && b.left < a.right;
          });
        return [...words.filter(outside), ...aroundBoard.filter(overprints)].map((text) => text.textContent);
      }),
    );
    expect(misplaced, family).toEqual([]);
  }
});

const sum = (numbers: readonly number[]) => numbers.reduce((a, b) => a + b);

/** How much ink each column of a picture's pixels has, below a share of its height. */
const columnsOf = (page: Page, picture: Buffer, below = 0): Promise<number[]> =>
  page.evaluate(
    async ({ file, below }) => {
      const image = await createImageBitmap(await (await fetch(`data:;base64,${file}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      if (!context) throw new Error("no canvas");
      context.drawImage(image, 0, -Math.round(below * image.height));
      const height = image.height - Math.round(below * image.height);
      return Array.from({ length: image.width }, (_, x) =>
        context.getImageData(x, 0, 1, height).data.reduce((ink, value) => ink + 255 - value, 0),
      );
    },
    { file: picture.toString("base64"), below },
  );

/** Has the command draw a picture, and gives what it says and what it draws. */
async function painted(project: Project, page: Page, out: string, ...flags: string[]) {
  project.write("board.txt", board);
  const { status, stderr } = project.render("board.txt", ...flags, "--out", out);
  expect(status, stderr).toBe(0);
  return { stderr, columns: await columnsOf(page, project.read(out)) };
}

const everywhere = (text: string) => ["--heading", text, "--caption", text.repeat(3), "--marks", `label 2,0 "${text}"`];

for (const out of ["figure.png", "figure.gif"]) {
  test(`in ${out}, a character that no font has spoils only itself, and is named`, async ({ project, page }) => {
    const boxed = await painted(project, page, out, ...everywhere(`□の距離 ${signs}`));
    const missing = await painted(project, page, out, ...everywhere(`🙂の距離 ${signs}`));
    expect(missing.columns).toEqual(boxed.columns);
    expect([boxed.stderr, missing.stderr]).toEqual(["", expect.stringMatching(/^scrapline: the fonts lack 🙂, .*\n$/)]);
  });
}

test("a PNG draws signs and other alphabets each as itself", async ({ project, page }) => {
  const characters = [..."□→①✓～≥řάЖ鬩"];
  project.write("board.txt", board);
  const steps = JSON.stringify(characters.map((caption) => ({ caption })));
  const { stdout, stderr } = project.render("board.txt", "--steps", steps, "--hide", "legend", "--out", "sign.png");
  // The upper half has the step's number.
  const inks = [];
  for (const name of stdout.trim().split("\n")) inks.push(sum(await columnsOf(page, project.read(name), 0.5)));
  expect([stderr, new Set(inks).size]).toEqual(["", characters.length]);
});

test("a PNG keeps its words off its edge", async ({ project, page }) => {
  for (const caption of [english + japanese, `鬩${"0".repeat(78)}鬩`]) {
    const words = ["--heading", caption.slice(0, 80), "--caption", caption];
    const { columns, stderr } = await painted(project, page, "figure.png", ...words);
    expect([stderr, ...columns.slice(-4)]).toEqual(["", 0, 0, 0, 0]);
  }
});

test("a PNG's heading is bold in either language", async ({ project, page }) => {
  const inkOf = async (...flags: string[]) => sum((await painted(project, page, "figure.png", ...flags)).columns);
  const bare = await inkOf();
  for (const text of ["Chains of points", "青の距離 ≥ 3"]) {
    const [heading, caption] = [(await inkOf("--heading", text)) - bare, (await inkOf("--caption", text)) - bare];
    // By its size alone, a heading would have less than one and a half times a caption's ink.
    expect(heading / caption, text).toBeGreaterThan(1.8);
  }
});
