import { expect } from "@playwright/test";
import { fallSilent } from "./lag.ts";
import { test, testdata } from "./playground.ts";

test("each step of the method can be switched", async ({ app, page }) => {
  await app.open("index.html?seed=60");
  const verdict = page.locator(".verdict h2");
  await expect(verdict).toHaveText("Blue secures 7 of 7 defence points");
  await expect(page.locator("[data-spawn]").first()).toBeVisible();
  await app.tick("Front-line spawns", false);
  await expect(verdict).toHaveText("Blue secures 4 of 7 defence points");
  await expect(page.locator("[data-spawn]")).toHaveCount(0);
  await expect(page.locator('[data-point="defence"][data-status="uncovered"]')).toHaveText(["!", "!", "!"]);
  await app.library("fresh");
  await app.press(/^Chains/);
  await expect(verdict).toHaveText("Blue secures 8 of 8 defence points");
  await app.tick("Chains", false);
  await expect(verdict).toHaveText("Blue secures 3 of 8 defence points");
  await expect(await app.legend()).not.toContainText("Late robot’s route");
  await app.tick("Robots one turn late");
  await expect(await app.legend()).toContainText("Late robot’s route");
});

test("each layer draws the core's numbers, and the legend names only what is on show", async ({ app, page }) => {
  await app.openBoard("8b1 8 3 8 8r1\n. . 9r* . .", "&layers=");
  const numbers = (layer: string) => page.locator(`[data-layer="${layer}"] text`);
  await expect((await app.legend()).locator("li")).toHaveText([
    /Will turn to grass/,
    /Robots/,
    /Recycler/,
    /Owned tile/,
    /Grass/,
    /Scrap/,
  ]);
  await page.locator(".words summary").click();
  expect(await app.points()).toEqual([]);
  await app.tick("Blue’s distances");
  await expect(numbers("blue")).toHaveText(["0", "1", "2", "3", "4"]);
  await app.tick("Red’s distances");
  await expect(numbers("red")).toHaveText(["4", "3", "2", "1", "0"]);
  await app.tick("Turns until grass");
  await expect(numbers("grass")).toHaveText(["3", "9"]);
  await app.tick("Distances to a tile");
  await app.drag([3, 0]);
  await expect(numbers("to")).toHaveText(["3", "2", "1", "0", "1"]);
  await expect(await app.legend()).toContainText("Turns to (3, 0)");
});

test("the other side's view swaps defence and attack, but not the sides' distances", async ({ app, page }) => {
  await app.openBoard("8b1 8 8 8r1", "&layers=points,blue");
  expect(await app.points()).toEqual(["defence 1,0", "attack 2,0"]);
  await app.viewFrom("Red");
  expect(await app.points()).toEqual(["attack 1,0", "defence 2,0"]);
  await expect(page.locator('[data-layer="blue"] text')).toHaveText(["0", "1", "2", "3"]);
});

test("pointing at a point or a route explains it and lights the route", async ({ app, page }) => {
  await app.openBoard("matter 0 0\n8b1 8 8 8 8 8 8 8 8r1");
  await app.hover([3, 0]);
  await expect(app.caption).toContainText(
    "Blue can be here on turn 3, and Red not until turn 5. So it is a defence point: Blue leads by only 2 turns. Route A secures it on turn 3.",
  );
  await app.hover([2, 0]);
  await expect(app.caption).toContainText("Route A 1 robot from (0, 0)");
  await expect(app.caption).toContainText("It is in time for (3, 0) on turn 3 and (4, 0) on turn 4.");
  await expect(page.locator("[data-route]")).toHaveAttribute("data-emphasis", "lit");
  await app.hover([7, 0]);
  await expect(page.locator("[data-route]")).toHaveAttribute("data-emphasis", "plain");
  await app.panel("Score");
  await page.getByRole("button", { name: "1 robot from" }).focus();
  await expect(page.locator("[data-route]")).toHaveAttribute("data-emphasis", "lit");
});

test("the score's terms add up to it", async ({ app, page }) => {
  await app.open();
  await app.panel("Score");
  await expect(page.getByRole("row", { name: "Defence points secured" }).getByRole("cell").first()).toHaveText("8");
  const values = await page.locator(".terms td:last-child").allTextContents();
  const score = Number(await page.getByRole("heading", { name: "Score" }).locator("b").textContent());
  expect(values.reduce((sum, value) => sum + Number(value), 0)).toBeCloseTo(score);
});

