import { expect } from "@playwright/test";
import { test } from "./blog.ts";
import { testdata } from "./playground.ts";

test.use({ viewport: { width: 1280, height: 800 } });

test("a first visit has a live board, three ways on, and few controls", async ({ app, page }) => {
  await app.open();
  await expect(page.getByText("Drag a robot, and watch the front move.")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Blue secures 8 of 8 defence points" })).toBeVisible();
  await expect(page.getByText("Nearest robot alone would secure 3.")).toBeVisible();
  const kinds = (await app.points()).map((point) => point.split(" ")[0]);
  expect(["defence", "neutral", "attack"].map((kind) => kinds.filter((k) => k === kind).length)).toEqual([8, 6, 8]);
  await expect(page.locator(".ways b")).toHaveText(["Learn", "Watch a game", "Play the bot"]);
  const controls = page.locator("button, a[href], input, select, textarea, summary, dfn[tabindex]");
  expect(await controls.filter({ visible: true }).count()).toBeLessThanOrEqual(28);

  const term = page.locator(".verdict dfn");
  await term.focus();
  expect(await term.evaluate((word) => getComputedStyle(word, "::after").content)).toContain("front line");
});

test("Watch runs a game by itself, and stops on the turn that lost it", async ({ app, page }) => {
  await app.open();
  await app.press("Watch a game");
  await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
  await expect(page.locator(".marked button").first()).toContainText("Lost here");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(page.locator(".marked button").first()).toHaveAttribute("aria-current", "true");
  await expect(page.locator(".this-turn")).toContainText("Red’s turn is a blunder");
  await expect(page.getByRole("button", { name: "Run" })).toBeVisible();
});

test("a match shows no plan, says why a drag does nothing, and ends on Rematch, Review and the next level", async ({
  app,
  page,
}) => {
  const [verdict, plans] = [page.locator(".verdict"), page.locator("[data-point], [data-route], [data-bar]")];
  const press = (name: string) => verdict.getByRole("button", { name }).click();
  await app.open();
  await app.press("Play the bot");
  await app.press("Level 1");
  await expect(verdict).toContainText(/Your turn.*10 matter buys 1 robot/);
  await expect(page.locator("[data-matter]")).toHaveText(["10", "10"]);
  await app.settled();
  await expect(plans).toHaveCount(0);

  // A board that is brought is played against the same opponent.
  await app.bring("matter 0 0\nturn 200\n8b1 8b 8 . 8r1");
  await app.drag([1, 0], [2, 0]);
  await expect(page.locator(".refusal")).toContainText("There is no robot on that tile.");
  await app.drag([4, 0], [2, 0]);
  await expect(page.locator(".refusal")).toContainText("Those are the bot’s robots.");
  await app.press("Play turn");
  await expect(verdict).toContainText("You won 2 to 1");
  await expect(plans).toHaveCount(0);

  await press("Rematch");
  await expect(app.turn).toHaveText("Turn 200");
  await app.press("Play turn");
  await press("Review");
  await expect(page.getByRole("tab", { name: "Review" })).toHaveAttribute("aria-selected", "true");
  await expect(page.locator("[data-bar]")).toBeVisible();
  await app.choose("Play", "Mode");
  await press("Play Level 2");
  await expect(app.turn).toHaveText("Turn 1");
  await expect(page.locator('.standing[data-side="red"] bdi')).toHaveText("Level 2");

  await app.reload();
  await app.library("fresh");
  await app.press("Play the bot");
  await expect(page.getByRole("button", { name: "Level 1" })).toContainText("Beaten");
  await expect(page.getByRole("button", { name: "Level 2" })).toBeFocused();
});

// Private games and the failures are tested in bookmarklet.test.ts.
test("a pasted replay's address leads to the bookmarklet, which opens the game from its page", async ({
  app,
  blog,
  page,
}) => {
  await app.open();
  await app.bring("https://www.codingame.com/share-replay/688123456");
  await expect(page.getByRole("alert")).toContainText("688123456");
  await app.press("Show me how");
  const bookmarklet = await page.getByRole("link", { name: "Open in Scrapline" }).getAttribute("href");

  blog.upload("/services/gameResult/findByGameId", testdata("replays/site-shape.json"), "application/json");
  await page.goto(blog.upload("/replay/688123456", `<a href="${bookmarklet}">Bookmark</a>`, "text/html"));
  await page.getByRole("link").click();
  await expect(page.locator(".playground")).toHaveAttribute("data-mode", "review");
  await expect(page).toHaveURL(/#v=1&board=/);
  const names = await page.locator(".standing bdi").allTextContents();
  await app.reload();
  await expect(page.locator(".standing bdi")).toHaveText(names);
});
