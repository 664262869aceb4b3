import { expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { blankPosition, limits } from "./position.ts";

// The page needs these before the wasm has arrived, so they stand in Go too.

const core = await loadCore();
const boardText = (width: number, height: number) => `${"8 ".repeat(width)}\n`.repeat(height);

test.each<[keyof typeof limits, (value: number) => string]>([
  ["width", (width) => boardText(width, 2)],
  ["height", (height) => boardText(2, height)],
  ["scrap", (scrap) => `${scrap}b 8`],
  ["robots", (robots) => `8b${robots} 8`],
  ["matter", (matter) => `matter ${matter} 0\n8b 8`],
])("the limit on %s is the core's", async (name, textWith) => {
  await expect(core.read(textWith(limits[name]))).resolves.toMatchObject({ warnings: [] });
  const code = name === "width" || name === "height" ? "sizeLimit" : `${name}Limit`;
  await expect(core.read(textWith(limits[name] + 1))).rejects.toMatchObject({ code });
});

test("a blank board starts with the core's values", async () => {
  expect(blankPosition({ width: 3, height: 2 })).toEqual((await core.read(boardText(3, 2))).position);
});
