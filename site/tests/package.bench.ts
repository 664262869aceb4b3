import { pathToFileURL } from "node:url";
import { type Browser, expect } from "@playwright/test";
import { inRepository } from "./files.ts";
import { test } from "./package.ts";
import { quantile } from "./timing.ts";

test.setTimeout(300_000);

const rounds = 3;
const median = (times: number[]) => `${quantile(times, 0.5).toFixed(0)} ms (median of ${rounds})`;

/** From opening a file to its first figure's analysis. */
async function timeToLive(browser: Browser, path: string): Promise<number> {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(path).href);
  const live = async () => (await document.querySelector("scrapline-board")?.analyzed()) && performance.now();
  const time = await page.evaluate(live);
  await page.close();
  return time ?? Number.NaN;
}

test("100 SVGs from one script", ({ project }) => {
  const times = Array.from({ length: rounds }, () => {
    const start = performance.now();
    const count = project.script(`
      import { writeFileSync } from "node:fs";
      import { render } from "scrapline";
      const svgs = new Set();
      for (let seed = 1; seed <= 100; seed++) {
        const svg = await render(String(seed));
        writeFileSync(seed + ".svg", svg);
        svgs.add(svg);
      }
      console.log(JSON.stringify(svgs.size));`);
    expect(count).toBe(100);
    return performance.now() - start;
  });
  console.log(`seeds 1 to 100 with the usual layers, with Node's start: ${median(times)}`);
});

test("one HTML file", async ({ project, browser }) => {
  for (const [name, input] of Object.entries({ map: "25", replay: inRepository("testdata/replays/site-shape.json") })) {
    expect(project.render(input, "--out", "figure.html").status).toBe(0);
    const times: number[] = [];
    for (let i = 0; i < rounds; i++) times.push(await timeToLive(browser, project.path("figure.html")));
    console.log(`${name}: ${project.read("figure.html").length} bytes, live from the disk after ${median(times)}`);
  }
});

test("the example post", async ({ project, browser }) => {
  const [builds, starts]: [number[], number[]] = [[], []];
  for (let i = 0; i < rounds; i++) {
    const start = performance.now();
    expect(project.post(inRepository("examples/post.md"), "--out", "post.html").status).toBe(0);
    builds.push(performance.now() - start);
    starts.push(await timeToLive(browser, project.path("post.html")));
  }
  const size = project.read("post.html").length;
  console.log(`built in ${median(builds)}, ${size} bytes, first figure live from the disk after ${median(starts)}`);
});
