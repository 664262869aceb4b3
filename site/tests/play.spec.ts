import { expect } from "@playwright/test";
import { adviser, planTurn } from "../src/engine/play.ts";
import { fallSilent, installLag } from "./lag.ts";
import { core, phone, test, testdata } from "./playground.ts";

test("orders are given by dragging, tapping and typing, shown before the turn, and acted out", async ({
  app,
  page,
}) => {
  await app.openBoard("matter 30 10\n8b2 8 8 8r1\n8b 8b 8 8");
  await app.choose("Play", "Mode");
  await app.seat("Red", "A person");
  await app.drag([0, 0], [2, 0]);
  await app.drag([0, 0]);
  await app.drag([0, 1]);
  await expect(app.commands("Blue")).toHaveValue("MOVE 1 0 0 2 0;MOVE 1 0 0 0 1");
  await app.drag([0, 0], [1, 0]);
  await expect(app.commands("Blue")).toHaveValue("MOVE 1 0 0 2 0;MOVE 1 0 0 1 0");
  await expect(page.locator('[data-order="move"][data-to="1,0"]')).toHaveText("2");

  await app.choose("Spawn", "Orders");
  await app.drag([0, 1]);
  await app.drag([2, 1]);
  await expect(page.getByText("Cannot SPAWN 1 2 1: the tile is not that side’s.")).toBeVisible();
  await app.choose("Build", "Orders");
  await app.drag([1, 1]);
  await expect(page.getByText("10 of 30 matter left")).toBeVisible();
  await app.choose("Cancel", "Orders");
  await app.drag([0, 1]);
  await expect(page.getByText("20 of 30 matter left")).toBeVisible();

  await app.commands("Red").fill("MOVE 1 3 0");
  await app.commands("Red").press("Enter");
  await expect(page.getByText("“MOVE 1 3 0” would forfeit")).toBeVisible();
  await app.commands("Red").fill("MOVE 1 3 0 2 0;SPAWN 2 3 0");
  await page.getByText("1 command skipped").click();
  await expect(page.getByText("SPAWN 2 3 0 is skipped: there is not enough matter.")).toBeVisible();
  await expect(app.turn).toHaveText("Turn 1");
  const acts = await page.locator("[data-play]").evaluateHandle((layer) => {
    const seen = new Set<string>();
    new MutationObserver(() => {
      const motions = [...layer.querySelectorAll<SVGElement>("[data-motion]")].map(({ dataset }) => dataset.motion);
      if (motions.length > 0) seen.add([...new Set(motions)].join());
    }).observe(layer, { subtree: true, childList: true });
    return seen;
  });
  await app.commands("Red").press("Enter");
  await expect(app.turn).toHaveText("Turn 2");
  await expect.poll(() => acts.evaluate((seen) => [...seen])).toEqual(["build,move", "recycle"]);
  await expect(page.locator("[data-motion]")).toHaveCount(0);
  await expect(app.piece([1, 0])).toHaveCSS("opacity", "1");
  await app.expectTiles("8b 7b2 8r1 8r / 7b 7b* 7 8");
});

test("a whole game is played against the bot", async ({ app, page }) => {
  test.slow();
  await app.openBoard("4b1 4 4 4 4\n4 4 4 4 4r1");
  await app.choose("Play", "Mode");
  await app.seat("Red", "Bot: nearest");
  await app.drag([0, 0], [1, 0]);
  await expect(app.commands("Blue")).toHaveValue("MOVE 1 0 0 1 0");
  for (let turn = await app.turn.innerText(); turn !== "End"; turn = await app.turn.innerText()) {
    if (turn !== "Turn 1") await app.press("Suggest Blue’s orders");
    await expect(app.commands("Blue")).not.toHaveValue("");
    await app.commands("Blue").press("Enter");
    await expect(app.turn).not.toHaveText(turn);
  }
  const { tiles } = (await core.read(await app.shared("Board text"))).position;
  const [blue = 0, red = 0] = ["blue", "red"].map((side) => tiles.filter(({ owner }) => owner === side).length);
  const result = blue === red ? "A draw" : `You ${blue > red ? "won" : "lost"} ${blue} to ${red}`;
  await expect(page.locator(".verdict h2")).toContainText(result);
  await expect(page.getByRole("button", { name: "Play turn" })).toBeDisabled();
});

test("minimax and MCTS can be watched to the end", async ({ app, page }) => {
  await app.openBoard("turn 196\n8b1 8 8 8 8 8\n8 8 8 8 8 8r1");
  await app.choose("Play", "Mode");
  await app.seat("Blue", "Bot: minimax");
  await app.seat("Red", "Bot: MCTS");
  await app.panel("Lines");
  await page.getByRole("combobox", { name: "Speed" }).selectOption("8×");
  await app.press("Run");
  await expect(page.locator(".verdict")).toContainText("The last turn has been played.");
  await expect(page.locator(".scoreboard .tiles b")).toHaveText([/^[2-9]$/, /^[2-9]$/]);
});

