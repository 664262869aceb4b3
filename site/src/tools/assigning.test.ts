import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { askScene } from "../board/ask-scene.ts";
import { explain } from "../board/explain.ts";
import { tilesBetween } from "../board/input.ts";
import { light } from "../board/palette.ts";
import type { Findings } from "../engine/analysis.ts";
import { gameFrom } from "../game/game.ts";
import { studyOf } from "../game/study.ts";
import { parseView } from "../keys/view-keys.ts";
import { subjectOf } from "../layers/subject.ts";
import { assignmentOf, solvers, usualSolver } from "../view/assignment.ts";
import { routeNames } from "../view/letters.ts";
import { tilesIn } from "../view/spelling.ts";
import { stepsOf } from "../view/steps.ts";
import { shortLinkOf } from "../work/link.ts";
import { readWork } from "../work/read.ts";
import { type Work, workOf } from "../work/work.ts";
import { type AssignTool, createAssigning } from "./assigning.ts";

const core = await loadCore();
const { position } = await core.read(`
  matter 10 0
  8   8 8 8 8 8 8 8
  8b1 8 8 8 8 8 8 8r1
  8   8 8 8 8 8 8 8
  8b2 8 8 8 8 8 8 8r1`);

async function open(keys: string, board = position) {
  const work = signal(workOf(studyOf(gameFrom(board)), parseView(keys)));
  const scene = () => askScene(core, subjectOf(work.value.study, work.value.view), light);
  let findings: Findings | null = (await scene()).findings;
  const change = (update: (work: Work) => Work) => {
    work.value = update(work.value);
  };
  const assigning = createAssigning(
    { work, change },
    () => findings,
    () => {},
  );
  /** Drags through some tiles, and gives the keys that this leaves. */
  async function stroke(tiles: string, tool: AssignTool = "route") {
    assigning.setTool(tool);
    tilesIn(tiles).forEach((at, i, all) => {
      if (i === 0) assigning.gestures.begin(at);
      for (const tile of tilesBetween(all[i - 1] ?? at, at)) assigning.gestures.extend(tile);
    });
    assigning.gestures.end();
    findings = (await scene()).findings;
    return work.value.view;
  }
  return { work, scene, stroke, assigning, analysis: () => findings?.analysis };
}

test("a drag gives a robot the points that it passes, and a second drag starts it afresh", async () => {
  const { stroke, analysis } = await open("assign=none");
  expect(analysis()?.summary.secured).toBe(0);
  expect((await stroke("0,1 3,1 3,0")).assign).toBe("0,1 3,1 3,0");
  expect(analysis()?.summary.secured).toBe(2);
  expect(analysis()?.rival?.summary.secured).toBe(4);
  expect((await stroke("0,1 3,1")).assign).toBe("0,1 3,1");
  expect((await stroke("3,1 3,2")).assign).toBe("0,1 3,1 3,2");
});

test("each robot of a stack gets its own route, by taps too, and a second tap takes a point back", async () => {
  const { stroke } = await open("assign=none");
  await stroke("0,3 3,3");
  await stroke("0,3");
  await stroke("3,2");
  expect((await stroke("3,1")).assign).toBe("0,3 3,3; 0,3 3,2 3,1");
  expect((await stroke("3,1")).assign).toBe("0,3 3,3; 0,3 3,2");
  expect((await stroke("3,3", "erase")).assign).toBe("0,3 3,2");
  expect((await stroke("3,2", "erase")).assign).toBe("none");
});

test("a spawn on a route comes on the turn after its tile is painted", async () => {
  const { stroke, analysis } = await open("assign=0,1 3,1");
  expect((await stroke("1,1", "spawn")).assign).toBe("0,1 3,1; spawn@2 1,1");
  expect((await stroke("3,0")).assign).toBe("0,1 3,1; spawn@2 1,1 3,0");
  expect(analysis()?.routes.some(({ start }) => start === 2)).toBe(true);
});

test("a missed point says when the robot and the foe are there", async () => {
  const { stroke, scene } = await open("assign=none");
  await stroke("0,3");
  await stroke("3,0");
  expect(explain(await scene(), { tile: [3, 0] }, "en")?.sentences).toContain(
    "The robot arrives on turn 6; Red is there on 5.",
  );
});

test("pinning one of the solver's routes keeps the solver for the rest, and the score", async () => {
  const { stroke, analysis } = await open("");
  const score = analysis()?.score;
  expect(analysis()?.solver).toBe(usualSolver);
  expect(await stroke("0,1", "pin")).toMatchObject({ solver: usualSolver, assign: expect.stringMatching(/^0,1 /) });
  expect(analysis()?.routes.filter(({ pinned }) => pinned)).toHaveLength(1);
  expect(analysis()?.score).toBe(score);
});

test.each(["3", "25", "60", "181"])("on seed %s, a press pins any route, with no miss", async (seed) => {
  const board = (await core.read(seed)).position;
  const { routes } = (await open("", board)).analysis() ?? expect.fail();
  for (const { path } of routes) {
    const { stroke, analysis } = await open("", board);
    await stroke(`${path[0]}`, "pin");
    expect(analysis()?.missed).toEqual([]);
    expect(analysis()?.routes.some((route) => route.pinned && route.path.join(" ").includes(`${path[0]}`))).toBe(true);
  }
});

test.each(["3", "25"])("on seed %s, each robot keeps its letter as routes are pinned and freed", async (seed) => {
  const { work, stroke, analysis } = await open("", (await core.read(seed)).position);
  function startsByLetter() {
    const routes = analysis()?.routes ?? [];
    const names = routeNames(routes, work.value.view.letters);
    return Object.fromEntries(routes.flatMap(({ start, path }, i) => (start === 0 ? [[names[i], `${path[0]}`]] : [])));
  }
  const before = startsByLetter();
  for (const start of [...Object.values(before).reverse(), ...Object.values(before)]) {
    await stroke(`${start}`, "pin");
    expect(startsByLetter()).toEqual(before);
  }
});

test("a spawned route is pinned with the one that paints its tile, and freed with it", async () => {
  const { stroke, analysis } = await open("", (await core.read("3")).position);
  const [painter = "", spawned] = (await stroke("10,6", "pin")).assign.split("; ");
  expect(spawned).toBe("spawn@2 8,6 10,6");
  expect(analysis()?.routes.filter(({ pinned }) => pinned)).toHaveLength(2);
  expect((await stroke(painter.slice(0, 3), "pin")).assign).toBe("");
});

test("points are put first in the order of nearest, which can be stepped through", async () => {
  const { stroke, analysis } = await open("solver=nearest");
  await stroke("3,2", "order");
  expect((await stroke("3,0", "order")).order.join(" ")).toBe("3,2 3,0");
  expect(analysis()?.queue.slice(0, 2).join(" ")).toBe("3,2 3,0");
  expect((await stroke("3,2", "order")).order.join(" ")).toBe("3,0");
  expect((await open("order=3,2&served=1")).analysis()?.summary.secured).toBe(1);
  expect(stepsOf(parseView("served=0-2")).map(({ served }) => served?.to)).toEqual([0, 1, 2]);
});

test.each([null, ...solvers])("pins with the solver %s travel in a link", async (solver) => {
  const { work, assigning, analysis, stroke } = await open("");
  assigning.set(assignmentOf([], solver));
  await stroke("0,1 3,1 3,0");
  const { work: opened } = await readWork(core, new Blob([await shortLinkOf(core, work.value, "")]));
  expect([opened.view, opened.mode]).toEqual([work.value.view, "assign"]);
  expect(analysis()?.solver).toBe(solver ?? "manual");
});
