import { test } from "./blog.ts";
import { linkTo } from "./playground.ts";
import { checkerboard } from "./positions.ts";
import { publishSite } from "./publish.ts";
import { quantile } from "./timing.ts";

const visits = 3;
const bytesPerSecond = 10e6 / 8;
const line = { offline: false, latency: 20, downloadThroughput: bytesPerSecond, uploadThroughput: bytesPerSecond };

/** Runs in the page, and notes when the first frame in which something matches has been painted. */
function notePainted(selector: string): void {
  const painted = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
  Object.assign(globalThis, { painted });
}

const drawn = "[data-current] [data-point]";
const live = '[aria-busy="false"][data-current]';

const cases = [
  { name: "the default board is drawn", selector: drawn },
  { name: "the default board is live", selector: live },
  { name: "a link to the checkerboard is live", selector: live, board: checkerboard },
];

for (const { name, selector, board } of cases) {
  test(`a first visit: ${name}`, async ({ blog, browser, viewport }) => {
    test.setTimeout(300_000);
    const address = publishSite(blog) + (board ? (await linkTo(board)).replace("./", "") : "");
    const times: number[] = [];
    for (let i = 0; i < visits; i++) {
      // A new context has nothing cached.
      const page = await browser.newPage({ viewport });
      const session = await page.context().newCDPSession(page);
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", line);
      await page.addInitScript(notePainted, selector);
      await page.waitForTimeout(300);
      await page.goto(address);
      times.push(await page.evaluate<number>("painted"));
      await page.close();
    }
    console.log(`${name}, ms: median ${quantile(times, 0.5).toFixed(0)}, slowest ${Math.max(...times).toFixed(0)}`);
  });
}