test("where the sides touch, holds and blocks are shown", async ({ app, page }) => {
  await app.openBoard("matter 10 0\n8b2 8r2\n. .\n8b 8r5\n8b .\n. .\n8b1 8r9");
  for (const status of ["held", "blocked", "short"])
    await expect(page.locator(`[data-hold="${status}"]`)).toHaveCount(1);
  await app.hover([0, 0]);
  await expect(app.caption).toContainText("Red can enter with 2 robots this turn; Blue holds it with 2 staying.");
});

test("every example opens, as does a seed too long for a JavaScript number", async ({ app, page }) => {
  await app.open();
  for (const [name, size] of [
    [/^Checkerboard/, "24 by 12"],
    [/^Mid-game/, "15 by 7"],
    [/^The vanishing bridge/, "13 by 7"],
  ] as const) {
    await app.library("fresh");
    await app.press(name);
    await expect(page.getByRole("img", { name: size })).toBeVisible();
    await expect(page.locator("[data-point]").first()).toBeVisible();
  }
  const seed = "-2675635324638569501";
  await app.library("fresh");
  await page.getByRole("textbox", { name: "Seed" }).fill("<b>");
  await page.getByRole("dialog").getByRole("button", { name: "Open", exact: true }).click();
  await expect(page.getByRole("alert")).toContainText("is not a seed");
  await page.getByRole("textbox", { name: "Seed" }).fill(` seed=${seed} `);
  await page.getByRole("dialog").getByRole("button", { name: "Open", exact: true }).click();
  await expect(page.getByText(`Seed ${seed}.`)).toBeVisible();
  const typed = await app.shared("Board text");
  await app.library("fresh");
  await app.press("Random");
  await expect(page.locator(".hint")).toContainText(/Seed \d+\./);
  await app.open(`./?seed=${seed}`);
  expect(await app.shared("Board text")).toBe(typed);
});

test("the smallest board and the largest stacks are drawn", async ({ app, page }) => {
  await app.openBoard("matter 999999 0\n99b9999");
  await expect(app.piece([0, 0])).toHaveText("9999");
  await app.choose("Robots");
  await app.drag([0, 0]);
  await app.expectTiles("99b9999");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the headline fits the phase", async ({ app, page }) => {
  for (const [board, headline] of [
    ["8b1 8 8", "No collision points"],
    ["8b1 8 8 8 8 8 8 8r1", "Blue secures 1 of 1 defence point"],
    ["8b1 8r1 8 8 8", "The sides have met"],
    ["8b1 8 . 8 8 8r1", "Sealed: Red will win 3 to 2"],
  ] as const) {
    await app.openBoard(board, "&hide=judge");
    await expect(page.locator(".verdict h2")).toHaveText(headline);
  }
});

test("an edit shows at once under the last overlay, and is not explained until its own analysis comes", async ({
  app,
  page,
}) => {
  await app.openBoard("8b1 8 8 8 8 8 8r1", "&layers=points&tile=3,0");
  await expect(app.caption).toContainText("neutral point");
  await page.workers()[0]?.evaluate(fallSilent);
  await app.hover([0, 0]);
  await page.mouse.down();
  await app.hover([2, 0]);
  await page.mouse.up();
  await expect(app.piece([2, 0])).toBeVisible();
  expect(await app.points()).toHaveLength(3);
  await expect(app.caption).toHaveText("Tile (3, 0) 8 scrap · no owner");
  await expect(page.locator("[data-overlay]:has([data-point])")).toHaveCSS("opacity", "0.3");
});

test("the turn and the counts go on changing under the browser's translation", async ({ app, page }) => {
  await app.open();
  await app.bring(testdata("replays/local-runner-small.json"));
  await app.judge(false);
  await app.panel("Orders");
  const words = () => page.locator(".scoreboard, .verdict, .seat .remark").allTextContents();
  await app.goToTurn(9);
  const expected = await words();
  await app.goToTurn(2);
  await page.evaluate(() => {
    const texts = document.evaluate("//body//text()[not(ancestor::*[name()='svg'])]", document, null, 7);
    for (let i = 0; i < texts.snapshotLength; i++) {
      const text = texts.snapshotItem(i) as Text;
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    }
  });
  await app.goToTurn(9);
  await expect.poll(words).toEqual(expected);
});
