import { expect } from "@playwright/test";
import { installLag } from "./lag.ts";
import { test, testdata } from "./playground.ts";

test("the front follows a robot while it is still being dragged", async ({ app, page }) => {
  await app.openBoard("8b1 8 8 8 8 8 8 8 8r1");
  expect(await app.points()).toEqual(["defence 3,0", "neutral 4,0", "attack 5,0"]);
  await app.hover([0, 0]);
  await page.mouse.down();
  await app.hover([2, 0]);
  await expect.poll(() => app.points()).toEqual(["defence 4,0", "neutral 5,0", "attack 6,0"]);
  await page.mouse.up();
  await app.expectTiles("8 8 8b1 8 8 8 8 8 8r1");
});

test("a map can be drawn from blank with every tool", async ({ app }) => {
  await app.open();
  await app.library("fresh");
  await app.enter("Width", 5);
  await app.enter("Height", 2);
  await app.press("Create");
  await expect(app.page.getByRole("heading", { name: "No collision points" })).toBeVisible();
  await app.page.getByRole("spinbutton", { name: "Add" }).fill("3");
  await app.drag([0, 0]);
  await app.choose("Red", "Side to paint");
  await app.drag([4, 0]);
  await app.choose("Recycler");
  await app.drag([4, 1]);
  await app.choose("Owner");
  await app.drag([3, 0], [3, 1]);
  await app.choose("Scrap");
  await app.enter("Amount", 4);
  await app.drag([0, 0], [1, 0]);
  await app.choose("Grass");
  await app.drag([0, 1], [2, 1]);
  await app.choose("Erase");
  await app.drag([3, 1]);
  await app.expectTiles("4b3 4 8 8r 8r3 / . . . 8 8r*");
  expect(await app.points()).toEqual(["defence 1,0", "neutral 2,0", "attack 3,0", "attack 3,1"]);
});

test("symmetry gives the other side the same stroke, and a stroke is one step of undo", async ({ app, page }) => {
  await app.openBoard("matter 10 10\n8 8 8 8\n8 8 8 8");
  await app.choose("Robots");
  await app.choose("Mirror", "Symmetry");
  await app.drag([0, 0], [0, 1]);
  await app.choose("Rotate", "Symmetry");
  await app.choose("Recycler");
  await app.drag([1, 0]);
  await app.expectTiles("8b1 8b* 8 8r1 / 8b1 8 8r* 8r1");
  await page.keyboard.press("Control+z");
  await app.press("Undo");
  await app.expectTiles("8 8 8 8 / 8 8 8 8");
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  await page.keyboard.press("Control+Shift+z");
  await app.expectTiles("8b1 8 8 8r1 / 8b1 8 8 8r1");
});

test("size and matter can be set, and a number out of range is refused with the range", async ({ app, page }) => {
  await app.openBoard("8b1 6 8r1", "&layers=to&tile=2,0");
  await app.panel("Setup");
  await app.enter("Height", 2);
  await app.enter("Width", 2);
  await app.enter("Red’s matter", 999999);
  await app.enter("Width", 25);
  await expect(page.getByText("Enter a whole number from 1 to 24.")).toBeVisible();
  expect(await app.shared("Board text")).toBe("matter 10 999999 /\n8b1 6 /\n8   8\n");
  await app.enter("Height", 1);
  await expect(page.getByText("Enter a whole number from 1 to 24.")).toBeHidden();
  await app.panel("Layers");
  // The selected tile went with the cropped column.
  await expect(page.getByText("Click a tile with the Move tool.")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("edits that come faster than their analysis all count", async ({ app, page }) => {
  await page.addInitScript(installLag, 300);
  await app.openBoard("8b1 6 8r1");
  await app.panel("Setup");
  await app.enter("Height", 2);
  await app.enter("Width", 2);
  await app.enter("Blue’s matter", 30);
  await app.enter("Red’s matter", 40);
  expect(await app.shared("Board text")).toBe("matter 30 40 /\n8b1 6 /\n8   8\n");

  await app.bring(testdata("replays/local-runner-small.json"));
  await page.getByRole("button", { name: "Next turn" }).click({ clickCount: 5 });
  await expect(app.turn).toHaveText("Turn 6");
});

test("the keyboard walks, drags, paints and selects", async ({ app, page }) => {
  await app.openBoard("8b1 8 8 8r1\n8 8 8 8");
  await page.getByRole("radio", { name: "Move" }).focus();
  for (const key of ["Tab", "Tab", "Tab"]) await page.keyboard.press(key);
  await expect(app.caption).toContainText("Tile (0, 0)");
  for (const key of ["Shift+ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator('[data-selected="1,1"]')).toHaveCount(1);
  for (const key of ["4", "x", "Shift+ArrowRight", "End", "6", "Enter"]) await page.keyboard.press(key);
  await app.expectTiles("8 8b1 8 8r1 / 8 8r 8r .");
});

test("Escape abandons a drag, and leaves the selection", async ({ app, page }) => {
  await app.openBoard("8b1 8 8 8r1", "&tile=3,0");
  await app.hover([0, 0]);
  await page.mouse.down();
  await app.hover([2, 0]);
  await expect(app.piece([2, 0])).toBeVisible();
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await app.expectTiles("8b1 8 8 8r1");
  await expect(page.locator("[data-selected]")).toHaveCount(1);
});

test("Ctrl+Z after entering a smaller width brings the cropped tiles back", async ({ app, page }) => {
  await app.openBoard("8b1 6 4r1");
  await app.panel("Setup");
  await page.getByRole("spinbutton", { name: "Width" }).selectText();
  for (const key of ["1", "Enter", "Control+z", "Tab"]) await page.keyboard.press(key);
  await app.expectTiles("8b1 6 4r1");
});

test("Enter acts on the tile that is outlined", async ({ app, page }) => {
  await app.openBoard("8b1 8 8 8r1");
  await app.choose("Grass");
  await app.drag([1, 0]);
  await app.hover([2, 0]);
  await page.keyboard.press("Enter");
  await app.expectTiles("8b1 . . 8r1");
});

test("a stroke that outlasts its mode is still finished, and kept", async ({ app, page }) => {
  await app.openBoard("8b1 8 8 8r1");
  await app.hover([0, 0]);
  await page.mouse.down();
  await app.hover([1, 0]);
  // As a second finger would.
  await page.getByRole("radio", { name: "Play" }).dispatchEvent("click");
  await page.mouse.up();
  await app.reload();
  await expect(app.piece([1, 0])).toBeVisible();
});

test("a press that takes a typed width paints one tile, though the board moves under it", async ({ app, page }) => {
  await app.openBoard("8b1 8 8 8 8 8r1");
  await app.choose("Grass");
  await app.panel("Setup");
  await page.getByRole("spinbutton", { name: "Width" }).fill("14");
  const { x, y } = await app.spot([3, 0]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await expect(page.getByRole("img", { name: "A board of 14 by 1" })).toBeVisible();
  await page.mouse.move(x + 2, y);
  await page.mouse.up();
  await app.expectTiles("8b1 8 8 . 8 8r1 8 8 8 8 8 8 8 8");
});
