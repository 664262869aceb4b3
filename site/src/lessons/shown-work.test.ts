import { expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { askScene } from "../board/ask-scene.ts";
import { isOn } from "../board/layer.ts";
import { light } from "../board/palette.ts";
import type { Scene } from "../board/scene.ts";
import { allLayers } from "../layers/all.ts";
import { routesLayer } from "../layers/routes.tsx";
import { subjectOf } from "../layers/subject.ts";
import { gameLinkOf } from "../work/link.ts";
import { readWork } from "../work/read.ts";
import type { Action } from "./figure.ts";
import { figures } from "./figures/all.ts";
import { endTurn, orderSpawns } from "./figures/match.tsx";
import { runFigure } from "./run.ts";

const core = await loadCore();

/** All that the layers of every board make a scene from. */
function contentOf(scene: Scene) {
  const { position, view, findings, turn, answers } = scene;
  const { me, foe, to, chains, routes, holds, points, summary } = findings?.analysis ?? expect.fail();
  const plan = {
    holds,
    points,
    crosses: routesLayer.shows(scene, null)?.missed,
    summary,
    routes: routes.map(({ count, start, path }) => `${count} ${start} ${path}`).sort(),
  };
  return {
    ...{ position, me, foe, chains, layers: view.layers.toSorted(), spread: view.spread },
    to: view.layers.includes("to") && to?.distance,
    plan: isOn(routesLayer, view) && plan,
    orders: turn?.orders,
    advice: allLayers.map((layer) => layer.asks && isOn(layer, view) && answers.get(layer.asks)),
  };
}

/** What the captions ask the reader to do, where that changes the orders or the plan. */
// biome-ignore format: a row a figure
const tried: Readonly<Record<string, readonly Action<object>[]>> = {
  duel: [[[1, 1], [2, 1]], endTurn, orderSpawns, [[2, 1]]],
  spawnsOpening: [{ stage: "chains" }, { stage: "nearest" }],
  weights: [{ chosen: { matter: -0.5 } }],
  holding: [{ robots: 2 }, { robots: 3 }],
  wholeTurn: [[[4, 0], [3, 0]]],
  race: [{ improvement: 1 }, { solver: "anneal", improvement: 2 }, { solver: "nearest" }, { solver: "exact", work: 1000 }],
  mistake: [{ better: true }],
};

test.each(Object.entries(figures))("what %s opens in the playground is what it shows", async (name, figure) => {
  const running = await runFigure(figure, core);
  for (const action of [{}, ...(figure.challenge?.answer ?? []), ...(tried[name] ?? [])]) {
    await running.act(action);
    const { work } = await readWork(core, new Blob([await gameLinkOf(core, running.shown.value, "")]));
    // The playground comes to the same firm verdict a moment later.
    const { scene } = running.result.value;
    const opened = await askScene(core, { ...subjectOf(work.study, work.view), known: scene.known }, light);
    expect(contentOf(opened)).toEqual(contentOf(scene));
  }
});

test("the orders that a lesson is about come with it", async () => {
  const linkOf = async (name: string) =>
    gameLinkOf(core, (await runFigure(figures[name] ?? expect.fail(), core)).shown.value, "");
  expect(await linkOf("wholeTurn")).toContain("&level=greedy");
  expect(await linkOf("race")).toMatch(/&assign=\w/);
  expect(await linkOf("mistake")).toContain("&orders=9,blue,MOVE+1+3+3+2+3");
  expect(await linkOf("findTheBuild")).toContain("&orders=9,blue,BUILD+0+0");
});
