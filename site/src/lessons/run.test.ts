import { expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { tryAgain } from "../engine/ask.ts";
import type { Core } from "../engine/core.ts";
import { type XY, xyOf } from "../game/position.ts";
import { surroundingsOf } from "./FigureView.tsx";
import { figures } from "./figures/all.ts";
import { farming, farmSites } from "./figures/bot.tsx";
import { corridor } from "./figures/points.tsx";
import { runFigure } from "./run.ts";

const core = await loadCore();
const handled = Object.entries(figures).filter(([, f]) => f.tap || f.drags || f.steers || f.opponent || f.goals);

test.each(handled)("%s makes sense after taps and drags anywhere", async (_, figure) => {
  const running = await runFigure(figure, core);
  const { start } = running.result.value;
  const tiles = start.tiles.map((_, index) => xyOf(start, index));
  let dice = 1;
  const pick = (among: readonly XY[]): XY => {
    dice = (dice * 48271) % 2147483647;
    return among[dice % among.length] ?? [0, 0];
  };
  for (let round = 0; round < 8; round++) {
    await running.act([pick(tiles)]);
    await running.act([pick(tiles.filter(running.editor.gestures.value.grabs)), pick(tiles), pick(tiles)]);
    expect(running.fault.value).toBeNull();
    for (const language of ["en", "ja"] as const) {
      expect(surroundingsOf(running, language).readout).not.toMatch(/^$|undefined|NaN|-1/);
    }
  }
  expect(running.touched.value).toBe(true);
  running.reset();
  await running.act();
  expect([running.touched.value, running.result.value.position]).toEqual([false, start]);
});

test("a drag shows as it goes, and one that is abandoned changes nothing", async () => {
  for (const [name, from, to] of [
    ["corridor", [1, 0], [2, 0]],
    ["farming", farmSites.poor, farmSites.rich],
  ] as const) {
    const running = await runFigure(figures[name] ?? expect.fail(), core);
    const readout = () => surroundingsOf(running, "en").readout;
    const [before, gestures] = [readout(), running.editor.gestures.value];
    gestures.begin(from);
    gestures.extend(to);
    await running.act();
    expect(readout()).not.toBe(before);
    gestures.cancel();
    await running.act();
    expect([readout(), running.touched.value]).toEqual([before, false]);
  }
});

/** A core that can be made to fail. */
function frailCore() {
  const state = { down: false };
  const check = async () => {
    if (state.down) throw new Error("the core is down");
  };
  const frail: Core = {
    ...core,
    call: (...args) => check().then(() => core.call(...args)),
    analyze: (...args) => check().then(() => core.analyze(...args)),
  };
  return { state, frail };
}

test("while the core fails the last result stays, and trying again brings the new one", async () => {
  const { state, frail } = frailCore();
  const running = await runFigure(farming, frail);
  const before = running.result.value.frames;
  state.down = true;
  await running.act([farmSites.rich]);
  expect(running.fault.value?.message).toBe("the core is down");
  expect(running.result.value.frames).toBe(before);
  expect(running.scenes.value).toHaveLength(1);
  state.down = false;
  tryAgain();
  await running.act();
  expect(running.fault.value).toBeNull();
  expect(running.result.value.frames).not.toEqual(before);
});

test("a figure that cannot be worked out does not open", async () => {
  const { state, frail } = frailCore();
  state.down = true;
  await expect(runFigure(corridor, frail)).rejects.toThrow("the core is down");
  await expect(runFigure(farming, frail)).rejects.toThrow("the core is down");
});
