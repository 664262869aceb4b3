import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { expectSound } from "./axe.ts";
import { Playground, phone, test, testdata } from "./playground.ts";
import { Workshop } from "./workshop.ts";

const contestBot = `const [width, height] = readline().split(" ").map(Number);
let turns = 0;
while (true) {
  for (let i = 0; i <= width * height; i++) readline();
  console.error("thinking", ++turns);
  if (turns === 3) null.oops;
  console.log("MESSAGE turn " + turns);
}`;

test("from a lesson, through the steps, to a won game and its review", async ({ app, page, context }) => {
  test.setTimeout(180_000);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const shop = new Workshop(page);
  await page.goto("lessons/distances.html");
  await page.getByRole("link", { name: /step 1 of the workshop/ }).click();
  await expect(shop.verdict).toContainText("Not yet right");
  await shop.press("Check");
  await expect(page.getByText("The smallest board that fails is this one, of 4 × 1")).toBeVisible();
  await expect(page.locator(".board [data-wrong]")).toHaveAttribute("data-wrong", "3");
  await expectSound(page);

  await page.getByText("has no distance yet gets").click();
  await page.keyboard.press("End");
  await page.keyboard.insertText(`
    for (const n of tile.neighbours) if (distance[n.index] > turn && isOpen(n, turn)) {
      distance[n.index] = turn; queue.push(n);
    }`);
  await expect(shop.verdict).toHaveText("Right on this board.");
  await shop.editor.press("ControlOrMeta+End");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.insertText(
    "for (const tile of own) if (!tile.robots && isOpen(tile, 1)) starts.push({ tile, turn: 1 });",
  );
  await shop.pass();

  for (const step of ["Grass", "Collision points", "Nearest robot", "Chains", "Spawns", "A whole turn"]) {
    await shop.press(`Next: ${step}`);
    await shop.useModel();
    await shop.pass();
    if (step === "Grass") await expect(page.getByRole("list", { name: "Legend" })).toContainText("Will turn to grass");
    if (step !== "Chains") continue;
    const rows = page.getByRole("table").first().getByRole("row");
    await expect(rows.filter({ hasText: "Yours" })).toContainText("8 / 8");
    await expect(rows.filter({ hasText: "Nearest robot" })).toContainText("3 / 8");
    await app.hover([4, 3]);
    await page.mouse.down();
    await app.hover([0, 6]);
    await page.mouse.up();
    await expect(rows.filter({ hasText: "Yours" })).not.toContainText("8 / 8");
  }

  await shop.press("Next: Search");
  await expect(shop.verdict).toContainText("another scores");
  await shop.press("My bot");
  await shop.press("Copy for CodinGame");
  await expect(page.getByText("Copied.")).toBeVisible({ timeout: 30_000 });
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/distance\[n\.index\] > turn.*readline/s);
  await shop.press("Run a 20-game match");
  const won = page.getByRole("button", { name: /^Won \d+ to \d+ seed 1, as Blue/ });
  await expect(won).toBeVisible({ timeout: 90_000 });
  await shop.press("Stop");
  await expectSound(page);
  const [review] = await Promise.all([context.waitForEvent("page"), won.click()]);
  await expect(review.getByRole("region", { name: "Turns that mattered" })).toBeVisible();
  await new Playground(review).panel("Orders");
  await expect(review.getByRole("heading", { name: "Blue My bot" })).toBeVisible();
});

test("runaway code is stopped, an error has its line, and the page goes on", async ({ app: _, page }) => {
  const shop = new Workshop(page);
  await shop.open();
  for (const [code, message] of [
    ["while (true) {}", "more than 1.3 seconds"],
    // No interrupt reaches a built-in, so this one ends the worker.
    ["while (true) new Array(2e6).fill(0).indexOf(1)", "more than 1.3 seconds"],
    ["const all = []; while (true) all.push(new ArrayBuffer(3e7))", "128 MB"],
    ["while (true) console.log('x'.repeat(1e5))", "too much output"],
    ["const f = () => f() + 1; f()", "too deep"],
    ["console.log('<b>hi</b>', [1]);\n\nfetch('./')", "Line 3: ReferenceError"],
  ] as const) {
    await shop.write(code);
    await shop.settled();
    await expect(shop.trouble).toContainText(message);
  }
  await expect(shop.console).toHaveText("<b>hi</b> [ 1 ]");
  await expect(page.locator(".error-line")).toHaveText("fetch('./')");
  await shop.press("Chains");
  await expect(shop.trouble).toContainText("Step 1, line 3");
  await shop.press("Show the line");
  await expect(page.getByRole("heading", { name: "Distances" })).toBeVisible();
  await shop.useModel();
  await expect(shop.verdict).toHaveText("Right on this board.");
  await page.reload();
  await shop.press("Bring back my code");
  await expect(shop.editor).toContainText("fetch('./')");
});

