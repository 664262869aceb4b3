import { expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { type Findings, findAt, gridAt, never } from "../engine/analysis.ts";
import { type Position, tileAt, type XY, xyOf } from "../game/position.ts";
import { judgementIn } from "../layers/evaluation.ts";
import { pays, sitesIn } from "../layers/recyclers.tsx";
import { routesLayer } from "../layers/routes.tsx";
import { solvers } from "../view/assignment.ts";
import { findingsOf, upTo } from "./ask.ts";
import { surroundingsOf } from "./FigureView.tsx";
import { resultOf } from "./facts.ts";
import type { Action, Figure } from "./figure.ts";
import {
  chainsOpening,
  chainWalk,
  fork,
  forkWalk,
  nearestSmall,
  oneEach,
  spawnsOpening,
  twoChains,
} from "./figures/assignment.tsx";
import { farming, holding, seal, sealOf } from "./figures/bot.tsx";
import { owned, wall } from "./figures/distances.tsx";
import { fight, harvest, recycling, trail } from "./figures/game.tsx";
import { backward, bridge, cutOff, plainErrors, tripsOf } from "./figures/grass.tsx";
import { lateOpening, secondWave, tie } from "./figures/late.tsx";
import { duel, endTurn, landGrab, orderSpawns } from "./figures/match.tsx";
import { corridor } from "./figures/points.tsx";
import { bestOf } from "./figures/racing.tsx";
import { mistake, outlook, sites } from "./figures/review.tsx";
import { orders, termOf, weights } from "./figures/score.tsx";
import { beam, beamWork, race } from "./figures/search.tsx";
import { runFigure } from "./run.ts";

// What the prose says in words of each figure, and of what happens when the reader does as its caption asks.

const core = await loadCore();
const tilesOf = (position: Position) => position.tiles.map((_, index) => xyOf(position, index));
const holes = ({ analysis: { summary } }: Findings) => summary.toSecure - summary.secured;
const drag = (x: number, y: number, toX: number, toY: number): XY[] => [
  [x, y],
  [toX, toY],
];

/** The tiles on which one tap solves a challenge. */
async function solvingTaps(figure: Figure): Promise<string[]> {
  const running = await runFigure(figure, core);
  const found = [];
  for (const at of tilesOf(running.result.value.start)) {
    running.reset();
    await running.act([at]);
    if (running.solved.value) found.push(at.join());
  }
  return found;
}

/** What a figure says, in English and in Japanese, after some actions. */
async function readoutsOf(figure: Figure, ...actions: Action<object>[]): Promise<string[]> {
  const running = await runFigure(figure, core);
  await running.act(...actions);
  return (["en", "ja"] as const).map((language) => surroundingsOf(running, language).readout);
}

test("a robot paints over Red's tiles, and keeps off the grass", async () => {
  const stroke = [1, 2, 3, 4, 5].map((x): XY => [x, 1]);
  const { frames, tiles } = (await resultOf(core, trail, stroke.slice(0, 3), [[3, 0]], stroke.slice(2))).walk;
  expect(frames.map((frame) => tileAt(frame, [5, 1]).owner)).toEqual(["red", "red", "red", "red", "blue"]);
  expect(tiles).toEqual({ blue: 5, red: 4 });
});

test("robots cancel one for one, and a tie paints nothing", async () => {
  const middle = async (blue: number, red: number) =>
    (await resultOf(core, fight, { blue, red })).scene.position.tiles[1];
  expect(await middle(2, 5)).toMatchObject({ owner: "red", robots: 3 });
  expect(await middle(3, 3)).toMatchObject({ owner: null, robots: 0 });
});

test("a recycler takes 1 scrap from five tiles, and pays 1 matter for each", async () => {
  const [before, after] = (await resultOf(core, recycling)).frames;
  expect(before?.tiles.flatMap(({ scrap }, i) => scrap - (after?.tiles[i]?.scrap ?? 0) || [])).toEqual([1, 1, 1, 1, 1]);
  expect(after?.matter).toEqual({ blue: 25, red: 20 });
});

test("an order that cannot be done is refused, and the earlier ones stay", async () => {
  for (const figure of [duel, landGrab]) {
    const running = await runFigure(figure, core);
    await running.act(orderSpawns, [[1, 1]], [[1, 1]]);
    expect(surroundingsOf(running, "en").refusal).toContain("A spawn needs enough matter");
    expect(running.result.value.scene.commands?.blue).toBe("SPAWN 1 1 1");
  }
});

test("a duel that is played out names its winner", async () => {
  expect(await readoutsOf(duel, ...Array(200).fill(endTurn))).toEqual([
    expect.stringMatching(/^Red wins by \d+ tiles to 0\. A side has no tile left\.$/),
    expect.stringMatching(/^\d+対0で赤の勝ちです。/),
  ]);
});

test("tiles with robots start at 0, and other owned tiles at 1", async () => {
  expect((await resultOf(core, owned)).findings.analysis.me[2]).toEqual([0, 1, 1, 1, 2, 3]);
});

test("one step to the right, the robot makes the bridge", async () => {
  expect(tripsOf((await resultOf(core, bridge, drag(1, 3, 2, 3))).findings).there).toBe(5);
});

test("the pseudocode of the backward search gives the core's distances, and the plain search does not", async () => {
  const { findings } = await resultOf(core, backward);
  expect(plainErrors({ findings })).not.toEqual([]);
  const { position, analysis } = findings;
  const grassAt = (at: XY) => (gridAt(analysis.grassAt, at) === never ? Infinity : gridAt(analysis.grassAt, at));
  for (const goal of tilesOf(position)) {
    const ways = new Map<string, { length: number; latest: number }[]>();
    const queue = [{ tile: goal, length: 0, latest: grassAt(goal) - 1 }];
    for (const { tile, length, latest } of queue) {
      const known = ways.get(tile.join()) ?? [];
      if (latest < 0 || tileAt(position, tile).recycler || known.some((way) => way.latest >= latest)) continue;
      ways.set(tile.join(), [...known, { length, latest }]);
      for (const n of tilesOf(position).filter(([x, y]) => Math.abs(x - tile[0]) + Math.abs(y - tile[1]) === 1)) {
        queue.push({ tile: n, length: length + 1, latest: Math.min(latest, grassAt(n)) - 1 });
      }
    }
    const { to } = (await findingsOf(core, position, upTo.nearest, { to: goal })).analysis;
    expect(tilesOf(position).map((at) => ways.get(at.join())?.[0]?.length ?? never)).toEqual(to?.distance.flat());
  }
});

test("leads fall in twos, with a neutral point only in an even gap", async () => {
  const leads = ({ findings }: { findings: Findings }) =>
    findings.analysis.points.map(({ kind, lead }) => `${kind} ${lead}`);
  expect(leads(await resultOf(core, corridor))).toEqual(["defence 2", "neutral 0", "attack -2"]);
  expect(leads(await resultOf(core, corridor, drag(1, 0, 2, 0)))).toEqual(["defence 1", "attack -1"]);
});

test("the nearest robot sends A to the bottom and B to the middle, and misses the top", async () => {
  const { analysis } = (await resultOf(core, nearestSmall)).findings;
  expect(analysis.routes.map(({ path, role }) => `${path[0]} ${role} ${path.at(-1)}`)).toEqual([
    "2,3 race 3,4",
    "1,2 race 4,2",
    "0,4 rest 3,4",
  ]);
  expect(findAt(analysis.points, [3, 0])?.status).toBe("uncovered");
  expect(findAt(analysis.points, [3, 4])?.deadline).toBeGreaterThanOrEqual(3);
});

test.each(Object.entries({ oneEach, twoChains, fork }))("by hand, %s beats the nearest robot", async (_, figure) => {
  const { findings: yours, nearest, best } = await resultOf(core, figure, ...(figure.challenge?.answer ?? []));
  expect(holes(nearest)).toBeGreaterThan(0);
  expect([best.analysis.optimal, best.analysis.score]).toEqual([true, yours.analysis.score]);
});

test("chains and then spawns close every hole", async () => {
  expect(holes((await resultOf(core, chainsOpening)).findings)).toBe(0);
  expect(holes((await resultOf(core, spawnsOpening)).findings)).toBe(0);
  const starts = async (walk: typeof chainWalk) => {
    const { findings: plan } = await resultOf(core, walk);
    return [holes(plan), plan.analysis.routes.map(({ start }) => start > 0)];
  };
  expect(await starts(chainWalk)).toEqual([0, [false]]);
  expect(await starts(forkWalk)).toEqual([0, [false, true]]);
});

test("a second wave wins the tie, unless Red has one too", async () => {
  const owners = async (redToo: boolean) => {
    const { alone, backed } = await resultOf(core, tie, { redToo });
    return [alone, backed].map((frames) => frames.at(-1)?.tiles[2]?.owner);
  };
  expect(await owners(false)).toEqual([null, "blue"]);
  expect(await owners(true)).toEqual(["red", null]);
  const late = (await resultOf(core, lateOpening)).findings.analysis.routes.filter(({ role }) => role === "late");
  expect(new Set(late.map(({ start }) => start > 0))).toEqual(new Set([true]));
});

test("the challenges that speak of one place have no other", async () => {
  expect(await solvingTaps(cutOff)).toEqual(["6,2"]);
  expect(await solvingTaps(secondWave)).toEqual(["1,2"]);
});

test("the best order secures more than the greedy one, and weights change the spawns", async () => {
  const { greedy, findings: best } = await resultOf(core, orders);
  expect([holes(greedy) > 0, holes(best), best.analysis.optimal]).toEqual([true, 0, true]);
  const spent = async (chosen: object) => termOf((await resultOf(core, weights, { chosen })).findings, "matter").count;
  expect(await spent({ matter: -0.5 })).toBeLessThan(await spent({}));
  expect(await spent({ late: 0 })).toBeLessThan(await spent({}));
});

test("a growing stack is held, then held with a spawn, then blocked", async () => {
  const hold = async (robots: number) => (await resultOf(core, holding, { robots })).findings.analysis.holds[0];
  expect([await hold(1), await hold(2), await hold(3)]).toMatchObject([
    { status: "held", spawned: 0 },
    { status: "held", spawned: 1 },
    { status: "blocked" },
  ]);
});

test("no farm yields more for one tile than the good site, and a careless seal loses", async () => {
  const yields = [];
  for (const at of tilesOf((await core.read(farming.board)).position)) {
    const { matter, grass } = harvest((await resultOf(core, farming, [at])).frames);
    if (grass === 1) yields.push(matter);
  }
  expect(Math.max(...yields)).toBe(40);
  expect(sealOf((await resultOf(core, seal, [[4, 1]], [[4, 3]])).findings)).toMatchObject({
    isSealed: true,
    blue: 19,
    red: 22,
  });
});

test("a third recycler is refused, and the two stay until one is taken back", async () => {
  const running = await runFigure(seal, core);
  const built = () =>
    tilesOf(running.result.value.start).filter((at) => tileAt(running.result.value.position, at).recycler);
  const refusal = () => surroundingsOf(running, "en").refusal;
  await running.act([[5, 1]], [[4, 3]], [[5, 3]]);
  expect([built().join(" "), refusal()]).toEqual(["5,1 4,3", expect.stringContaining("only 2 recyclers")]);
  await running.act([[4, 3]], [[5, 3]]);
  expect([built().join(" "), refusal(), running.solved.value]).toEqual(["5,1 5,3", false, true]);
});

test.each<[string, Figure, XY]>([
  ["a recycler on it seals nothing", seal, [0, 2]],
  ["a recycler that eats it seals nothing", seal, [1, 2]],
  ["a recycler on it wins no race", cutOff, [4, 2]],
  ["grass on it wins no race", wall, [4, 2]],
])("the flag has to stay: %s", async (_, figure, at) => {
  expect(figure.challenge?.isMet(await resultOf(core, figure, [at]))).toBe(false);
  expect(await readoutsOf(figure, [at])).toEqual([
    expect.stringContaining("turns the flag itself to grass"),
    expect.stringContaining("旗のマスが草になって"),
  ]);
});

test("the race has every solver of the core, and a proved optimum", async () => {
  const raced = await resultOf(core, race);
  expect(bestOf(raced).optimal).toBe(true);
  const unknown = findingsOf(core, raced.position, {}, { solver: "?" });
  await expect(unknown).rejects.toThrow(new RegExp(`the solvers are ${solvers.join(", ")}$`));
});

test("the board of the race shows each improvement of each solver as it was found", async () => {
  const running = await runFigure(race, core);
  for (const { solver, improvements } of running.result.value.race.runs) {
    for (const [index, { assign, score }] of improvements.entries()) {
      await running.act({ solver, improvement: index + 1 });
      const { scene, findings } = running.result.value;
      expect(findings.analysis).toMatchObject({ assign, score: expect.closeTo(score) });
      expect(routesLayer.shows(scene, null)?.missed).toEqual([]);
    }
  }
});

test("a beam of 1 misses the optimum with work to spare, and a wide one runs out", async () => {
  const outcome = async (width: number) => {
    const { findings: run, best } = await resultOf(core, beam, { width });
    return [best.analysis.optimal, run.analysis.score < best.analysis.score, run.analysis.work >= beamWork];
  };
  expect(await outcome(1)).toEqual([true, true, false]);
  for (const width of [32, 256]) expect(await outcome(width)).toEqual([true, true, true]);
});

test("over many openings random, climb and anneal are level, and beam and greedy trail", async () => {
  const total = { random: 0, climb: 0, anneal: 0, beam: 0, greedy: 0 };
  for (let seed = 1; seed <= 40; seed++) {
    const { position } = await core.read(String(seed));
    for (const solver of Object.keys(total) as (keyof typeof total)[]) {
      total[solver] += (await findingsOf(core, position, { solver })).analysis.score;
    }
  }
  const leaders = [total.random, total.climb, total.anneal];
  expect(Math.min(...leaders) / Math.max(...leaders)).toBeGreaterThan(0.99);
  expect(Math.max(total.beam, total.greedy)).toBeLessThan(Math.min(...leaders));
});

test("a recycler pays on the rich tile alone", async () => {
  const { scene } = (await runFigure(sites, core)).result.value;
  expect(sitesIn(scene).filter(pays)).toMatchObject([{ x: 1, y: 1 }]);
});

test("the bar and the verdict give one board the same chance", async () => {
  const [judged, graded] = [await runFigure(outlook, core), await runFigure(mistake, core)];
  const { verdict } = graded.result.value.scene.known ?? {};
  expect(verdict).toMatchObject({ grade: "blunder", before: judgementIn(judged.result.value.scene)?.winChance });
});
