import { expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { wholeFrame } from "../board/geometry.ts";
import { checkerboard } from "../game/checkerboard.ts";
import { guessFrame } from "./shape.ts";

const core = await loadCore();

test.each([
  ["one row", "8b1 8r1"],
  ["every kind of tile", "matter 20 10\nturn 3\n8 10b . 9r12\n4b* 8b2 6 8r\n. . . ."],
  ["the largest board", checkerboard()],
])("the room guessed for %s is what the core reads, from board text or a link", async (_, text) => {
  const { position } = await core.read(text);
  expect(guessFrame({ text })).toEqual(wholeFrame(position));
  expect(guessFrame({ text: await core.write(position, "link", "") })).toEqual(wholeFrame(position));
});
