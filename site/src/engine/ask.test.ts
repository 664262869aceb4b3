import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { createTask, follow, type Job, tryAgain, when } from "./ask.ts";

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");
const nextTask = () => new Promise((done) => setTimeout(done));

test.each(["after", "before"])("a question that is withdrawn %s its answer is let go", async (when) => {
  const question = signal<object | null>({});
  const asked = new WeakRef(question.value ?? {});
  const latest = follow(question, async () => "yes");
  if (when === "after") await vi.waitUntil(() => !latest.busy.value);
  question.value = null;
  await nextTask();
  collectGarbage();
  expect(asked.deref()).toBeUndefined();

  question.value = {};
  await expect.poll(() => latest.answer.value).toBe("yes");
});

test("questions that come while one is worked on become one, and the last answer can stand in", async () => {
  const question = signal(1);
  const work = vi.fn(async (asked: number) => -asked);
  const asking = follow(question, work);
  for (const next of [2, 3, 4]) question.value = next;
  expect(await when(() => asking.last.value?.answer ?? null)).toBe(-1);
  await when(() => !asking.busy.value);
  expect([work.mock.calls.map(([asked]) => asked), asking.answer.value]).toEqual([[1, 4], -4]);
});

test("a failure takes the old answer away, and trying again revives every question that failed", async () => {
  let broken = false;
  const question = signal(1);
  const both = [1, 2].map((by) =>
    follow(question, async (asked) => (broken ? Promise.reject(new Error("no")) : by * asked)),
  );
  const rest = () => when(() => both.every(({ busy }) => !busy.value));
  await rest();
  broken = true;
  question.value = 2;
  await rest();
  expect(both.map(({ fault, last }) => [fault.value?.message, last.value?.answer])).toEqual(
    Array(2).fill(["no", undefined]),
  );
  broken = false;
  tryAgain();
  await rest();
  expect(both.map(({ fault, answer }) => [fault.value, answer.value])).toEqual([
    [null, 2],
    [null, 4],
  ]);
});

test("long work reports as it goes, and keeps that when it is stopped", async () => {
  let steps = 0;
  const task = createTask(async (total: number, job: Job<number>) => {
    for (steps = 1; steps < total; steps++) {
      job.report(steps / total, steps);
      if (steps === 3) task.stop();
      await nextTask();
      job.stopped.throwIfAborted();
    }
    return total;
  });
  await task.ask(10);
  await nextTask();
  await nextTask();
  expect([steps, task.answer.value, task.progress.value, task.busy.value, task.fault.value]).toEqual([
    3,
    3,
    0.3,
    false,
    null,
  ]);
  expect([await task.ask(2), task.answer.value]).toEqual([true, 2]);
});
