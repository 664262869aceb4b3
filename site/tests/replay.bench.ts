import { gunzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { Playground, test, testdata } from "./playground.ts";
import { report, type Timing, traced } from "./timing.ts";

// A game of the official referee's, 200 turns on 24 × 12. It has no views, so every move takes a search for its path.
const replay = gunzipSync(testdata("bench/longest-replay.json.gz"));
const openings = 5;
const turns = 200;

// A step after a pause is animated, and one that follows another closely is not.
const walks = [
  { name: "an animated step", from: 0, by: 1, stride: 10, steps: 20, pauseMs: 550 },
  { name: "a quick step", from: 0, by: 1, stride: 1, steps: 60, pauseMs: 0 },
  { name: "a step back", from: 60, by: -1, stride: 1, steps: 60, pauseMs: 0 },
];

test("opening the longest replay, as the first thing that a page does", async ({ browser }) => {
  test.setTimeout(300_000);
  const timings: Timing[] = [];
  for (let i = 0; i < openings; i++) {
    const app = new Playground(await browser.newPage());
    await app.open();
    timings.push(...(await traced(app.page, (time) => time("drop", () => app.bring(replay)))));
    await expect(app.page.getByRole("slider", { name: "Turn" })).toHaveAttribute("max", String(turns));
    await app.page.close();
  }
  report("opening a replay", timings);
});

for (const { name, from, by, stride, steps, pauseMs } of walks) {
  test(`${name} along it`, async ({ app, page }) => {
    test.setTimeout(300_000);
    await app.open();
    await app.bring(replay);
    await expect(page.getByRole("img", { name: "24 by 12" })).toBeVisible();
    await expect(page.locator(".plot")).toBeVisible();
    const slider = page.getByRole("slider", { name: "Turn" });
    const timings = await traced(page, async (time) => {
      for (let step = 0; step < steps; step++) {
        if (step === 0 || stride > 1) await slider.fill(String(from + by * stride * step));
        await app.settled();
        await page.waitForTimeout(pauseMs);
        await time("keydown", () => page.keyboard.press(by > 0 ? "ArrowRight" : "ArrowLeft"));
      }
    });
    await expect(slider).toHaveValue(String(from + by * ((steps - 1) * stride + 1)));
    report(name, timings);
  });
}
