import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { inRepository } from "../files.ts";
import type { Host } from "../host.ts";
import { type Tab, test } from "./tab.ts";

async function enterFrame(tab: Tab, host: Host, sandbox: string): Promise<void> {
  const src = `${tab.site}embed.html?seed=25`;
  await tab.open(host.publish(`<iframe width="720" height="500" sandbox="${sandbox}" src="${src}"></iframe>`));
  await tab.driver.switchTo().frame(await tab.element("iframe"));
  await tab.settled();
}

test("a figure on another origin follows a drag, under a transform too", async ({ tab, host }) => {
  for (const transform of ["none", "translate(60px, 40px) rotate(20deg) scale(0.7)"]) {
    await tab.open(
      host.publish(`<script type="module" src="${tab.site}embed.js"></script>
        <div style="width: 700px; transform: ${transform}">
          <scrapline-board mode="edit">8b1 8 8 8 8 8 8r1</scrapline-board>
        </div>`),
    );
    await tab.drag([0, 0], [2, 0]);
    await expect.poll(() => tab.points(), transform).toEqual(["defence 3,0", "neutral 4,0", "attack 5,0"]);
  }
});

test("the iframe page fills a sandbox that allows only scripts", async ({ tab, host }) => {
  await enterFrame(tab, host, "allow-scripts");
  expect(await tab.points()).toHaveLength(22);
  expect(await (await tab.element("scrapline-board")).getRect()).toMatchObject({ x: 0, y: 0, width: 720, height: 500 });
});

test("a saved HTML file comes alive from the disk", async ({ tab }, info) => {
  await tab.open("./?seed=25");
  await tab.settled();
  await tab.press("Share");
  await tab.press("Live figure");
  writeFileSync(info.outputPath("figure.html"), await tab.saved("Save as HTML"));
  await tab.open(pathToFileURL(info.outputPath("figure.html")).href);
  await tab.settled();
  expect(await tab.points()).toHaveLength(22);
});

test("the playground that the documented sandbox opens keeps a drawing", async ({ tab, host }) => {
  const [, sandbox = ""] = readFileSync(inRepository("docs/embedding.md"), "utf8").match(/sandbox="(.+?)"/) ?? [];
  await enterFrame(tab, host, sandbox);
  const { driver } = tab;
  const post = await driver.getWindowHandle();
  const opened = async () => (await driver.getAllWindowHandles()).find((handle) => handle !== post) ?? "";
  await tab.press("Open in the playground");
  await expect.poll(opened).not.toBe("");
  await driver.switchTo().window(await opened());
  await tab.drag([4, 3], [5, 1]);
  await tab.expectPiece([5, 1]);
  await tab.revisit();
  await tab.expectPiece([5, 1]);
  await driver.close();
  await driver.switchTo().window(post);
});
