import type { Browser } from "@playwright/test";
import type { XY } from "../src/game/position.ts";
import { spotOf } from "./board.ts";
import { Host } from "./host.ts";
import { test } from "./playground.ts";
import { publishSite } from "./publish.ts";
import { quantile } from "./timing.ts";

/** This build, and the built site in the folder that BASELINE names, if any. They take turns, as the machine's speed wanders. */
const sites = { "this build": undefined, ...(process.env.BASELINE && { "the baseline": process.env.BASELINE }) };
const [rounds, moves, warmUps] = [3, 20, 10];
/** Each of these moves seed 25's front. */
const stops: XY[] = [
  [5, 3],
  [6, 3],
  [5, 3],
  [4, 3],
];

/** Runs in the page: the milliseconds from the next move of the pointer until the points have changed. */
function untilPointsChange(): [Promise<number>] {
  const points = () =>
    Array.from(
      document.querySelectorAll<SVGElement>("[data-point]"),
      ({ dataset }) => `${dataset.x},${dataset.y}`,
    ).join();
  const before = points();
  const time = new Promise<number>((resolve) => {
    const watch = ({ timeStamp }: Event) => {
      const observer = new MutationObserver(() => {
        if (points() === before) return;
        resolve(performance.now() - timeStamp);
        observer.disconnect();
      });
      observer.observe(document.body, { subtree: true, childList: true });
    };
    addEventListener("pointermove", watch, { once: true, capture: true });
  });
  return [time];
}

async function timeDrag(browser: Browser, folder?: string): Promise<number[]> {
  const [host, page] = [new Host(), await browser.newPage()];
  await host.start();
  await page.goto(publishSite(host, folder));
  await page.locator('[aria-busy="false"] [data-point]').first().waitFor();
  const moveTo = (at: XY) => spotOf(page, at).then(({ x, y }) => page.mouse.move(x, y));
  await moveTo([4, 3]);
  await page.mouse.down();
  const times = [];
  for (let i = 0; i < warmUps + moves; i++) {
    await page.waitForTimeout(100);
    const pending = await page.evaluateHandle(untilPointsChange);
    await moveTo(stops[i % stops.length] ?? [4, 3]);
    times.push(await pending.evaluate(([time]) => time));
  }
  await page.close();
  host.stop();
  return times.slice(warmUps);
}

test("from a drag to its points in the page, on seed 25", async ({ browser }) => {
  test.setTimeout(300_000);
  const runs = Object.entries(sites).map(([name, folder]) => ({ name, folder, times: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    for (const { folder, times } of runs) times.push(...(await timeDrag(browser, folder)));
  }
  for (const { name, times } of runs) console.log(`a drag in ${name}, ms (median): ${quantile(times, 0.5).toFixed(1)}`);
});
