import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type { GameReview } from "../src/engine/bridge.ts";
import { evaluationOf } from "../src/layers/evaluation.ts";
import { markedTurns } from "../src/play/review.ts";
import { en } from "../src/text/en.ts";
import { test } from "./blog.ts";
import { inRepository } from "./files.ts";
import { installLag } from "./lag.ts";
import { core, testdata } from "./playground.ts";

test.use({ fullEffort: true });

const battle =
  "matter 10 10\nturn 9\n8b 8b 8b 8b1 8r1 8r 8r 8r\n8b 8b 8b 8b . 8r 8r 8r\n8b 8b 8b 8b 8r2 8r 8r 8r\n8b 8b 8b 8b1 . 8r 8r 8r";
const replay = testdata("replays/local-runner-small.json");
const { position } = await core.read(battle);
const bar = (page: Page) => page.locator("[data-bar]");
const hollow = (page: Page) => page.locator("[data-order]:not([data-given] *)");

/** One of the games to watch, as a file, and the review that the command gave it. */
function watched(name: string): { work: Buffer; review: GameReview } {
  const file = (kind: string) => readFileSync(inRepository(`site/src/playground/start/games/${name}.${kind}.json`));
  return { work: file("game"), review: JSON.parse(file("review").toString()).games[0] };
}

test("the bar follows each edit, is exact on a sealed board, and can be switched off", async ({ app, page }) => {
  await app.openBoard(battle);
  const firm = await evaluationOf(core, position, { side: "blue" });
  await expect(bar(page)).toHaveAttribute("data-play-outs", `${firm.playOuts}`);
  await expect(bar(page)).toHaveAttribute("data-bar", `${firm.margin}`);
  await expect(page.locator(".verdict")).toContainText(en.judge.grounds(firm));
  await app.choose("Grass");
  await app.drag([3, 0], [3, 2]);
  await expect(bar(page)).toHaveAccessibleName("Red wins by 1 tile. This is exact.");
  await expect(page.locator(".verdict")).toContainText("Sealed: Red will win 14 to 13This result is exact.");
  await app.judge(false);
  await app.reload();
  await expect(page.locator(".verdict")).toContainText("Sealed: Red will win 14 to 13This result is exact.");
  await expect(bar(page)).toHaveCount(0);
});

test("against a bot the judge waits to be asked; then it judges my orders, shows the reply, and plays its best", async ({
  app,
  page,
}) => {
  const { candidates, verdict } = await evaluationOf(core, position, { side: "blue", commands: "MOVE 1 3 3 2 3" });
  await app.openBoard(battle);
  await app.choose("Play", "Mode");
  await app.drag([3, 3], [2, 3]);
  await expect(page.locator("[data-bar], .this-turn")).toHaveCount(0);
  await app.judge(true);
  await app.panel("Review");
  await expect(page.locator(".this-turn h2")).toContainText(`Blue’s turn is a blunder: ${verdict?.text}`);
  await expect(hollow(page).and(page.locator('[data-side="red"][data-to="3,2"]'))).toBeVisible();
  await expect(page.locator(".candidates .plain")).toContainText(candidates.map(({ apart }) => en.judge.trait(apart)));

  await page.locator(".candidates .plain").first().hover();
  await expect(page.locator(".passing")).toHaveText("How it could go on: turn 10");
  await app.press("Play choice 1");
  await expect(app.turn).toHaveText("Turn 10");
  await app.press("Previous turn");
  await app.panel("Orders");
  await expect(app.commands("Blue")).toHaveValue(verdict?.better ?? "");
});

test("each recycler's site shows its trade and previews its grass, and an edit or an order shows what it changed", async ({
  app,
  page,
}) => {
  const { recyclers } = await evaluationOf(core, position, { side: "blue", recyclers: true });
  await app.openBoard(battle);
  await app.tick("What each recycler would do");
  await expect(page.locator("[data-site]")).toHaveText(recyclers.map(({ matter }) => new RegExp(`^${matter}[+−0]`)));
  await app.hover([0, 0]);
  await expect(page.locator("[data-eaten]")).toHaveCount(3);
  await expect(app.caption).toContainText("brings 24 matter and turns 3 tiles (3 of Blue’s, 0 of Red’s) to grass");

  await app.openBoard("8b1 8 8 8 8 8 8 8 8r1");
  await app.tick("What changed");
  await app.drag([0, 0], [2, 0]);
  await expect(page.locator('[data-layer-box="changes"] p')).toHaveText(
    /^Blue’s margin changed by \+.* 2 tiles better for Blue · 0 tiles better for Red · 1 point gained/,
  );
  await expect(page.locator('[data-changed="blue"]')).toHaveCount(2);
  await app.choose("Play", "Mode");
  await app.judge(true);
  await app.drag([2, 0], [3, 0]);
  await expect(page.locator('[data-layer-box="changes"] p')).toContainText("1 tile better for Blue");
});

