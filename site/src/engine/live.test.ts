import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { blankPosition } from "../game/position.ts";
import type { Settings } from "./analysis.ts";
import { Fault } from "./fault.ts";
import { followPosition } from "./live.ts";

const core = await loadCore();
const row = (width: number) => blankPosition({ width, height: 1 }, 8);

function follow() {
  const analyze = vi.fn(core.analyze);
  const position = signal(row(1));
  const live = followPosition({ analyze }, position, signal<Settings>({ side: "blue" }));
  return { analyze, position, live, rest: () => vi.waitUntil(() => !live.busy.value) };
}

test("edits made while an answer is awaited become one request", async () => {
  const { analyze, position, live, rest } = follow();
  for (const width of [2, 3, 4]) position.value = row(width);
  await rest();
  expect(analyze.mock.calls.map(([{ width }]) => width)).toEqual([1, 4]);
  expect(live.findings.value?.analysis.width).toBe(4);
});

test("a panic takes the old overlay away, and the next edit is analysed", async () => {
  const { analyze, position, live, rest } = follow();
  await rest();
  analyze.mockRejectedValueOnce(new Fault({ code: "panic", message: "index out of range" }));
  position.value = row(2);
  await rest();
  expect([live.fault.value?.code, live.findings.value]).toEqual(["panic", null]);
  position.value = row(3);
  await rest();
  expect([live.fault.value, live.findings.value?.analysis.width]).toEqual([null, 3]);
});
