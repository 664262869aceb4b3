import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type { XY } from "../src/game/position.ts";
import { expectSound } from "./axe.ts";
import { settled, test } from "./blog.ts";
import { spotOf } from "./board.ts";

async function drag(page: Page, ...tiles: XY[]): Promise<void> {
  for (const [index, at] of tiles.entries()) {
    const { x, y } = await spotOf(page.getByRole("dialog"), at);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

test("a figure is composed in steps, and its post, its stills and its GIF all have them", async ({
  app,
  page,
  blog,
}) => {
  await app.open("./?seed=25");
  await app.press("Share");
  const dialog = page.getByRole("dialog");
  const choose = (name: string) => dialog.getByRole("radio", { name, exact: true }).check();
  await choose("Compose");
  await drag(page, [2, 0], [9, 5]);
  await dialog.getByLabel("Title").pressSequentially("<b>Two steps</b>");
  await dialog.getByLabel("Caption").fill("All the routes.");
  await dialog.getByRole("checkbox", { name: "Legend" }).check();
  await app.press("Add a next step");
  await dialog.getByLabel("Caption").fill("One of them.");
  await dialog.getByRole("combobox", { name: "Dim all but" }).selectOption("A");
  await choose("Mark");
  await choose("Region");
  await drag(page, [2, 0], [4, 1]);
  await expectSound(page);

  await app.reload();
  await app.press("Share");
  await choose("Picture");
  async function saved(button: string): Promise<string> {
    const [file] = await Promise.all([page.waitForEvent("download"), app.press(button)]);
    return readFileSync(await file.path(), "latin1");
  }
  expect([...new Set((await saved("Save 2 PNGs")).match(/-\d\.png/g))]).toEqual(["-1.png", "-2.png"]);
  expect((await saved("Save GIF")).split("\x21\xf9\x04")).toHaveLength(3);

  await choose("Live figure");
  await expect(dialog.getByRole("textbox", { name: "Script" })).not.toHaveValue("");
  await blog.post(await dialog.getByRole("textbox", { name: "Script" }).inputValue());

  const figure = blog.figures;
  await settled(figure);
  await expect(figure.locator(".title")).toHaveText("<b>Two steps</b>");
  await expect(figure.locator(".said")).toHaveText("All the routes.");
  await expect(figure.locator(".legend, [data-mark], [data-emphasis=dim]")).toHaveCount(0);
  const before = await figure.boundingBox();
  await figure.getByRole("button", { name: "Next" }).click();
  await expect(figure.locator(".said")).toHaveText("One of them.");
  await expect(figure.locator("[data-mark=region]")).toHaveCount(1);
  await expect(figure.locator("[data-emphasis=lit]")).toHaveCount(1);
  expect((await figure.boundingBox())?.height).toBe(before?.height);
  await expectSound(page);
});

test("two cropped figures stand side by side in 700 px, and pointing at one is right", async ({ page, blog }) => {
  const figure = (more: string) => `<scrapline-board seed="25" crop="4,0 11,7" ${more}></scrapline-board>`;
  await blog.post(`${blog.script}<div style="display:grid;grid-template-columns:1fr 1fr;gap:12px;width:700px">
    ${figure('solver="nearest" heading="Nearest"')}${figure('assign="4,3 7,0" hide="coordinates" spread="2-4"')}</div>`);
  for (const each of await blog.figures.all()) await settled(each);
  const last = blog.figures.last();
  const [first, next] = [await spotOf(last, [4, 0]), await spotOf(last, [5, 0])];
  expect(next.x - first.x).toBeGreaterThan(36);
  await page.mouse.move(first.x - 12, first.y - 12);
  await expect(last.locator(".caption")).toContainText("Tile (4, 0)");
  await expect(last.locator(".count")).toHaveText("1 / 3");
  expect(
    await blog.figures
      .first()
      .evaluate(async (board: HTMLElementTagNameMap["scrapline-board"]) => await board.analyzed()),
  ).toMatchObject({ solver: "nearest" });
});
