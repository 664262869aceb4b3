import { expect, type Locator } from "@playwright/test";
import type { ScraplineBoardElement } from "../src/embed/api.ts";
import { expectAccessible } from "./axe.ts";
import { settled, test, tilesOf } from "./blog.ts";
import { overlapsIn, pointsOf } from "./board.ts";
import { core, linkTo, Playground, testdata } from "./playground.ts";

const corridor = "8b1 8 8 8 8 8 8r1";
const replay = testdata("replays/local-runner-small.json");

async function set(figure: Locator, attributes: Record<string, string>): Promise<void> {
  await figure.evaluate(async (element: ScraplineBoardElement, written) => {
    for (const [name, value] of Object.entries(written)) element.setAttribute(name, value);
    await element.analyzed();
  }, attributes);
}

const press = (figure: Locator, name: string) => figure.getByRole("button", { name, exact: true }).click();

test("a seed shows the core's analysis, and every attribute changes it", async ({ blog }) => {
  const figure = await blog.figure('seed="25" layers="points routes"');
  const { position } = await core.read("25");
  const want = await core.analyze(position, { side: "blue", noLate: true });
  expect(await pointsOf(figure)).toEqual(want.points.map(({ kind, x, y }) => `${kind} ${x},${y}`));
  expect(await figure.evaluate((element: ScraplineBoardElement) => element.analysis)).toEqual(want);

  await set(figure, { side: "Red", use: "", layers: "points, to", tile: "(3, 4)" });
  const plain = await core.analyze(position, { side: "red", noChains: true, noSpawns: true, noLate: true, to: [3, 4] });
  expect(await figure.evaluate((element: ScraplineBoardElement) => element.analysis)).toEqual(plain);
  await expect(figure.locator('[data-selected="3,4"]')).toBeAttached();
  await expect(figure.locator("[data-route]")).toHaveCount(0);

  await set(figure, { state: await linkTo(corridor), tile: "", theme: "dark", lang: "ja", marks: 'label 3,0 "<b>&"' });
  expect(await pointsOf(figure)).toEqual(["attack 2,0", "neutral 3,0", "defence 4,0"]);
  await expect(figure.locator(".embed")).toHaveAttribute("data-theme", "dark");
  await expect(figure.getByRole("link")).toHaveText("プレイグラウンドで開く");
  await expect(figure.locator("[data-mark]")).toHaveText("<b>&");

  await set(figure, { layers: "bot", lang: "en" });
  await expect(figure.getByText("The bot would move")).toBeVisible();
});

test("board text reads the same after a blog engine has been at it, and may be changed", async ({ blog }) => {
  const figure = await blog.figure(
    "",
    "<p>matter 20 10<br>\n8b1&nbsp;&nbsp;8 .<br />\n4b* 6 8r2</p><noscript>No</noscript>",
  );
  expect(await tilesOf(figure)).toBe("8b1 8 . / 4b* 6 8r2");
  await figure.evaluate((element) => element.replaceChildren("9b1 9r1"));
  expect(await tilesOf(figure)).toBe("9b1 9r1");
});

test("a reader may look, or edit and reset, and the page hears of it", async ({ blog, page, context }) => {
  const figure = await blog.figure("", corridor);
  const heard = await page.evaluateHandle(() => {
    const events: string[] = [];
    document.addEventListener("scrapline-select", ({ detail }) => events.push(`select ${detail.tile}`));
    document.addEventListener("scrapline-change", ({ detail }) => events.push(`change ${detail.turn}`));
    document.addEventListener("scrapline-analysis", ({ detail }) => {
      document.title = `${detail.analysis.me}`;
    });
    return events;
  });
  await blog.drag(figure, [0, 0], [2, 0]);
  expect(await tilesOf(figure)).toBe(corridor);
  await blog.drag(figure, [3, 0]);
  await expect(figure.locator(".caption")).toContainText("it is a neutral point");

  await set(figure, { mode: "edit" });
  await blog.drag(figure, [0, 0], [2, 0]);
  expect(await pointsOf(figure)).toEqual(["defence 3,0", "neutral 4,0", "attack 5,0"]);
  await expect(page).toHaveTitle("2,1,0,1,2,3,4");
  const edited = await tilesOf(figure);

  const [opened] = await Promise.all([context.waitForEvent("page"), figure.getByRole("link").click()]);
  const playground = new Playground(opened);
  await playground.settled();
  await playground.expectTiles(edited);
  await opened.close();

  await press(figure, "Reset");
  expect(await tilesOf(figure)).toBe(corridor);
  await press(figure, "Grass");
  await blog.drag(figure, [3, 0]);
  expect(await tilesOf(figure)).toBe("8b1 8 8 . 8 8 8r1");
  await figure.evaluate((element: ScraplineBoardElement) => element.reset());
  expect(await tilesOf(figure)).toBe(corridor);
  expect(await heard.jsonValue()).toEqual(["select 3,0", "change 1", "change 1", "change 1"]);
});

