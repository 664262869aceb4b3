import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { frameAt } from "../src/game/game.ts";
import { unpackWork } from "../src/work/file.ts";
import { readWork } from "../src/work/read.ts";
import { expectAccessible } from "./axe.ts";
import { settled, test, tilesOf } from "./blog.ts";
import { pointsOf, rowsOf } from "./board.ts";
import { engines } from "./markdown.ts";
import { core, linkTo, type Playground, phone, testdata } from "./playground.ts";

const label = '</text><b>"橋" & co';
const replay = testdata("replays/local-runner-small.json");
const box = (page: Page, name: string) => page.getByRole("dialog").getByRole("textbox", { name, exact: true });
const tilesIn = async (text: string) => text && rowsOf(await core.write((await core.read(text)).position, "board", ""));
const drawing = (page: Page) => page.locator(".viewport .board").innerHTML();

async function share(app: Playground, tab: string): Promise<void> {
  await app.press("Share");
  await app.choose(tab, "What to share");
}

async function saved(app: Playground, button: string): Promise<Buffer> {
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.press(button)]);
  return readFileSync(await download.path());
}

test("marks are drawn with the pen, and an exported SVG or PNG brings everything back", async ({
  app,
  page,
  context,
}) => {
  await app.openBoard("8b1 8 8 8 8r1\n8 8 8 8 8", "&layers=points,routes,blue&side=red");
  await app.choose("Mark", "Mode");
  await app.drag([0, 1], [3, 0]);
  await app.choose("Highlight", "Marks");
  await app.drag([4, 1]);
  await app.choose("Label", "Marks");
  await page.getByRole("textbox", { name: "Label’s text" }).fill(label);
  await app.drag([2, 1]);
  await page.mouse.move(0, 0);
  await expect(page.locator("[data-mark]")).toHaveText(["", "", label]);
  const [before, points] = [await drawing(page), await app.points()];
  const legend = await (await app.legend())
    .locator("li")
    .evaluateAll((items) => items.map((item) => item.lastChild?.textContent));

  await share(app, "Picture");
  const [svg, png] = [await saved(app, "Save SVG"), await saved(app, "Save PNG")];
  const alone = await context.newPage();
  await alone.goto(`data:image/svg+xml;base64,${svg.toString("base64")}`);
  expect(await pointsOf(alone.locator(":root"))).toEqual(points);
  await expect(alone.locator("[data-mark]")).toHaveText(["", "", label]);
  await expect(alone.locator("[data-route]").first()).toBeAttached();
  expect(await alone.locator(":root > g > g > text").allTextContents()).toEqual(legend);
  expect(svg.toString()).not.toMatch(/href=|url\(|<style|<script|class=/);
  const size = await alone
    .locator(":root")
    .evaluate((root) => ["width", "height"].map((name) => root.getAttribute(name)));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(size.map((length) => 2 * Number(length)));
  await alone.close();

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.press("Copy PNG");
  await expect(page.getByText("Copied")).toBeVisible();
  await app.choose("Dark", "Colours");
  await expect(page.getByText("Copied")).toHaveCount(0);
  const copied = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return item && (await createImageBitmap(await item.getType("image/png"))).width;
  });
  expect(copied).toBe(png.readUInt32BE(16));

  await page.keyboard.press("Escape");
  for (const file of [svg, png]) {
    await app.bring(await linkTo("8b1 8r1"));
    await expect(page.locator("[data-mark]")).toHaveCount(0);
    await app.bring(file);
    await expect.poll(() => drawing(page)).toBe(before);
  }
});

