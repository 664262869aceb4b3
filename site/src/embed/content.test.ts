import { expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { looksJoined } from "./content.ts";

const core = await loadCore();
const minified = (text: string) => text.replace(/\s+/g, " ");

test.each(["8b1 8 8 8 8r1 8 8 . 8 8", " 8b1 8 8 8r1 ", "8b1 8 8 8 4b* 8 8 8 8r12", "matter 20 10 turn 3 8b1 8 8r1"])(
  "“%s” looks joined",
  (text) => expect(looksJoined(text)).toBe(true),
);

test.each([
  "",
  "25",
  "8b1 8 8 8r1",
  "8b1 8 8 8 8 8 8 8 8 8 8r1",
  "8b1 8 8 8 8 8 8 8r1 /",
  "\n8b1 8 8 8 8 8 8 8r1\n",
  "8b1 8 8 8 / 8 8 8 8r1",
  "2 1 10 20 8 1 2 0 0 1 1 6 0 0 1 0 0 1",
])("“%s” does not", (text) => expect(looksJoined(text)).toBe(false));

test.each([
  ["8b1 8 8 8 8r1 /\n8   8 . 8 8", 5, 2],
  ["\nmatter 20 10 /\nturn 3 /\n8b1 8 /\n8   8 /\n8 8r1 /\n", 2, 3],
  ["8b1 8 8 8 8 8 8 8r1 /", 8, 1],
])("rows that end with / read the same once minified: %j", async (text, width, height) => {
  const read = await core.read(text);
  expect(read).toMatchObject({ position: { width, height }, warnings: [] });
  expect(await core.read(minified(text))).toEqual(read);
});