test("an edit shows its result, and a mark steps back only if the edit bears on it", async ({ blog }) => {
  const marks = "highlight 3,0; highlight 0,2";
  const figure = await blog.figure(`mode="edit" marks="${marks}"`, `${corridor}\n. . . . . . .\n8 8 8 8 8 8 8`);
  const faded = figure.locator("[data-mark][opacity]");
  await expect(figure.locator(".result")).toHaveText("Blue secures 1 of 1 defence point.");
  await expect(faded).toHaveCount(0);
  await blog.drag(figure, [0, 0], [1, 0]);
  await expect(faded).toHaveAttribute("data-at", "3,0");
  await press(figure, "Reset");
  await expect(faded).toHaveCount(0);
});

test("a reader plays a turn against a bot, and takes the opponent and the next orders to the playground", async ({
  blog,
  app,
}) => {
  const figure = await blog.figure('mode="play" opponent="nearest"', `matter 0 0\n${corridor}`);
  await blog.drag(figure, [0, 0], [1, 0]);
  await press(figure, "Play turn");
  await expect(figure.locator(".turn")).toHaveText("Turn 2");
  expect(await tilesOf(figure)).toBe("8b 8b1 8 8 8 8r1 8r");
  await blog.drag(figure, [1, 0], [2, 0]);
  await expect(figure.locator("[data-order]")).toBeVisible();
  const link = await figure.evaluate((element: ScraplineBoardElement) => element.write("link"));
  await press(figure, "Spawn");
  await press(figure, "Reset");
  expect(await tilesOf(figure)).toBe(corridor);
  await expect(figure.getByRole("button", { pressed: true })).toHaveText("Move");
  await app.open(link);
  await app.panel("Orders");
  await expect(app.commands("Blue")).toHaveValue("MOVE 1 1 0 2 0");
  await expect(app.page.getByRole("combobox", { name: "Red’s player" }).locator(":checked")).toHaveText("Bot: nearest");
});

test("an edit to a turn of a game is still there when the reader comes back to it", async ({ blog }) => {
  const figure = await blog.figure(
    `mode="edit" state="${testdata("stored/game-link-v1.txt").toString().trim()}" turn="1"`,
  );
  await blog.drag(figure, [0, 0], [0, 1]);
  for (const button of ["Next turn", "Next turn", "Previous turn", "Previous turn"]) await press(figure, button);
  expect(await tilesOf(figure)).toBe("8 8 8 8 8r1 / 6b1 6 . 6 6");
});

test("the caption never hides who won", async ({ blog }) => {
  const figure = await blog.figure('mode="play" opponent="person"', "turn 200\n8b1 8b 8r1");
  await press(figure, "Play turn");
  await expect(figure.locator(".outcome")).toContainText("Blue wins");
  await blog.drag(figure, [1, 0]);
  await expect(figure.locator(".explanation")).toHaveCSS("opacity", "1");
  expect(await overlapsIn(figure.locator(".outcome, .explanation"))).toEqual([]);
});

test("a replay opens at its turn with pinned points, steps, and goes whole to the playground", async ({
  blog,
  app,
}) => {
  const game = blog.upload("/game.json", replay, "application/json");
  const figure = await blog.figure(`game="${game}" turn="8" pinned="1"`);
  await expect(figure.getByText("Collision point on turn 1")).toBeVisible();
  await press(figure, "Next turn");
  await expect(figure.locator(".turn")).toHaveText("Turn 9");
  const ninth = await tilesOf(figure);
  await set(figure, { turn: "2" });
  expect(await tilesOf(figure)).not.toBe(ninth);
  await set(figure, { turn: "9" });
  expect(await tilesOf(figure)).toBe(ninth);

  const link = await figure.evaluate((element: ScraplineBoardElement) => element.write("link"));
  expect(link).toMatch(/&pinned=1,blue,.*&turn=9&game=/);
  await expect(figure.getByRole("link")).toHaveAttribute("href", link);
  await app.open(link);
  await expect(app.page.getByRole("slider", { name: "Turn" })).toHaveValue("8");
});

