import { gunzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { fallSilent } from "./lag.ts";
import { core, Playground, test, testdata } from "./playground.ts";

const replay = testdata("replays/local-runner-small.json");

/** What the first player read on a turn of that replay, as the referee recorded it. */
function recordedInput(turn: number): string {
  const [size = "", ...lines] = gunzipSync(testdata("replays/local-runner-small.stdin.txt.gz")).toString().split("\n");
  const length = size.split(" ").reduce((tiles, side) => tiles * Number(side), 1) + 1;
  return [size, ...lines.slice((turn - 1) * length, turn * length), ""].join("\n");
}

test("a competitor goes from a replay to a better move, and takes the study away", async ({ app, page, browser }) => {
  test.slow();
  await app.open();
  await app.bringOrders(replay);
  await expect(page.getByRole("heading", { name: "Blue Bot A" })).toBeVisible();
  await page.getByRole("slider", { name: "Turn" }).fill("3");
  await expect(app.turn).toHaveText("Turn 4");
  expect(await app.shared("Bot input")).toBe(recordedInput(4));
  const recorded = await app.commands("Blue").inputValue();

  await app.press("Clear Blue’s orders");
  await expect(page.locator('[data-order][data-side="blue"]')).toHaveCount(0);
  await app.press("Suggest Blue’s orders");
  await expect(page.locator('[data-order][data-side="blue"]').first()).toBeVisible();
  await app.press("Play turn");
  await app.panel("Lines");
  await expect(page.getByRole("radio", { name: "Variation 1 from turn 4" })).toBeChecked();
  await app.press("Rename Variation 1");
  await page.keyboard.type("<i>Better</i>\n");
  const better = await app.shared("Bot input");
  expect(better).not.toBe(recordedInput(5));

  await page.getByRole("combobox", { name: "Games a line" }).selectOption("10 games");
  await app.press("Play it out");
  await expect(page.getByText("10 of 10 games from each line")).toBeVisible({ timeout: 40_000 });
  for (const name of ["Original", "<i>Better</i>"]) {
    await expect(page.getByRole("row", { name })).toHaveText(/\d+% \d+% to \d+%[+−]?\d+ [+−]?\d+ to [+−]?\d+$/);
  }

  await page.getByRole("radio", { name: "Original" }).check();
  expect(await app.shared("Bot input")).toBe(recordedInput(5));
  await app.panel("Orders");
  await page.keyboard.press("ArrowLeft");
  await expect(app.commands("Blue")).toHaveValue(recorded);
  await app.reload();
  await expect(app.turn).toHaveText("Turn 4");
  await app.panel("Lines");
  const download = page.waitForEvent("download");
  await app.press("Save study");

  const elsewhere = new Playground(await browser.newPage());
  await elsewhere.open();
  await elsewhere.library("text");
  await elsewhere.page.locator("input[type=file]").setInputFiles(await (await download).path());
  await elsewhere.panel("Lines");
  await elsewhere.page.getByRole("radio", { name: "<i>Better</i> from turn 4" }).check();
  await elsewhere.press("Last turn");
  expect(await elsewhere.shared("Bot input")).toBe(better);
  await elsewhere.page.close();
});

test("playing out finds the move that wins, shows the tiles that it wins, and can be cancelled", async ({
  app,
  page,
}) => {
  await app.openBoard("matter 0 0\nturn 199\n8b1 8 . 8 8r1\n. 8 . 8 .");
  await app.choose("Play", "Mode");
  await app.seat("Red", "A person");
  await app.commands("Red").fill("MOVE 1 4 0 3 0");
  await app.press("Play turn");
  await expect(app.turn).toHaveText("Turn 200");
  await app.press("Previous turn");
  await app.drag([0, 0], [1, 0]);
  await app.press("Play turn");
  await app.panel("Lines");
  await app.press("Play it out");
  await expect(page.getByText("30 of 30 games")).toBeVisible();
  await app.resultsKept();
  await app.reload();
  await app.panel("Lines");
  await expect(page.getByText("30 of 30 games")).toBeVisible();
  await expect(page.locator(".conclusion")).toHaveText("Variation 1 is better for Blue by 1 tile (+1 to +1).");
  await expect(page.getByRole("row", { name: "Original" })).toContainText(/0% 0% to \d+%−1/);
  await expect(page.getByRole("row", { name: "Variation 1" })).toContainText("50%");
  await expect(page.locator('[data-fate="blue"]')).toHaveAttribute("transform", "translate(60 60)");
  await app.press("Share");
  const preview = await page.context().newPage();
  await preview.goto((await page.getByAltText("Preview").getAttribute("src")) ?? "");
  await expect(preview.locator('[data-fate="blue"]')).toHaveAttribute("transform", "translate(60 60)");
  await preview.close();
  await page.keyboard.press("Escape");
  await app.press("Delete Variation 1");
  await expect(page.locator("[data-fate]")).toHaveCount(0);

  await app.bringOrders(replay);
  await app.commands("Blue").fill("WAIT");
  await app.press("Play turn");
  await app.panel("Lines");
  await page.getByRole("combobox", { name: "Games a line" }).selectOption("100 games");
  await app.press("Play it out");
  await expect(page.getByRole("progressbar", { name: "of 100 games" })).toBeVisible();
  await expect(page.getByRole("table")).toBeVisible({ timeout: 30_000 });
  await app.press(/^Cancel$/);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(page.getByRole("table")).toBeVisible();
});

test("keys, the chart and its swings go to a turn, and the analysis and pinned points go along", async ({
  app,
  page,
}) => {
  await app.open();
  await app.bringOrders(replay);
  await expect(page.locator(".plot")).toBeVisible();
  await app.judge(false);
  await app.tick("Collision points");
  const opening = await app.points();
  await app.panel("Lines");
  await page.getByRole("checkbox", { name: "Pin this turn" }).check();
  // The board has the focus, but only from a click.
  await app.drag([0, 0]);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(app.turn).toHaveText("Turn 3");
  const { position } = await core.read(recordedInput(3));
  const { points } = await core.analyze(position, { side: "red" });
  await expect.poll(() => app.points()).toEqual(points.map(({ kind, x, y }) => `${kind} ${x},${y}`));
  await expect(page.locator("[data-pinned]")).toHaveCount(opening.length);
  const owned = (side: string) => position.tiles.filter(({ owner }) => owner === side).length;
  await expect(page.locator('.standing[data-side="blue"] .tiles b')).toHaveText(`${owned("blue")}`);

  await page.keyboard.press("Space");
  await expect(app.turn).not.toHaveText("Turn 3");
  await page.keyboard.press("Space");
  await expect(page.getByRole("button", { name: "Run" })).toBeVisible();

  await app.bring(testdata("replays/site-shape.json"));
  await app.judge(false);
  const swing = page.getByRole("img", { name: "swung the prediction" }).last();
  await expect(swing).toHaveAccessibleName(/^Turn 15 swung/);
  await swing.click({ force: true });
  await expect(app.turn).toHaveText("Turn 15");
  const chart = page.locator(".chart");
  await chart.click({ position: { x: ((await chart.boundingBox())?.width ?? 0) - 2, y: 5 } });
  await expect(app.turn).toHaveText("End");
});

test("a game never shows the chart of the one before it", async ({ app, page }) => {
  await app.open();
  await app.bring(testdata("replays/site-shape.json"));
  await app.panel("Lines");
  await page.getByRole("combobox", { name: "Chart" }).selectOption("Tiles");
  await expect(page.locator(".plot")).toBeVisible();
  // From now on, the chart's figures never come.
  for (const worker of page.workers().slice(1)) await worker.evaluate(fallSilent);
  await app.bringOrders(replay);
  await expect(page.getByRole("slider", { name: "Turn" })).toHaveAttribute("max", "40");
  await expect(page.locator(".plot")).toHaveCount(0);
});

test("drawing on a turn starts a variation, which undo takes back", async ({ app, page }) => {
  await app.open();
  await app.bring(testdata("stored/game-link-v1.txt").toString());
  await app.press("First turn");
  await app.choose("Draw", "Mode");
  await app.drag([0, 0], [0, 1]);
  await app.panel("Lines");
  await expect(page.getByRole("radio", { name: "Variation 1 from turn 1" })).toBeChecked();
  await app.expectTiles("8 8 8 8 8r1 / 6b1 6 . 6 6");
  await page.getByRole("radio", { name: "Original" }).check();
  await app.expectTiles("8b1 8 8 8 8r1 / 6 6 . 6 6");
  await app.press("Undo");
  await expect(page.getByRole("radio", { name: "Variation 1" })).toHaveCount(0);
});

test("a paste, a drop and the box all open; what cannot be read says where and why, and changes nothing", async ({
  app,
  page,
}) => {
  const clean = testdata("pasted/clean.txt").toString();
  await app.open();
  await app.bring(testdata("pasted/powershell-utf16.txt"));
  expect(await app.shared("Bot input")).toBe(clean);
  await app.bring(testdata("pasted/bad-owner.txt").toString());
  await expect(page.getByRole("alert")).toContainText(/could not be opened: Line 12: .*owner/);
  expect(await app.shared("Bot input")).toBe(clean);

  await app.library("text");
  const box = page.getByRole("textbox", { name: "Text to open" });
  const submit = page.getByRole("dialog").getByRole("button", { name: "Open" });
  await box.fill("8b1 8\n8 8x\n8 8r1");
  await submit.click();
  await expect(page.getByRole("alert")).toContainText("Line 2:");
  expect(await page.evaluate(() => String(getSelection()))).toBe("8 8x");
  await box.fill("seed=25\nseed=60");
  await submit.click();
  await page.getByRole("combobox", { name: "Seed" }).selectOption("60");
  await expect(page.getByText("Seed 60.")).toBeVisible();
  expect(await core.read(await app.shared("Board text"))).toEqual(await core.read("60"));
});

test("a replay's names and messages stay text", async ({ app, page }) => {
  const markup = "<b id=brought>hello</b>";
  const agents = [{ index: 0, name: markup }];
  await app.open();
  await app.bringOrders(
    JSON.stringify({ uinput: ["seed=25"], agents, outputs: { 0: [`MESSAGE ${markup}`], 1: ["WAIT"] } }),
  );
  await expect(page.getByRole("heading", { name: `Blue ${markup}` })).toBeVisible();
  await expect(page.getByText(`Says: ${markup}`)).toBeVisible();
  await app.commands("Blue").fill("WAIT");
  await expect(page.getByText("Says:")).toHaveCount(0);
  await expect(page.locator("#brought")).toHaveCount(0);
});

test("each turn keeps its orders, and Cancel on an empty tile changes nothing", async ({ app, page }) => {
  await app.open();
  await app.bringOrders(replay);
  for (const turn of [12, 13]) {
    await app.goToTurn(turn);
    await app.commands("Blue").fill(`MESSAGE ${turn}`);
  }
  await app.goToTurn(12);
  await expect(app.commands("Blue")).toHaveValue("MESSAGE 12");
  await app.goToTurn(1);
  await app.choose("Cancel", "Orders");
  await app.drag([0, 0]);
  await app.press("Play turn");
  await expect(app.turn).toHaveText("Turn 2");
  await app.panel("Lines");
  await expect(page.getByText("Change the orders or the board on an earlier turn to start one.")).toBeVisible();
});

test("a game opens on its orders, and the race and the bot's turn are layers", async ({ app, page }) => {
  await app.open();
  await app.bringOrders(replay);
  const plans = () =>
    Promise.all(
      ["[data-given] [data-order]", "[data-route]", "[data-order]:not([data-given] *)"].map(
        async (marks) => (await page.locator(marks).count()) > 0,
      ),
    );
  await expect.poll(plans).toEqual([true, false, false]);
  await app.tick("The turn’s orders", false);
  await app.tick("Assignments");
  await expect.poll(plans).toEqual([false, true, false]);
  await app.tick("Assignments", false);
  await app.tick("The bot’s turn");
  await expect.poll(plans).toEqual([false, false, true]);
});
