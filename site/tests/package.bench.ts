import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { inRepository } from "./files.ts";
import { test } from "./package.ts";
import { quantile } from "./timing.ts";

test.setTimeout(300_000);

const rounds = 5;
const median = (times: number[]) => `${quantile(times, 0.5).toFixed(0)} ms (median of ${rounds})`;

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
    for (let i = 0; i < rounds; i++) {
      const page = await browser.newPage();
      await page.goto(pathToFileURL(project.path("figure.html")).href);
      const live = async () => (await document.querySelector("scrapline-board")?.analyzed()) && performance.now();
      times.push((await page.evaluate(live)) ?? Number.NaN);
      await page.close();
    }
    console.log(`${name}: ${project.read("figure.html").length} bytes, live from the disk after ${median(times)}`);
  }
});