test("each mistake is named, and the figure recovers once it is mended", async ({ blog, page }) => {
  const game = blog.upload("/game.json", replay, "application/json");
  const mistakes = [
    ['seed="x"', "", "“x” is not a seed"],
    ["", "", "Give it a seed, a state or a game"],
    ["", "8b1 8\n8 8 8r1", "Line 2: this row has 3 tiles"],
    ['state="v=1&board=abc"', "", "cut short"],
    ['game="/gone.json"', "", "/gone.json could not be fetched (HTTP 404)"],
    [`game="${game}" turn="150"`, "", "there is no turn 150"],
    ['seed="1" layers="points rotues"', "", 'layers cannot be "rotues"; expected points, routes'],
    [`seed="1" marks="${"highlight 1,1;".repeat(401)}"`, "", "at most 400 marks"],
    ['seed="1" tile="40,2"', "", 'tile cannot be "40,2"; expected 0,0 – '],
    ['seed="25" marks="ARROW １，１ ４０，１"', "", 'marks cannot be "arrow 1,1 40,1"; expected 0,0 – 15,7'],
    ['seed="25" crop="30,0 32,4" lang="ja"', "", "crop に「30,0 32,4」は使えません"],
  ];
  const tags = mistakes.map(([attributes, content]) => `<scrapline-board ${attributes}>${content}</scrapline-board>`);
  const listener = '<script>addEventListener("scrapline-error", (e) => { e.target.title = e.detail.message })</script>';
  await blog.post(listener + blog.script + tags.join(""));
  for (const [index, [, , says = ""]] of mistakes.entries()) {
    const figure = blog.figures.nth(index);
    await figure.scrollIntoViewIfNeeded();
    await expect(figure.locator(".note")).toContainText(says);
    await expect.poll(() => figure.getAttribute("title")).toContain(says);
  }
  const first = blog.figures.first();
  await expect(first.evaluate((element: ScraplineBoardElement) => element.analyzed())).rejects.toThrow("not a seed");
  await set(first, { seed: "25" });
  await expect(first.locator("[data-point]")).toHaveCount(22);
  await expect(page.getByText("is not a seed")).toHaveCount(0);
});

test("the iframe page takes the attributes as keys, in a sandbox too", async ({ blog, page }) => {
  const state = (await linkTo(corridor)).slice(2);
  await blog.post(`<iframe title="a" width="700" height="300" src="${blog.site}embed.html${state}&mode=edit&lang=ja"></iframe>
    <iframe title="b" width="500" height="400" sandbox="allow-scripts" src="${blog.site}embed.html?seed=25"></iframe>`);
  const figureIn = (title: string) => page.getByTitle(title, { exact: true }).contentFrame().locator("scrapline-board");
  await settled(figureIn("a"));
  expect(await pointsOf(figureIn("a"))).toEqual(["defence 2,0", "neutral 3,0", "attack 4,0"]);
  await expect(figureIn("a").getByRole("group", { name: "ツール" })).toBeVisible();
  await expect(figureIn("b").locator("[data-point]")).toHaveCount(22);
  await expect(figureIn("b").getByRole("link")).toBeInViewport({ ratio: 1 });
});

test("figures of every mode pass axe, and from 320 px no controls overlap, in either language", async ({
  blog,
  page,
}) => {
  const kinds = [
    'mode="look" turn="1"',
    'mode="edit" theme="dark" turn="1"',
    'mode="play"',
    'goal="secure 2" hint="Near" switches="chains spawns"',
  ];
  const tags = ["en", "ja"].flatMap((lang) =>
    kinds.map((kind) => `<scrapline-board seed="1" lang="${lang}" ${kind}></scrapline-board>`),
  );
  await blog.post(blog.script + tags.join(""));
  for (const figure of await blog.figures.all()) await settled(figure);
  for (const tool of await page.getByRole("button", { name: /^(Robots|ロボット)$/ }).all()) await tool.click();
  for (const width of [320, 375, 440, 480, 620]) {
    await page.setViewportSize({ width, height: 1400 });
    expect(await overlapsIn(page.locator(".bar :is(button, a, input, .turn, .status), .words")), `at ${width}`).toEqual(
      [],
    );
    const overflowing = await page
      .locator("html, .bar")
      .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className));
    expect(overflowing, `at ${width}`).toEqual([]);
  }
  await expectAccessible(page);
});