test("each text for a post works when pasted into Markdown, and holds its place from the start", async ({
  app,
  blog,
  page,
}) => {
  await app.open("./?seed=25&layers=points&marks=label+1,1+%22a*b*%29%22");
  const points = await app.points();
  await share(app, "Picture");
  const png = await saved(app, "Save PNG");
  const picture = blog.upload("/my(1).png", png, "image/png");
  await box(page, "Picture’s address").fill(`![image](${picture})`);
  const markdown = await box(page, "Markdown").inputValue();
  await app.choose("Live figure", "What to share");
  await app.choose("Edit", "Readers may");
  await expect(blog.figures.getByRole("button", { name: "Grass" })).toBeVisible();
  const snippets = [await box(page, "Script").inputValue(), await box(page, "iframe").inputValue(), markdown];

  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/embed.js", (route) => held.then(() => route.continue()));
  const posted = blog.post(engines.CommonMark(snippets.join("\n\n")));
  await expect(blog.figures.getByRole("img")).toBeVisible();
  const room = await blog.figures.boundingBox();
  release();
  await posted;
  const framed = page.frameLocator("iframe").locator("scrapline-board");
  for (const figure of [blog.figures, framed]) {
    await figure.scrollIntoViewIfNeeded();
    await settled(figure);
    expect(await pointsOf(figure)).toEqual(points);
    await expect(figure.locator("[data-mark]")).toHaveText("a*b*)");
    await expect(figure.getByRole("button", { name: "Grass" })).toBeVisible();
    expect(await figure.locator(".embed").boundingBox()).toMatchObject({ width: room?.width, height: room?.height });
  }
  const still = page.getByRole("img", { name: "A board of 16 by 8" }).and(page.locator("img"));
  await expect(still).toHaveJSProperty("naturalWidth", png.readUInt32BE(16));
  await still.locator("..").press("Enter");
  await expect(page.locator(".viewport [data-mark]")).toHaveText("a*b*)");
  await expect.poll(() => app.points()).toEqual(points);
});

test("a game goes into a figure whole, and a range of its turns into a GIF", async ({ app, blog, page }) => {
  await app.open();
  await app.bring(replay);
  await share(app, "Live figure");
  await expect(blog.figures.getByRole("slider")).toHaveAttribute("max", "40");
  await page.getByRole("checkbox", { name: "Include the whole game" }).uncheck();
  await expect(blog.figures.getByRole("slider")).toHaveCount(0);

  await app.choose("Picture", "What to share");
  await expect(box(page, "Markdown")).toHaveValue(/^(?!.*game=).{50,500}$/);
  await page.getByRole("checkbox", { name: "Include the whole game" }).check();
  await expect(box(page, "Markdown")).toHaveValue(/&game=/);
  await app.enter("From turn", 3);
  await app.enter("to", 600);
  await app.press("Save GIF");
  await expect(page.getByText("Enter a whole number from 1 to 41.").last()).toBeVisible();
  await expect(page.getByRole("dialog").getByRole("progressbar")).toHaveCount(0);
  await app.enter("to", 6);
  const frames = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
      await decoder.tracks.ready;
      const seen = [];
      for (let frameIndex = 0; frameIndex < (decoder.tracks.selectedTrack?.frameCount ?? 0); frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const pixels = new Uint8Array(image.allocationSize());
        await image.copyTo(pixels);
        seen.push({ ms: (image.duration ?? 0) / 1000, sum: pixels.reduce((a, b) => a + b, 0) });
      }
      return seen;
    },
    [...(await saved(app, "Save GIF"))],
  );
  expect(frames.map(({ ms }) => ms)).toEqual([500, 500, 500, 2000]);
  expect(new Set(frames.map(({ sum }) => sum)).size).toBe(4);
});

test("a figure edited in the preview and saved as HTML works from a disk with no network, in a sandbox, and back in the playground", async ({
  app,
  blog,
  page,
  context,
}, info) => {
  await app.openBoard("8b1 8 8 8 8r1", "&marks=label+1,0+%22%3C%2Fscript%3E%22");
  await share(app, "Live figure");
  await app.choose("Edit", "Readers may");
  await settled(blog.figures);
  await blog.drag(blog.figures, [4, 0], [3, 0]);
  const edited = await tilesOf(blog.figures);
  expect(edited).toMatch(/^8b1 8 8 8r1 /);
  await expect.poll(async () => tilesIn(await box(page, "Script").inputValue())).toBe(edited);
  const file = await saved(app, "Save as HTML");
  await app.choose("Look", "Readers may");
  expect([await tilesOf(blog.figures), await tilesIn(await box(page, "iframe").inputValue())]).toEqual([
    edited,
    edited,
  ]);
  expect(file.length).toBeLessThan(3_200_000);
  await page.keyboard.press("Escape");
  await app.bring("8b1 8r1");
  await app.bring(file);
  await expect(page.locator(".viewport [data-mark]")).toHaveText("</script>");

  await blog.post(
    `<iframe sandbox="allow-scripts" width="500" height="300" src="${blog.upload("/a", file, "text/html")}"></iframe>`,
  );
  const framed = page.frameLocator("iframe").locator("scrapline-board");
  await settled(framed);
  expect((await framed.locator(".embed").boundingBox())?.height).toBeLessThanOrEqual(300);

  writeFileSync(info.outputPath("figure.html"), file);
  const asked: string[] = [];
  context.on("request", (request) => asked.push(request.url()));
  await context.setOffline(true);
  await page.goto(pathToFileURL(info.outputPath("figure.html")).href);
  await settled(blog.figures);
  await expect(blog.figures.locator(".board [data-mark]")).toHaveText("</script>");
  await blog.drag(blog.figures, [0, 0], [2, 0]);
  await expect.poll(() => tilesOf(blog.figures)).toMatch(/ 8b1 8r1 8r?$/);
  expect(asked.filter((address) => !address.startsWith("blob:"))).toEqual([page.url()]);
});

