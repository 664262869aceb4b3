import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { openDocument, resolveTurn } from "../src/engine/play.ts";
import { frameAt } from "../src/game/game.ts";
import { evaluationOf } from "../src/layers/evaluation.ts";
import { signed } from "../src/text/format.ts";
import { test } from "./blog.ts";
import { installLag } from "./lag.ts";
import { core, type Playground, testdata } from "./playground.ts";

const battle =
  "matter 10 10\nturn 9\n8b 8b 8b 8b1 8r1 8r 8r 8r\n8b 8b 8b 8b . 8r 8r 8r\n8b 8b 8b 8b 8r2 8r 8r 8r\n8b 8b 8b 8b1 . 8r 8r 8r";
const replay = testdata("replays/local-runner-small.json");
const { position } = await core.read(battle);
const bar = (page: Page) => page.locator("[data-bar]");
const hollow = (page: Page) => page.locator("[data-order]:not([data-given] *)");

async function tick(app: Playground, name: string): Promise<void> {
  await app.panel("Review");
  await app.page.getByRole("checkbox", { name }).check();
}

test("the bar follows each edit, is exact on a sealed board, and can be switched off", async ({ app, page }) => {
  await app.openBoard(battle);
  await expect(bar(page)).toHaveAttribute(
    "data-bar",
    `${(await evaluationOf(core, position, { side: "blue" })).margin}`,
  );
  await app.choose("Grass");
  await app.drag([3, 0], [3, 2]);
  await expect(bar(page)).toHaveAccessibleName("Red wins by 1 tile. This is exact.");
  await expect(page.locator(".verdict")).toContainText("Sealed: Red will win 14 to 13This result is exact.");
  await app.judge(false);
  await app.reload();
  await expect(page.locator(".verdict")).toContainText("Sealed: Red will win 14 to 13This result is exact.");
  await expect(bar(page)).toHaveCount(0);
});

test("against a bot the judge waits to be asked; then it values my orders, shows its best, and plays one", async ({
  app,
  page,
}) => {
  const {
    candidates,
    margin,
    yours = NaN,
  } = await evaluationOf(core, position, { side: "blue", commands: "MOVE 1 3 3 2 3" });
  await app.openBoard(battle);
  await app.choose("Play", "Mode");
  await app.drag([3, 3], [2, 3]);
  await expect(page.locator("[data-bar], .yours:not(:empty)")).toHaveCount(0);
  await app.judge(true);
  await expect(page.locator(".yours")).toHaveText(`Blue’s orders ${signed(yours)} · best ${signed(margin)}`);
  await expect(page.locator(".candidates li b")).toHaveText(candidates.map((each) => signed(each.margin)));

  const best = candidates[0]?.commands ?? "";
  await page.locator(".candidates li b").first().hover();
  for (const { kind, from } of (await resolveTurn(core, position, { blue: best, red: "" })).orders) {
    await expect(
      hollow(page)
        .and(page.locator(`[data-order="${kind}"][data-from="${from}"]`))
        .first(),
    ).toBeVisible();
  }
  await app.press("Play choice 1");
  await expect(app.turn).toHaveText("Turn 10");
  await app.press("Previous turn");
  await app.panel("Orders");
  await expect(app.commands("Blue")).toHaveValue(best);
});

test("each recycler's site shows its trade and previews its grass, and an edit or an order shows what it changed", async ({
  app,
  page,
}) => {
  const { recyclers } = await evaluationOf(core, position, { side: "blue", recyclers: true });
  await app.openBoard(battle);
  await tick(app, "Advise on recyclers");
  await expect(page.locator("[data-site]")).toHaveText(recyclers.map(({ matter }) => new RegExp(`^${matter}[+−]`)));
  await app.hover([0, 0]);
  await expect(page.locator("[data-eaten]")).toHaveCount(3);
  await expect(app.caption).toContainText("brings 24 matter and turns 3 tiles (3 of Blue’s, 0 of Red’s) to grass");

  await app.openBoard("8b1 8 8 8 8 8 8 8 8r1");
  await tick(app, "Show what changed");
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

test("a game is reviewed as it opens; a key goes to a costly turn, which can be tried again and played out", async ({
  app,
  page,
}) => {
  const { game } = await openDocument(core, replay);
  await app.open();
  await app.bring(replay);
  await expect(page.locator(".costliest button")).toHaveCount(6);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(page.locator(".plot .chance")).toBeVisible();
  await app.choose("Red", "View from");
  await page.keyboard.press("n");
  await expect(hollow(page).first()).toBeVisible();
  const index = Number(await page.getByRole("slider", { name: "Turn" }).inputValue());
  const { red } = await core.call(
    "reviewTurn",
    { commands: game.frames[index + 1]?.commands },
    frameAt(game.frames, index).position,
  );
  await expect(page.locator(".this-turn h2")).toHaveText(`Turn ${index + 1} cost Red ${red?.cost.toFixed(1)} tiles`);
  await expect(page.locator(".reasons li")).toHaveText(red?.why.map(({ text }) => text) ?? [], { ignoreCase: true });
  await expect(page.locator('[data-given] [data-side="red"]').first()).toBeVisible();

  await app.press("Try again");
  await expect(page.locator('[data-order][data-side="red"], .candidates')).toHaveCount(0);
  await app.panel("Orders");
  await app.commands("Red").fill(red?.better ?? "");
  await app.panel("Review");
  await app.press("Check my turn");
  await expect(page.locator(".this-turn")).toContainText("Found it");
  await app.press("Show the answer");
  await expect(hollow(page).first()).toBeVisible();
  await app.panel("Orders");
  await expect(app.commands("Red")).toHaveValue(game.frames[index + 1]?.commands?.red ?? "");

  await app.panel("Lines");
  await page.getByRole("combobox", { name: "Games a line" }).selectOption("10 games");
  await app.press("Play it out");
  await expect(page.locator(".conclusion")).toContainText("Red’s margin at the end is");
  await expect(page.locator(".results tbody tr")).toHaveCount(1);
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
  await expect(page.locator('[data-measure="outlook"]')).toContainText("%");
  await expect(page.locator(".costliest, .flag")).toHaveCount(0);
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
  for (const part of [
    bar(page),
    figure.getByText(/Blue’s orders (cost|are)/).first(),
    figure.getByText("margin changed by"),
  ])
    await expect(part).toBeVisible();
});