test("the page and its analysis go on while a bot thinks", async ({ app, page }) => {
  await app.openBoard("8b1 8 8 8 8r1", "&hide=judge");
  await app.choose("Play", "Mode");
  const started = page.waitForEvent("worker");
  await app.press("Suggest Blue’s orders");
  await expect(app.commands("Blue")).not.toHaveValue("");
  // From now on, the bots' worker thinks for ever.
  await (await started).evaluate(fallSilent);
  await app.press("Play turn");
  await expect(page.getByText("The bot is thinking…")).toBeVisible();
  await app.tick("Collision points");
  await app.viewFrom("Red");
  await expect.poll(() => app.points()).toEqual(["attack 1,0", "neutral 2,0", "defence 3,0"]);
});

test("a layer shows the bot's whole turn, with its reasons and a line to copy", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const board = "matter 40 10\n8b 8b2 8r2 8r\n8b 8b 8r1 8\n8 8b1 8 8";
  const plan = await planTurn(core, (await core.read(board)).position, "blue", adviser);
  await app.openBoard(board);
  await app.tick("The bot’s turn");
  await app.panel("Bot");
  const card = page.getByRole("region", { name: "The bot’s turn as Blue" });
  await expect(card.getByRole("listitem")).toContainText(plan.orders.map(({ why }) => why));
  for (const { kind, from, to } of plan.orders) {
    await expect(page.locator(`[data-order="${kind}"][data-from="${from}"][data-to="${to}"]`)).toBeVisible();
  }
  await card.getByRole("listitem").first().hover();
  await expect(app.caption).toContainText(`The bot would`);
  await card.getByRole("button", { name: "Copy" }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(plan.commands);
});

test("a refusal names the order that was refused, and goes with its cause", async ({ app, page }) => {
  await app.openBoard("matter 10 0\n8b1 8b 8 8r1");
  await app.choose("Play", "Mode");
  await app.choose("Spawn", "Orders");
  await app.drag([0, 0]);
  await app.choose("Build", "Orders");
  await app.drag([1, 0]);
  await expect(page.locator(".refusal")).toHaveText("Cannot BUILD 1 0: there is not enough matter.");
  await app.press("Undo");
  await expect(page.locator(".refusal")).toBeEmpty();
});

test("a double click plays one turn, a drag off the board is no order, and an order given late is played", async ({
  app,
  page,
}) => {
  await page.addInitScript(installLag, 100);
  await app.openBoard("matter 0 0\n8b1 8 8 8 8 8 8 8r1");
  await app.choose("Play", "Mode");
  await app.drag([0, 0], [1, 0], [1, -1]);
  await page.getByRole("button", { name: "Play turn" }).click();
  await app.drag([0, 0], [2, 0]);
  await expect(app.turn).toHaveText("Turn 2");
  await app.press("Previous turn");
  await expect(app.commands("Blue")).toHaveValue("MOVE 1 0 0 2 0");
  await app.press("Next turn");
  await app.press("Play turn");
  await expect(app.turn).toHaveText("Turn 3");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page.getByText("The bot is thinking…")).toHaveCount(0);
  await expect(app.turn).toHaveText("Turn 3");
});

test("bots that are seated on a replay play it themselves, and a bot stands in where the record ends", async ({
  app,
  page,
}) => {
  await app.open();
  await app.bringOrders(testdata("replays/local-runner-small.json"));
  await expect(page.getByRole("combobox", { name: "Red’s player" }).locator(":checked")).toHaveText("As recorded");
  await app.goToTurn(3);
  await app.commands("Blue").fill("WAIT");
  await app.press("Play turn");
  await expect(page.locator('.seat[data-side="red"]')).toContainText("The bot plays this side");
  await app.commands("Blue").fill("WAIT");
  await app.press("Play turn");
  await expect(app.turn).toHaveText("Turn 5");
  await app.press("Previous turn");
  await expect(app.commands("Red")).toHaveValue(/MOVE|SPAWN/);

  await app.bringOrders(testdata("replays/local-runner-small.json"));
  await app.goToTurn(12);
  for (const side of ["Blue", "Red"] as const) await app.seat(side, "Bot: random");
  await app.press("Run");
  await app.panel("Lines");
  await expect(page.getByRole("radio", { name: "Variation 1 from turn 12" })).toBeChecked();
});

test("the opponent outlasts a pasted seed and the undoing of a turn, and goes into a link with unplayed orders", async ({
  app,
  page,
}) => {
  await app.open();
  await app.choose("Play", "Mode");
  await app.seat("Red", "Bot: nearest");
  await app.bring("8b1 8 8 8r1");
  await app.drag([0, 0], [1, 0]);
  await app.press("Play turn");
  await expect(app.turn).toHaveText("Turn 2");
  await app.press("Undo");
  await app.open(await app.shared("Link"));
  await app.panel("Orders");
  await expect(page.getByRole("combobox", { name: "Red’s player" }).locator(":checked")).toHaveText("Bot: nearest");
  await expect(app.commands("Blue")).toHaveValue("MOVE 1 0 0 1 0");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("two taps move a robot", async ({ app, page }) => {
    await app.openBoard("8b1 8 8 8 8r1");
    await app.choose("Play", "Mode");
    for (const x of [0, 1]) {
      const spot = await app.spot([x, 0]);
      await page.touchscreen.tap(spot.x, spot.y);
    }
    await app.press("Play turn");
    await expect(app.turn).toHaveText("Turn 2");
    await expect(app.piece([1, 0])).toBeVisible();
  });
});
