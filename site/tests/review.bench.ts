import { gunzipSync } from "node:zlib";
import { openDocument } from "../src/engine/play.ts";
import { studyOf } from "../src/game/study.ts";
import { packWork } from "../src/work/file.ts";
import { workOf } from "../src/work/work.ts";
import { core, test, testdata } from "./playground.ts";
import { midGames } from "./positions.ts";
import { quantile } from "./timing.ts";

/** Runs in the page: the milliseconds from the next event of a type until something is true. */
const timeUntil = (type: string, condition: string) => `new Promise((resolve) =>
  addEventListener("${type}", ({ timeStamp }) => {
    const before = document.querySelector("[data-bar]")?.dataset.bar;
    new MutationObserver(() => (${condition}) && resolve(performance.now() - timeStamp))
      .observe(document.body, { subtree: true, childList: true, attributes: true });
    setTimeout(resolve, ${type === "paste" ? 60_000 : 1000}, NaN);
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

test("the review of 60 turns, as the first thing that a page does", async ({ app, page }) => {
  test.setTimeout(600_000);
  const { game } = await openDocument(core, gunzipSync(testdata("bench/sixty-turns.json.gz")));
  const study = JSON.stringify(packWork(workOf(studyOf(game))));
  const stages = {
    "its chart": `document.querySelector(".plot .chance")?.points.length >= ${game.frames.length - 1}`,
    "the turn that lost it": 'document.querySelector(".marked button")?.textContent.includes("Lost here")',
    "all of it": 'document.querySelector(".line-review:not(:has(progress))")',
  };
  await app.open();
  const timers = await page.evaluateHandle(`[${Object.values(stages).map((done) => timeUntil("paste", done))}]`);
  await app.bring(study);
  await app.panel("Review");
  const times = await timers.evaluate((pending) => Promise.all(pending as Promise<number>[]));
  for (const [i, stage] of Object.keys(stages).entries()) {
    console.log(`a review of ${game.frames.length - 1} turns, ${stage}: ${times[i]?.toFixed(0)} ms`);
  }
});
