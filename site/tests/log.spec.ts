import { expect } from "@playwright/test";
import { expectSound } from "./axe.ts";
import { phone, test, testdata } from "./playground.ts";

const saved = JSON.parse(testdata("stored/arena-game-v2.json").toString());
// A search that walks through the grass, on a turn that has some of everything.
saved.errors[0][0] = [
  "<img src=x onerror=alert(1)> thinking",
  "@grid me 0 1 2 3 4 5 6 0 1 2 3 4 5 6 1 2 3 4 5 6 7",
  "@arrow 0,0 3,0",
  '@label 5,0 "<b>hi</b>"',
  "@arrow 0,0 9,9",
].join("\n");

test("a saved game shows each turn's log as text, draws it, marks a grid's faults, and keeps it", async ({
  app,
  page,
}) => {
  await app.open();
  await expect(page.getByRole("tab", { name: "Log" })).toHaveCount(0);
  await app.bring(JSON.stringify(saved));
  await app.panel("Log");
  const [text, drawn] = [page.getByRole("region", { name: "Standard error" }), page.locator('[data-layer="log"]')];
  await expect(text).toHaveText("<img src=x onerror=alert(1)> thinking");
  await expect(drawn.locator('[data-mark="label"]')).toHaveText("<b>hi</b>");
  await expect(drawn.locator('[data-mark="arrow"]')).toHaveCount(1);
  await expect(page.locator(".slips")).toContainText("@arrow 0,0 9,9A tile is off the board.");
  await expect(drawn.locator("[data-differs]")).toHaveText(["–", "4", "5", "6", "7"]);
  await expect(page.getByRole("button", { name: "(3, 1): the bot has 3, Scrapline 4" })).toBeVisible();

  await page.getByRole("combobox", { name: "Compare with" }).selectOption("Distances to a tile");
  await expect(page.getByText("Select a tile on the board.")).toBeVisible();
  await app.drag([3, 2]);
  await expect(drawn.locator('[data-differs="3,2"]')).toHaveText("0");
  await page.getByRole("combobox", { name: "Compare with" }).selectOption("Blue’s distances");

  await app.goToTurn(2);
  await expect(text).toHaveText("2 of 2 points have a robot; 1 robots are left");
  await expect(page.getByText("Every tile agrees with Scrapline.")).toBeVisible();
  await app.reload();
  await app.panel("Log");
  await expect(page.getByRole("heading", { name: "Blue’s log, turn 196" })).toBeVisible();
  await expect(drawn.locator('[data-mark="arrow"]')).toHaveCount(2);
  await page.getByRole("checkbox", { name: "Show what it drew" }).uncheck();
  await expect(drawn).toHaveCount(0);
});

test.describe(() => {
  test.use(phone);
  test("on a phone the log is a panel that fits", async ({ app, page }) => {
    await app.open();
    await app.bring(JSON.stringify(saved));
    await app.panel("Log");
    await expect(page.locator("[data-differs]")).toHaveCount(5);
    await expectSound(page);
    for (const part of await page.locator(".tabs, .panel").all()) {
      expect(await part.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    }
  });
});