test("edits in the preview outlast every choice and every tab, and leave the work alone", async ({
  app,
  blog,
  page,
}) => {
  await app.openBoard("8b1 8 8 8 8r1");
  await share(app, "Live figure");
  await app.choose("Edit", "Readers may");
  await settled(blog.figures);
  const expectShared = async (tiles: RegExp) => {
    await expect.poll(async () => tilesIn(await box(page, "Script").inputValue())).toMatch(tiles);
    await settled(blog.figures);
    expect(await tilesOf(blog.figures)).toMatch(tiles);
  };

  await blog.drag(blog.figures, [4, 0], [3, 0]);
  await page.getByRole("dialog").getByRole("checkbox", { name: "The evaluation bar" }).check();
  await expect(blog.figures.locator("[data-bar]")).toBeVisible();
  await expectShared(/^8b1 8 8 8r1 /);

  await blog.drag(blog.figures, [0, 0], [1, 0]);
  const edited = /^8b? 8b1 8 8r1 /;
  for (const [tab, form] of [
    ["Link", "Board text"],
    ["Picture", "Markdown"],
  ] as const) {
    await app.choose(tab, "What to share");
    if (tab === "Link") await app.unfoldTexts();
    await expect.poll(async () => tilesIn(await box(page, form).inputValue())).toMatch(edited);
  }
  await app.choose("Compose", "What to share");
  await page.getByRole("dialog").getByRole("textbox", { name: "Title" }).fill("Closer");
  await app.choose("Live figure", "What to share");
  await expectShared(edited);
  await expect(blog.figures.locator(".embed")).toContainText("Closer");

  await app.choose("Link", "What to share");
  await page.keyboard.press("Escape");
  await app.expectTiles("8b1 8 8 8 8r1");
});

test("the turn and the tile chosen in the preview stay when the game is left out and put back", async ({
  app,
  blog,
  page,
}) => {
  await app.open();
  await app.bring(replay);
  await share(app, "Live figure");
  await settled(blog.figures);
  await blog.figures.getByRole("slider").fill("7");
  const wholeGame = page.getByRole("checkbox", { name: "Include the whole game" });
  await wholeGame.uncheck();
  await expect(blog.figures.getByRole("slider")).toHaveCount(0);
  await settled(blog.figures);
  await blog.drag(blog.figures, [2, 1]);
  await wholeGame.check();
  await expect(blog.figures.getByRole("slider")).toHaveValue("7");
  await expect(blog.figures.locator('[data-selected="2,1"]')).toBeAttached();
});

test("a board edited in the preview joins the whole study that is saved", async ({ app, blog, page }, info) => {
  const study = testdata("stored/study-v1.json");
  await app.open();
  await app.bring(study);
  await share(app, "Live figure");
  await app.choose("Edit", "Readers may");
  await settled(blog.figures);
  const before = await tilesOf(blog.figures);
  await blog.figures.getByRole("button", { name: "Grass" }).click();
  await blog.drag(blog.figures, [0, 0], [2, 0]);
  const edited = await tilesOf(blog.figures);
  expect(edited).not.toBe(before);
  await page.getByRole("checkbox", { name: "Save the whole study" }).check();
  writeFileSync(info.outputPath("study.html"), await saved(app, "Save as HTML"));

  await page.goto(pathToFileURL(info.outputPath("study.html")).href);
  await settled(blog.figures);
  expect(await tilesOf(blog.figures)).toBe(edited);
  await expect(page.getByRole("option")).toHaveCount(unpackWork(JSON.parse(study.toString())).study.lines.length + 1);
});

