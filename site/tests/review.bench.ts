import { gunzipSync } from "node:zlib";
import { openDocument } from "../src/engine/play.ts";
import { hasFrames } from "../src/game/game.ts";
import { studyOf } from "../src/game/study.ts";
import { packWork } from "../src/work/file.ts";
import { workOf } from "../src/work/work.ts";
import { core, Playground, test, testdata } from "./playground.ts";
import { midGames } from "./positions.ts";
import { quantile } from "./timing.ts";

/** Runs in the page: the milliseconds from the next event of a type until something is true. */
const timeUntil = (type: string, condition: string) => `new Promise((resolve) =>
  addEventListener("${type}", ({ timeStamp }) => {
    const before = document.querySelector("[data-bar]")?.dataset.bar;
    new MutationObserver(() => (${condition}) && resolve(performance.now() - timeStamp))
      .observe(document.body, { subtree: true, childList: true, attributes: true });
    setTimeout(resolve, 20000, NaN);
  }, { once: true, capture: true }))`;

const summary = (times: number[]) => [0.5, 0.95].map((share) => quantile(times, share).toFixed(0)).join(" / ");

test("the bar after an edit", async ({ app, page }) => {
  test.setTimeout(600_000);
  await app.open();
  await app.choose("Robots");
  const times: number[] = [];
  for (const [i, board] of midGames.entries()) {
    await app.bring(board);
    await page.locator("[data-bar]").waitFor();
    await app.hover([11 + (i % 3), i % 12]);
    const timer = await page.evaluateHandle(
      `[${timeUntil("pointerdown", '(document.querySelector("[data-bar]")?.dataset.bar ?? before) !== before')}]`,
    );
    await page.mouse.down();
    await page.mouse.up();
    times.push(await timer.evaluate((pending) => (pending as Promise<number>[])[0] ?? NaN));
  }
  const changed = times.filter(Number.isFinite);
  console.log(
    `the bar after ${changed.length} edits that moved it, ms (median / 95th percentile): ${summary(changed)}`,
  );
});

test("the review of 60 turns, as the first thing that a page does", async ({ browser }) => {
  test.setTimeout(600_000);
  const { game } = await openDocument(core, gunzipSync(testdata("bench/longest-replay.json.gz")));
  const frames = game.frames.slice(0, 61);
  const study = JSON.stringify(
    packWork(workOf(studyOf({ ...game, frames: hasFrames(frames) ? frames : game.frames }))),
  );
  const times: number[] = [];
  for (let i = 0; i < 5; i++) {
    const app = new Playground(await browser.newPage());
    await app.open();
    const done = 'document.querySelector(".costliest") && !document.querySelector(".panel progress")';
    const timer = await app.page.evaluateHandle(`[${timeUntil("paste", done)}]`);
    await app.bring(study);
    times.push(await timer.evaluate((pending) => (pending as Promise<number>[])[0] ?? NaN));
    await app.page.close();
  }
  console.log(`a review of 60 turns, ms (median / 95th percentile): ${summary(times)}`);
});