test("a pasted contest bot plays in the playground, which loads the sandbox only then", async ({ app, page }) => {
  const shop = new Workshop(page);
  await shop.open("workshop.html#step=bot");
  await page.getByRole("radio", { name: "A contest bot" }).check();
  await shop.write("const deep = (n: number): number => (n ? [n - 1].map(deep)[0] + 1 : 0); printErr([deep(1000)])");
  await expect(shop.console).toHaveText("[ 1000 ]");
  await shop.write(contestBot);
  await expect(shop.console).toHaveText("thinking 1");
  await page.getByRole("link", { name: "Play against it" }).click();
  await app.settled();
  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  expect(await loaded()).not.toMatch(/emscripten|own-bot|workshop/);
  for (const turn of [2, 3]) {
    await app.press("Play turn");
    await expect(app.turn).toHaveText(`Turn ${turn}`);
  }
  expect(await loaded()).toMatch(/emscripten/);
  await app.panel("Log");
  await expect(page.locator(".log-text")).toHaveText("thinking 2");
  await app.press("Play turn");
  await expect(page.getByRole("alert")).toContainText("My bot failed on turn 3. Line 6: TypeError");
  await expect(page.locator(".log")).toContainText(/turn 3thinking 3.*TypeError/);

  // A fix in another tab counts at once.
  const other = new Workshop(await page.context().newPage());
  await other.open("workshop.html#step=bot");
  await other.write(contestBot.replace("null.oops", ""));
  await other.press("My work");
  await expect(other.page.locator("[data-work]")).toHaveCount(2);
  await app.press("Try again");
  await expect(app.turn).toHaveText("Turn 4");
  await app.goToTurn(3);
  await expect(page.locator(".log-text")).toHaveText("thinking 3");

  await (await app.works()).filter({ hasText: "a contest bot" }).click();
  await expect(shop.editor).toContainText("thinking");
  await page.goBack();
  await expect(app.turn).toHaveText("Turn 3");
});

test("a file that is too long for the contest is copied with a warning", async ({ app: _, page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  const shop = new Workshop(page);
  await shop.open("workshop.html#step=bot");
  await page.getByRole("radio", { name: "A contest bot" }).check();
  await shop.write(`${`// ${"x".repeat(996)}\n`.repeat(100)}${contestBot}`);
  await shop.press("Copy for CodinGame");
  await expect(page.getByText("Copied.")).toBeVisible({ timeout: 30_000 });
  await expect(page.getByText(/The file has 100,\d{3} characters, and CodinGame takes 100,000/)).toBeVisible();
});

test("a file becomes My bot, an older tab asks before it takes over, and a match outlasts Back", async ({
  app,
  page,
}) => {
  const shop = new Workshop(page);
  await shop.open("workshop.html#step=bot");
  await page.getByRole("radio", { name: "A contest bot" }).check();
  await shop.write('throw new Error("older")');
  await shop.press("Run a 20-game match");
  const tally = page.getByText("won 0, drew 0, lost 20");
  await expect(tally).toBeVisible();

  const other = new Workshop(await page.context().newPage());
  await other.open("workshop.html#step=bot");
  const buffer = Buffer.from('throw new Error("newer")');
  await other.page.locator("input[type=file]").setInputFiles({ name: "new.js", mimeType: "text/javascript", buffer });
  await other.press("Run");
  await other.press("My work");
  await expect(other.page.locator("[data-work]")).toHaveText([/^new.js/, /^My bot/]);

  for (const [choice, plays] of [
    ["Play the code edited last", "newer"],
    ["Make this code My bot", "older"],
  ] as const) {
    await page.getByRole("link", { name: "Watch it" }).click();
    await shop.press(choice);
    await app.settled();
    await app.press("Play turn");
    await expect(page.getByRole("alert")).toContainText(plays);
    await page.goBack();
    await expect(tally).toBeVisible();
  }
});

test("code from a link or a file waits for Run, and replaces nothing", async ({ app, page }) => {
  const shop = new Workshop(page);
  const requests: string[] = [];
  await shop.open();
  await shop.write("// my own");
  await page.goto("about:blank");
  page.on("request", (request) => requests.push(request.url()));
  await shop.open(testdata("stored/code-link-v1.txt").toString().trim().replace("https://example.org/", ""));
  await expect(page.getByText("does not run until you press Run")).toBeVisible();
  await shop.editor.press("ControlOrMeta+End");
  await page.keyboard.insertText('console.log("ran")');
  await page.reload();
  await expect(page.getByRole("button", { name: "Check" })).toBeDisabled();
  const tab = await app.newTab("./#seed=5&players=person,mine");
  await tab.press("Play turn");
  await expect(tab.page.getByRole("alert")).toContainText("press Run there");
  expect(requests.join()).not.toContain("emscripten");
  await shop.press("Run");
  await expect(shop.console).toHaveText("ran");

  await shop.press("My work");
  const [download] = await Promise.all([page.waitForEvent("download"), shop.press("Download all")]);
  const file = { name: "works.json", mimeType: "application/json", buffer: readFileSync(await download.path()) };
  await expect(page.locator("[data-work]")).toHaveCount(2);
  for (const left of [1, 0]) {
    await page.getByRole("button", { name: "Delete My bot" }).first().click();
    await expect(page.locator("[data-work]")).toHaveCount(left);
  }
  await page.getByRole("dialog").locator("input[type=file]").setInputFiles(file);
  await expect(page.locator("[data-work]")).toHaveCount(2);
  await page.locator("[data-work]").last().click();
  await expect(shop.editor).toHaveText("// my own");
  await expect(page.getByText("does not run until you press Run")).toBeVisible();
});

test.describe("on a phone, in Japanese and in the dark", () => {
  test.use({ ...phone, colorScheme: "dark" });
  test("a step and My bot fit, and pass axe", async ({ app: _, page }) => {
    const shop = new Workshop(page);
    await shop.open("workshop.html#step=spawns&lang=ja");
    await expect(page.getByRole("heading", { name: "スポーン" })).toBeVisible();
    await expect(page.getByRole("row", { name: "あなた" })).toContainText(/\d \/ \d/);
    await expectSound(page);
    await shop.press("マイボット");
    await expect(shop.verdict).toContainText("指示");
    await expectSound(page);
  });
});
