import { gunzipSync } from "node:zlib";
import { expect, type Locator, type Page } from "@playwright/test";
import { overlapsIn, spotOf, swipe, touch } from "./board.ts";
import { type Playground, phone, test, testdata } from "./playground.ts";
import { midGames } from "./positions.ts";

const longGame = gunzipSync(testdata("bench/longest-replay.json.gz"));
const parts = ".header, .scoreboard, .stage, .headline, .timeline, .caption, .tabs, .panel";
/** On a phone these stay put, and the rest scrolls below them. */
const fixedParts = ".header, .scoreboard, .stage, .timeline, .caption";
const controls = `:is(.header, .toolbar, .headline, .transport, .tabs) :is(button, a, select, input, h1, h2):visible,
  .scoreboard :is(.name, .turn, .holdings > span)`;

const tilePx = async (app: Playground) => (await app.spot([1, 0])).x - (await app.spot([0, 0])).x;

/** Those that pass an edge of the window, or with `sideways` its left or right edge. */
const outsideOf = (elements: Locator, sideways = false) =>
  elements.evaluateAll(
    (all, sideways) =>
      all.flatMap((one) => {
        const { left, right, top, bottom } = one.getBoundingClientRect();
        const over = Math.max(-left, right - innerWidth, ...(sideways ? [] : [-top, bottom - innerHeight]));
        return over > 1 ? one.className || one.textContent : [];
      }),
    sideways,
  );

async function expectTidy(page: Page, fixed: string, where: string): Promise<void> {
  const faults = await Promise.all([
    overlapsIn(page.locator(fixed)),
    overlapsIn(page.locator(controls)),
    outsideOf(page.locator(`${fixed}, .header button:visible`)),
    outsideOf(page.locator(`${parts}, ${controls}`), true),
    page
      .locator("body, .toolbar label, .tabs button, .standing, .ways > *")
      .evaluateAll((all) => all.flatMap((one) => (one.scrollWidth > one.clientWidth + 1 ? one.textContent : []))),
  ]);
  expect.soft(faults.flat(), where).toEqual([]);
  expect.soft(await page.evaluate(() => document.body.scrollHeight - innerHeight), where).toBe(0);
}

const choose = (page: Page, name: string) => page.locator(`.toolbar [data-option="${name}"]`).click();

for (const locale of ["en-GB", "ja-JP"]) {
  test.describe(`a laptop in ${locale}`, () => {
    test.use({ viewport: { width: 1280, height: 800 }, locale });

    test("has large tiles, and a board that no tool, mode, turn or message moves", async ({ app, page }) => {
      await app.open();
      await app.bring(longGame);
      expect(await tilePx(app)).toBeGreaterThanOrEqual(38);
      const box = await page.locator(".board").boundingBox();
      const acts = [
        ...["play", "spawn", "draw", "robots", "scrap", "mark", "label", "review"].map(
          (name) => () => choose(page, name),
        ),
        () => app.drag([0, 0]),
        () => page.keyboard.press("End"),
        () => app.bring("8b1 what"),
      ];
      for (const [index, act] of acts.entries()) {
        await act();
        expect(await page.locator(".board").boundingBox()).toEqual(box);
        await expectTidy(page, parts, `after act ${index}`);
      }
      await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
    });
  });

  test.describe(`phones in ${locale}`, () => {
    test.use({ ...phone, viewport: { width: 320, height: 640 }, locale });

    test("show the board first, with tools and tabs of 44 px, and nothing runs together", async ({ app, page }) => {
      await app.open();
      await expectTidy(page, fixedParts, "a first visit");
      await app.bring(longGame);
      for (const [width, height] of [
        [320, 640],
        [390, 844],
        [844, 390],
        [640, 360],
      ] as const) {
        await page.setViewportSize({ width, height });
        for (const mode of ["draw", "mark", "play", "review"]) {
          const where = `${mode} at ${width}`;
          await choose(page, mode);
          await expectTidy(page, fixedParts, where);
          const small = await page
            .locator(":is(.toolbar, .tabs, .transport) :is(button, label:has([type=radio]))")
            .evaluateAll((all: HTMLElement[]) =>
              all.flatMap((one) => (Math.min(one.offsetWidth, one.offsetHeight) < 44 ? one.textContent : [])),
            );
          expect.soft(small, where).toEqual([]);
        }
        expect.soft(await tilePx(app), `at ${width}`).toBeGreaterThanOrEqual(20);
      }
    });
  });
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
