import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { loadCore } from "../../../build/node-core.ts";
import { when } from "../../engine/ask.ts";
import { createPreview } from "./preview.ts";

const core = await loadCore();

test("a line plays against the foe's reply, and only on its own position", async () => {
  const [{ position }, { position: another }] = [await core.read("8b1 8 8 8r1"), await core.read("8b1 8 8r1")];
  const onShow = signal(position);
  const preview = createPreview(core, onShow);
  preview.pointed.value = { position, side: "blue", commands: "MOVE 1 0 0 1 0" };
  expect(await when(() => preview.moment.value)).toEqual({
    position,
    commands: { blue: "MOVE 1 0 0 1 0", red: expect.stringContaining("MOVE") },
  });
  onShow.value = another;
  expect([preview.playing.value, preview.moment.value]).toEqual([null, null]);
});
