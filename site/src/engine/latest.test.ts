import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { followQuestion } from "./latest.ts";

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");
const nextTask = () => new Promise((done) => setTimeout(done));

test.each(["after", "before"])("a question that is withdrawn %s its answer is let go", async (when) => {
  const question = signal<object | null>({});
  const asked = new WeakRef(question.value ?? {});
  const latest = followQuestion(question, async () => "yes");
  if (when === "after") await vi.waitUntil(() => !latest.busy.value);
  question.value = null;
  await nextTask();
  collectGarbage();
  expect(asked.deref()).toBeUndefined();

  question.value = {};
  await expect.poll(() => latest.answer.value).toBe("yes");
});
