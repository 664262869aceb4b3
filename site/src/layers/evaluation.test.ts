import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { askScene, followScene } from "../board/ask-scene.ts";
import { light } from "../board/palette.ts";
import type { Subject } from "../board/scene.ts";
import { when } from "../engine/ask.ts";
import type { Core } from "../engine/core.ts";
import { judgementFor } from "../engine/judgement.ts";
import { defaultView } from "../view/view.ts";
import { allLayers } from "./all.ts";
import { betterLayer } from "./better.tsx";
import { type Evaluated, evaluationOf, firmingEvaluation, judgementIn } from "./evaluation.ts";
import { ownersLayer } from "./owners.tsx";
import { sealLayer } from "./seal.tsx";

const core = await loadCore();
const { position } = await core.read("matter 10 10\n8b 8b 8b1 8r1 8r\n8b 8b . 8r 8r\n8b 8b 8b 8r2 8r");
const quick = await evaluationOf(core, position, { side: "red", quick: true });
const sceneWith = (layer: string, more = {}) =>
  askScene(core, { position, layers: allLayers, view: { ...defaultView, layers: [layer] }, ...more }, light);

test("an evaluation that is left alone firms up, to the very one that a review gives", async () => {
  const reported: (Evaluated | undefined)[] = [];
  const job = { stopped: new AbortController().signal, report: (_: number, soFar?: Evaluated) => reported.push(soFar) };
  const last = await firmingEvaluation(core, position, { side: "red" }, job);
  expect(reported[0]).toEqual(quick);
  expect(judgementFor("blue", last)).toEqual(judgementFor("blue", await core.call("reviewTurn", {}, position)));
  expect(last.playOuts).toBeGreaterThan(0);
});

test("a new question spares the play-outs", async () => {
  const stopper = new AbortController();
  const job = { stopped: stopper.signal, report: () => void Promise.resolve().then(() => stopper.abort()) };
  expect(await firmingEvaluation(core, position, { side: "red" }, job)).toEqual(quick);
});

test("a quick answer never replaces a firmer judgement that the page knows", async () => {
  const judgement = { ...judgementFor("red", quick), winChance: 0.25, playOuts: 30 };
  expect(judgementIn(await sceneWith("bar", { known: { judgement } }))).toMatchObject({
    side: "blue",
    winChance: 0.75,
  });
  expect(judgementIn(await sceneWith("bar"))).toEqual(judgementFor("blue", quick));
});

test("the better turn draws only what it does differently", async () => {
  const [{ commands: best = "" } = {}] = (await evaluationOf(core, position, { side: "blue", quick: true })).candidates;
  const drawn = async (blue: string) =>
    betterLayer.shows(await sceneWith("better", { commands: { blue, red: "" } }), null);
  expect(await drawn(best)).toMatchObject({ orders: [], dropped: [] });
  const wasteful = await drawn("SPAWN 1 0 0");
  expect(wasteful?.orders).not.toEqual([]);
  expect(wasteful?.dropped).toEqual([[0, 0]]);
});

test("layers say who ends up with each tile, and how the board can be sealed", async () => {
  const { blues = [] } = ownersLayer.shows(await sceneWith("owners"), null) ?? {};
  expect([blues[0]?.[0], blues[0]?.[4]].map((share) => Math.sign(share ?? 0))).toEqual([1, -1]);
  const { position: lane } = await core.read("matter 10 0\n8b 8b 8b 8b 8b 8b 8r1 8r");
  const { seal } = sealLayer.shows(await sceneWith("seal", { position: lane }), null) ?? {};
  expect(seal).toMatchObject({ price: 10, builds: [[5, 0]] });
});

test("the bot is not asked about a stroke until it ends", async () => {
  const asked: string[] = [];
  const bots = { ...core, call: ((op, ...rest) => asked.push(op) && core.call(op, ...rest)) as Core["call"] };
  const view = { ...defaultView, layers: ["bar"] };
  const subject = signal<Subject>({ position, view, layers: allLayers, midStroke: true });
  const { scene, analysis, dispose } = followScene({ core, bots }, subject, {
    layers: allLayers,
    palette: signal(light),
  });
  await when(() => analysis.answer.value);
  await core.call("judge", { quick: true }, position);
  expect(asked).toEqual([]);
  subject.value = { ...subject.value, midStroke: false };
  expect(await when(() => scene.value && judgementIn(scene.value))).toEqual(judgementFor("blue", quick));
  dispose();
});