test("a game opens on the turn that lost it, which can be tried again, practised, and found again after a reload", async ({
  app,
  page,
}) => {
  const { review, work } = watched("block");
  const [lost] = markedTurns(review);
  if (!lost) throw new Error("the game has no marked turn");
  const [name, side] = [lost.side === "blue" ? "Blue" : "Red", lost.side] as const;
  await app.open();
  await app.bring(work);
  await expect(page.locator(".verdict")).toContainText(`lost it on turn ${review.lostOn}`, { timeout: 40_000 });
  await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 40_000 });
  await expect(page.locator(".chart .flag")).toHaveCount(markedTurns(review).length);
  await page.locator(".marked button").first().click();
  await expect(app.turn).toHaveText(`Turn ${review.lostOn}`);
  await expect(page.locator(".this-turn h2")).toContainText(lost.verdict.text ?? "");
  await expect(page.locator(".reasons li")).toHaveCount(lost.verdict.why.length);
  await expect(hollow(page).first()).toBeVisible();
  const controls = page.locator("button, a[href], input, select, textarea, summary, dfn[tabindex]");
  expect(await controls.filter({ visible: true }).count()).toBeLessThanOrEqual(40);

  await app.press("Try again");
  await expect(page.locator(`[data-order][data-side="${side}"], .candidates`)).toHaveCount(0);
  await app.panel("Orders");
  await app.commands(name).fill(lost.verdict.better);
  await app.panel("Review");
  await app.press("Check my turn");
  await expect(page.locator(".this-turn")).toContainText("Found it", { timeout: 20_000 });
  await app.press("Show the answer");
  await expect(hollow(page).first()).toBeVisible();

  await app.press(/^Practise/);
  await expect(page.getByRole("dialog").getByRole("button", { name: "Check" })).toBeVisible();
  await page.keyboard.press("Escape");

  await app.reload();
  await expect(page.locator(".marked button").first()).toContainText("Lost here");
  await expect(page.locator(".line-review progress")).toHaveCount(0, { timeout: 1 });
});

test("several games dropped together give each player's losses by cause", async ({ app, page }) => {
  await app.open();
  await app.bring(watched("block").work, Buffer.from("not a game"), replay);
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator(".error")).toContainText("brought 2", { timeout: 40_000 });
  await dialog.getByRole("button", { name: "Stop" }).click();
  const { review } = watched("block");
  await expect(dialog.getByRole("listitem")).toContainText(
    `It ${en.judge.causes[review.cause ?? "stalled"]} in 1 game.`,
  );
  await dialog.getByRole("button", { name: "brought 1" }).click();
  await expect(app.turn).toHaveText(`Turn ${review.lostOn}`);
});

test("a review can be stopped and resumed, and a log gets the chart alone", async ({ app, page }) => {
  await page.addInitScript(installLag, 100);
  await app.open();
  await app.bring(replay);
  await app.press("Stop");
  const reached = await page.getByRole("progressbar").getAttribute("value");
  await app.goToTurn(3);
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", `${reached}`);
  await app.press("Go on");
  await expect(page.getByRole("progressbar")).not.toHaveAttribute("value", `${reached}`);

  await app.bring(testdata("pasted/several-turns.txt"));
  await expect(page.getByText("A log has no orders")).toBeVisible();
  await expect(page.locator(".plot .chance")).toBeAttached();
  await expect(page.locator(".marked button, .flag")).toHaveCount(0);
});

test("a picture and a live figure can show the bar and the judge's layers", async ({ app, blog, page }) => {
  await app.openBoard(battle, "&layers=recyclers");
  await app.press("Share");
  await app.choose("Picture", "What to share");
  await page.getByRole("checkbox", { name: "The evaluation bar" }).check();
  await expect(page.locator(".share")).toHaveAttribute("aria-busy", "false");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save SVG")]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/data-site=.*data-bar=/s);

  const figure = await blog.figure(
    `game="${blog.upload("/game.json", replay, "application/json")}" turn="8" layers="bar better changes"`,
  );
  for (const part of [bar(page), figure.getByText(/Blue’s turn/).first(), figure.getByText("margin changed by")])
    await expect(part).toBeVisible();
});
