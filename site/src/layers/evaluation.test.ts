import { expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import type { Evaluated } from "./evaluation.ts";
import { deepeningEvaluation, evaluationOf } from "./evaluation.ts";

const core = await loadCore();
const { position } = await core.read("matter 40 30\n8b 8b2 8r3 8r 8r\n8b 8b 8 8 8r\n8b 8b3 8r1 8r 8r\n8b 8b1 8 8r1 8r");
const quick = await evaluationOf(core, position, { side: "red", quick: true });

test("an evaluation that is left alone is replaced by a deeper one", async () => {
  const reported: (Evaluated | undefined)[] = [];
  const job = { stopped: new AbortController().signal, report: (_: number, soFar?: Evaluated) => reported.push(soFar) };
  const last = await deepeningEvaluation(core, position, { side: "red" }, job);
  expect(reported).toEqual([quick]);
  expect(last).toEqual(await evaluationOf(core, position, { side: "red" }));
  expect(last).not.toEqual(quick);
});

test("a new question spares the deeper search", async () => {
  const stopper = new AbortController();
  const job = { stopped: stopper.signal, report: () => void Promise.resolve().then(() => stopper.abort()) };
  expect(await deepeningEvaluation(core, position, { side: "red" }, job)).toEqual(quick);
});