test("a study saved as HTML shows each of its lines, and gives the study back", async ({ app, blog, page }, info) => {
  const study = testdata("stored/study-v1.json");
  const { lines } = unpackWork(JSON.parse(study.toString())).study;
  await app.open();
  await app.bring(study);
  await share(app, "Live figure");
  await page.getByRole("checkbox", { name: "Save the whole study" }).check();
  writeFileSync(info.outputPath("study.html"), await saved(app, "Save as HTML"));

  await page.goto(pathToFileURL(info.outputPath("study.html")).href);
  await expect(page.getByRole("option")).toHaveCount(lines.length);
  for (const [index, { frames }] of lines.entries()) {
    await page.getByRole("combobox", { name: "Variation" }).selectOption({ index });
    await settled(blog.figures);
    await blog.figures.getByRole("slider").press("End");
    const last = rowsOf(await core.write(frameAt(frames, Infinity).position, "board", ""));
    await expect.poll(() => tilesOf(blog.figures)).toBe(last);
    await expect(blog.figures.locator(".note")).toHaveCount(0);
  }
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download the study").click()]);
  const { work } = await readWork(core, new Blob([readFileSync(await download.path())]));
  expect(work.study.lines).toEqual(lines);
});

test("board text that a minifier has joined is not read in silence", async ({ blog }) => {
  await blog.post(`${blog.script}<scrapline-board>8b1 8 8 8 8r1 8 8 . 8 8</scrapline-board>`);
  await expect(blog.figures.locator(".note")).toContainText("a minifier may have joined its rows");
  await blog.figures.evaluate((figure) => figure.append(" /"));
  await expect(blog.figures.locator(".note")).toHaveCount(0);
  await settled(blog.figures);
});

test("the figures and snippets that authors have stored still open", async ({ app, blog, page }) => {
  const tiles = "8b1 8 8 8 8r1 / 8 4b* . 8 8";
  const marks = ["", "", "The bridge 橋"];
  await app.open();
  for (const name of [
    "marked-v1.svg",
    "marked-v1.png",
    "embed-v1.md",
    "embed-v1.script.html",
    "embed-v1.iframe.html",
    "embed-v2.script.html",
  ]) {
    await app.bring("8b1 8r1");
    await app.bring(testdata(`stored/${name}`));
    await expect(page.locator("[data-mark]"), name).toHaveText(marks);
    await app.expectTiles(tiles);
  }
  const snippets = ["script", "iframe", "attributes"].map((form) => testdata(`stored/embed-v1.${form}.html`));
  await page.setViewportSize({ width: 800, height: 1600 });
  await blog.post(snippets.join("").replaceAll("https://scrapline.example/", blog.site));
  for (const figure of [
    blog.figures.first(),
    page.frameLocator("iframe").locator("scrapline-board"),
    blog.figures.last(),
  ]) {
    await settled(figure);
    expect(await tilesOf(figure)).toBe(tiles);
    await expect(figure.locator("[data-mark]")).toHaveText(marks);
    await expect(figure.locator('[data-selected="3,1"]')).toBeAttached();
    await expect(figure.getByRole("group", { name: "ツール" })).toBeVisible();
    await expect(figure.locator(".note")).toHaveCount(0);
  }
});

test("a position that the analysis fails on can still be shared", async ({ app, page }) => {
  await app.openBoard("8b1 8 8r1");
  await page.workers()[0]?.evaluate(() => {
    const reply = postMessage;
    const panic = JSON.stringify({ error: { code: "panic", message: "oops" } });
    globalThis.postMessage = ({ text }) => reply({ text: text.includes('"grassAt"') ? panic : text });
  });
  await app.press("Share");
  await expect(page.getByRole("dialog").getByRole("alert").first()).toContainText("ran into a bug");
  await app.unfoldTexts();
  await expect(box(page, "Board text")).toHaveValue("matter 10 10 /\n8b1 8 8r1\n");
});

test.describe("on a dark Japanese phone", () => {
  test.use({ ...phone, viewport: { width: 320, height: 640 }, locale: "ja-JP", colorScheme: "dark" });

  test("the dialog's other tabs pass axe and fit", async ({ app, page }) => {
    await app.openBoard("8b1 8 8r1");
    await app.press("共有");
    for (const tab of ["動く図", "画像"]) {
      await app.choose(tab, "共有する形式");
      await expectAccessible(page, "dialog");
      expect(await page.getByRole("dialog").evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
    }
  });
});
