import { gunzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { overlapsIn, spotOf, swipe, touch } from "./board.ts";
import { type Playground, phone, test, testdata } from "./playground.ts";
import { midGames } from "./positions.ts";

const longGame = gunzipSync(testdata("bench/longest-replay.json.gz"));
const parts = ".header, .stage, .headline, .timeline, .caption, .tabs, .panel";
const controls =
  ":is(.header, .toolbar, .headline, .transport, .figures, .pace, .tabs) :is(button, a, select, input, h2, dl):visible";

const tilePx = async (app: Playground) => (await app.spot([1, 0])).x - (await app.spot([0, 0])).x;

async function expectTidy(page: Page): Promise<void> {
  expect([await overlapsIn(page.locator(parts)), await overlapsIn(page.locator(controls))]).toEqual([[], []]);
  for (const part of await page.locator(`${parts}, .tabs button, .header button:visible`).all())
    await expect(part).toBeInViewport({ ratio: 0.99 });
  expect(
    await page.evaluate(() => [document.body.scrollWidth - innerWidth, document.body.scrollHeight - innerHeight]),
  ).toEqual([0, 0]);
}

for (const locale of ["en-GB", "ja-JP"]) {
  test.describe(`a laptop in ${locale}`, () => {
    test.use({ viewport: { width: 1280, height: 800 }, locale });

    test("has large tiles, and a board that no tool, mode, turn or message moves", async ({ app, page }) => {
      await app.open();
      await app.bring(longGame);
      expect(await tilePx(app)).toBeGreaterThanOrEqual(38);
      const box = await page.locator(".board").boundingBox();
      const acts = [
        ...["spawn", "draw", "robots", "scrap", "mark", "label", "play", "bot", "race"].map(
          (name) => () => page.locator(`[data-option="${name}"]`).click(),
        ),
        () => app.drag([0, 0]),
        () => page.keyboard.press("End"),
        () => app.bring("8b1 what"),
      ];
      for (const act of acts) {
        await act();
        expect(await page.locator(".board").boundingBox()).toEqual(box);
        await expectTidy(page);
      }
      await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
    });
  });

  for (const [width, height] of [
    [390, 844],
    [360, 640],
    [844, 390],
    [640, 360],
  ] as const) {
    test.describe(`a phone of ${width} by ${height} in ${locale}`, () => {
      test.use({ ...phone, viewport: { width, height }, locale });

      test("shows the board first, and has tools and tabs of 44 px in reach", async ({ app, page }) => {
        await app.open();
        await app.bring(longGame);
        await page.locator('[data-option="bot"]').click();
        expect(await tilePx(app)).toBeGreaterThanOrEqual(20);
        for (const mode of ["draw", "mark", "play"]) {
          await page.locator(`[data-option="${mode}"]`).click();
          await expectTidy(page);
          for (const target of await page
            .locator(":is(.toolbar, .tabs, .transport) :is(button, label:has([type=radio]))")
            .all()) {
            const { width = 0, height = 0 } = (await target.boundingBox()) ?? {};
            expect(Math.min(width, height)).toBeGreaterThanOrEqual(43.9);
            await expect(target).toBeInViewport({ ratio: 0.99 });
          }
        }
      });
    });
  }
}

test.describe("on a phone", () => {
  test.use({ ...phone, viewport: { width: 390, height: 844 } });

  test("two fingers zoom and pan and never paint, and the coordinates stay in view", async ({ app, page }) => {
    await app.open();
    await app.choose("Erase");
    const [before, robot, other] = [await tilePx(app), await app.spot([11, 4]), await app.spot([13, 4])];
    await touch(page, [robot, { ...robot, x: robot.x - 30 }], [other, { ...other, x: other.x + 30 }]);
    expect(await tilePx(app)).toBeGreaterThan(2 * before);
    const [from, next] = [await app.spot([11, 4]), await app.spot([12, 4])];
    await touch(page, [from, { x: from.x + 60, y: from.y - 20 }], [next, { x: next.x + 60, y: next.y - 20 }]);
    expect((await app.spot([11, 4])).x).toBeCloseTo(from.x + 60, -1);
    await expect(page.locator("[data-piece]")).toHaveCount(8);
    await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
    for (const name of ["11", "4"])
      await expect(page.locator("[data-coordinates] text").getByText(name, { exact: true }).last()).toBeInViewport({
        ratio: 0.9,
      });

    const { x, y } = await app.spot([11, 4]);
    await page.touchscreen.tap(x, y);
    await expect(app.piece([11, 4])).toHaveCount(0);
  });

  test("a pinch with one finger beside the board paints nothing, whichever lands first", async ({ app, page }) => {
    await app.openBoard("8b1 8 8 8 8\n8 8 8 8 8r1");
    await app.choose("Grass");
    const [on, box] = [await app.spot([2, 1]), await page.locator(".board").boundingBox()];
    const off = { x: on.x, y: (box?.y ?? 0) + (box?.height ?? 0) + 6 };
    const fingers = [[on, { ...on, x: on.x + 70 }] as const, [off, { ...off, y: off.y + 40 }] as const];
    for (const order of [fingers, fingers.toReversed()]) {
      await touch(page, ...order);
      await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
    }
  });

  test("the first crop is what was dragged over", async ({ app, page }) => {
    await app.open();
    await app.press("Share");
    await app.choose("Compose", "What to share");
    const dialog = page.getByRole("dialog");
    await touch(page, [await spotOf(dialog, [2, 1]), await spotOf(dialog, [9, 5])]);
    await expect(dialog.locator("[data-veil]")).toHaveAttribute("data-veil", "2,1 9,5");
  });

  test("a large board opens zoomed on its action, and one finger pans it from an empty tile", async ({ app, page }) => {
    const rows = Array.from({ length: 12 }, (_, y) => `${"8 ".repeat(20)}${y === 6 ? "8b1 8 8r1 8" : "8 8 8 8"}`);
    await app.openBoard(rows.join("\n"));
    await expect(app.piece([20, 6])).toBeInViewport({ ratio: 1 });
    const from = await app.spot([14, 2]);
    await swipe(page, from, { ...from, x: from.x + 250 });
    await expect(app.piece([20, 6])).not.toBeInViewport();
  });

  test("a finger drags a robot, and a tap explains a tile under a route, or a route in the list, beside the board", async ({
    app,
    page,
  }) => {
    await app.open();
    const { x, y } = await app.spot([5, 3]);
    await page.touchscreen.tap(x, y);
    await expect(app.caption).toContainText("Tile (5, 3)");
    await swipe(page, await app.spot([3, 4]), await app.spot([5, 0]));
    await expect(app.piece([5, 0])).toBeVisible();
    await app.bring(midGames[8] ?? "");
    await app.panel("Score");
    await page.locator(".routes button").last().tap();
    await expect(app.caption).toContainText("Route");
    for (const part of [app.caption, page.locator(".board")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  });
});
