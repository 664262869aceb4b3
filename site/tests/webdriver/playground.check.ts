import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { inRepository } from "../files.ts";
import { linkTo } from "../playground.ts";
import { test } from "./tab.ts";

const replay = inRepository("testdata/replays/local-runner-small.json");

test("a map opens, and is analysed", async ({ tab }) => {
  await tab.open("./?seed=25");
  await tab.settled();
  expect(await tab.points()).toHaveLength(22);
});

test("a drawing is analysed, and survives a reload and a later visit", async ({ tab }) => {
  await tab.open(await linkTo("8b1 8 8 8 8 8 8r1\n. . . . . . ."));
  await tab.drag([0, 0], [2, 0]);
  const moved = ["defence 3,0", "neutral 4,0", "attack 5,0"];
  await expect.poll(() => tab.points()).toEqual(moved);
  await tab.reload();
  expect(await tab.points()).toEqual(moved);
  await tab.revisit();
  await expect.poll(() => tab.points()).toEqual(moved);
});

test("a page that is left in mid-save does not hold up the next", async ({ tab }) => {
  await tab.open(await linkTo("8b1 8 8 8 8 8 8r1"));
  await tab.drag([0, 0], [2, 0]);
  await tab.expectPiece([2, 0]);
  const undo = await tab.element("button", "Undo");
  const pressOnLeaving = (button: HTMLElement) =>
    addEventListener("pagehide", () => button.click(), { capture: true, once: true });
  await tab.driver.executeScript(pressOnLeaving, undo);
  await tab.revisit();
  await tab.expectPiece([0, 0]);
  await tab.driver.navigate().back();
  await tab.driver.navigate().back();
  await tab.drag([0, 0], [1, 0]);
  await tab.expectPiece([1, 0]);
  expect(await tab.read(".notice")).toEqual([]);
  await tab.revisit();
  await tab.expectPiece([1, 0]);
});

test("a replay opens from a file, and its chart is its slider", async ({ tab }) => {
  await tab.open("./?seed=25");
  await tab.bring(replay);
  const turn = () => tab.read(".scoreboard .turn");
  await tab.press("Next turn");
  await expect.poll(turn).toEqual(["Turn 2"]);

  await tab.element(".plot polyline");
  const chart = await tab.element(".chart");
  const { x, y, width, height } = await chart.getRect();
  await tab.stroke({ x: x + width / 2, y: y + height / 2 }, { x: x + width + 2, y: y + height / 2 });
  await expect.poll(turn).toEqual(["End"]);
  await tab.press("Previous turn");
  await expect.poll(turn).toEqual(["Turn 40"]);
  await tab.settled();
  const pieces = await tab.read("[data-piece]", "data-at");
  await tab.reload();
  expect([await turn(), await tab.read("[data-piece]", "data-at")]).toEqual([["Turn 40"], pieces]);
});

test("a picture is saved, and brings its board back", async ({ tab }, info) => {
  await tab.open(await linkTo("8b1 8 8 8 8r1"));
  await tab.settled();
  await tab.press("Share");
  await tab.press("Picture");
  const [svg, png] = [await tab.saved("Save SVG"), await tab.saved("Save PNG")];
  const size = svg
    .toString()
    .match(/<svg[^>]* width="(\d+)" height="(\d+)"/)
    ?.slice(1);
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(size?.map((length) => 2 * Number(length)));
  const colours = await tab.driver.executeScript<number>(async (base64: string) => {
    const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas?.drawImage(image, 0, 0);
    return new Set(new Uint32Array(canvas?.getImageData(0, 0, image.width, image.height).data.buffer ?? [])).size;
  }, png.toString("base64"));
  expect(colours, "a blank picture has one colour").toBeGreaterThan(100);

  for (const [name, file] of Object.entries({ "saved.svg": svg, "saved.png": png })) {
    writeFileSync(info.outputPath(name), file);
    await tab.open("about:blank");
    await tab.open("./?seed=25");
    await tab.bring(info.outputPath(name));
    await expect.poll(() => tab.points()).toEqual(["defence 1,0", "neutral 2,0", "attack 3,0"]);
  }
});
