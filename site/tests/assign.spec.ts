import { expect } from "@playwright/test";
import { expectSound } from "./axe.ts";
import { phone, test } from "./playground.ts";

test("robots are assigned by hand, beside the solver's score, and the plan outlasts undo, a link and a reload", async ({
  app,
  page,
}) => {
  await app.open("./?seed=25");
  await app.panel("Score");
  await app.press("Assign by hand");
  const [headline, routes] = [page.locator(".verdict"), page.getByRole("textbox", { name: "Your routes, as text" })];
  await expect(headline).toContainText("Blue secures 0 of 8");

  await app.drag([4, 3], [7, 3], [7, 2]);
  await app.drag([3, 4]);
  await app.drag([7, 0]);
  await expect(routes).toHaveValue("4,3 7,3 7,2; 3,4 7,0");
  await expect(page.getByRole("list", { name: "Missed" })).toContainText("arrives on turn 8; Red is there on 8");
  const missedTile = page.locator(".missed b");
  expect(await missedTile.evaluate((tile) => tile.scrollWidth - tile.clientWidth)).toBe(0);
  await expect(page.getByRole("row", { name: "Defence points secured" })).toContainText(/2 → 20\s*8 → 80/);
  await expectSound(page);

  await routes.fill("4,3 seven");
  await routes.press("Enter");
  await expect(page.getByRole("alert").filter({ hasText: "“seven” is not a tile" })).toBeVisible();
  await app.press("Undo");
  await app.press("Undo");
  await app.press("Undo");
  await page.getByRole("combobox", { name: "The rest" }).selectOption("beam search");
  await expect(headline).toContainText("Blue secures 8 of 8");
  await expect(page).toHaveURL(/solver=beam&assign=4,3\+7,3\+7,2$/);

  const other = await app.newTab(page.url());
  await expect(other.page.getByText("pinned")).toHaveCount(1);
  await app.reload();
  await expect(routes).toHaveValue("4,3 7,3 7,2");
});

test.describe("a phone", () => {
  test.use(phone);

  test("nearest is given an order, and is stepped through until it gets stuck", async ({ app, page }) => {
    await app.open("./?seed=25&solver=nearest&order=7,1+7,2");
    await app.choose("Order", "Assigning tools");
    await app.drag([7, 0]);
    await app.press("Start again from the first point");
    await app.press("Serve the next point");
    await expect(app.caption).toContainText("(7, 1) gets its nearest free robot");
    await app.press("Serve the next point");
    await app.press("Serve the next point");
    await expect(app.caption).toContainText("Stuck at (7, 0)");
    await expectSound(page);
  });
});

test("a lesson's figure opens in the playground with its own plan", async ({ app, page }) => {
  await page.goto("lessons/nearest.html");
  const figure = page.locator("figure").first();
  await figure.scrollIntoViewIfNeeded();
  await expect(figure.getByRole("status")).toContainText("2 of 3");
  await figure.getByRole("link", { name: "Open in the playground" }).click();
  await app.settled();
  await expect(page.locator(".verdict h2")).toContainText("2 of 3");
});
