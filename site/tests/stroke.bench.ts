import { expect, type Page } from "@playwright/test";
import { type Playground, test } from "./playground.ts";
import { checkerboard, midGames } from "./positions.ts";
import { profile, report, type Timer, traced } from "./timing.ts";

const warmUps = 20;
const strokes = 96;

const cases = [
  { name: "the opening", boards: ["seed=14"], slowdown: 1 },
  { name: "mid-games", boards: midGames, slowdown: 1 },
  { name: "the checkerboard", boards: [checkerboard], slowdown: 1 },
  { name: "the opening, 4 times slower", boards: ["seed=14"], slowdown: 4 },
  { name: "mid-games, 4 times slower", boards: midGames, slowdown: 4 },
];

/** Chromium slows only the page's own thread, so the worker is made to sit on each reply. */
async function slowDown(page: Page, rate: number): Promise<void> {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
  expect(page.workers()).toHaveLength(1);
  await page.workers()[0]?.evaluate((rate) => {
    const post = postMessage;
    let reply: unknown;
    globalThis.postMessage = (message: unknown) => {
      reply = message;
    };
    // This is heard after the worker's own listener has answered.
    addEventListener("message", ({ timeStamp }) => {
      const due = timeStamp + rate * (performance.now() - timeStamp);
      while (performance.now() < due);
      post(reply);
    });
  }, rate);
}

async function timeStroke(app: Playground, time: Timer, count: number): Promise<void> {
  // 101 and 288 have no common factor, so the strokes land all over the board.
  const tile = (count * 101) % 288;
  await app.hover([tile % 24, Math.floor(tile / 24)]);
  await time("pointerdown", () => app.page.mouse.down());
  await app.page.keyboard.press("Escape");
  await app.page.mouse.up();
  await app.settled();
}

for (const { name, boards, slowdown } of cases) {
  test(`a stroke on ${name}`, async ({ app, page }) => {
    test.setTimeout(600_000);
    await app.open();
    await app.choose("Robots");
    let count = 0;
    const timings = await traced(page, async (time) => {
      for (const board of boards) {
        await app.bring(board);
        await expect(page.getByRole("img", { name: "24 by 12" })).toBeVisible();
        if (count === 0) {
          for (let i = 0; i < warmUps; i++) await timeStroke(app, time, strokes + i);
          if (slowdown > 1) await slowDown(page, slowdown);
        }
        for (let i = 0; i < strokes / boards.length; i++) await timeStroke(app, time, count++);
      }
    });
    report(`a stroke on ${name}`, timings.slice(warmUps));
    profile(timings.slice(warmUps));
  });
}
