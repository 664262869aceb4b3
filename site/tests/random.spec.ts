import { expect, type Page } from "@playwright/test";
import { settingsOf } from "../src/board/ask-scene.ts";
import { unit } from "../src/board/geometry.ts";
import { type Findings, fieldOf, type Grid } from "../src/engine/analysis.ts";
import { hasPiece, sides, xyOf } from "../src/game/position.ts";
import { frameOf } from "../src/game/study.ts";
import { arrowThrough, chooseLanes } from "../src/layers/routes/lanes.ts";
import { subjectOf } from "../src/layers/subject.ts";
import { type View, viewOn } from "../src/view/view.ts";
import { unpackWork } from "../src/work/file.ts";
import { mostHistories } from "../src/work/library.ts";
import { census, watchWorkers } from "./memory.ts";
import { installMonkey } from "./monkey.ts";
import { core, linkTo, type Playground, test, testdata } from "./playground.ts";

// The seed fixes the choices, but not how far the workers have got when each is made, so a failure lists its actions.
const actions = Number(process.env.RANDOM_ACTIONS ?? 400);
const seed = Number(process.env.RANDOM_SEED ?? 1);

/** The page is checked after each burst of actions, and undone after each round of bursts. */
const burst = 10;
const burstsInRound = 10;
const roundsInTest = Math.ceil(actions / 2 / burst / burstsInRound);

const start = "matter 40 40\n8b1 8b 6 4 8 9\n8b 8b2 . 8 8r2 8r\n9 8 4 6 8r 8r1";
const files = [
  ...["stored/study-v1.json", "stored/game-link-v1.txt", "stored/link-v1.txt", "stored/marked-v1.svg"],
  ...["pasted/clean.txt", "pasted/several-turns.txt", "pasted/bad-owner.txt", "replays/local-runner-small.json"],
].map((name) => testdata(name).toString());
files.push(start, "seed=3\nseed=4", "turn 199\n1b1 1r1", ".");

function overlayOf(findings: Findings, { layers }: View) {
  const { points, routes, holds, grassAt, to } = findings.analysis;
  const on = (layer: string, marks: string[]) => (layers.includes(layer) ? marks : []);
  const numbers = (layer: string, grid: Grid | undefined, least = 0) =>
    on(layer, grid ? [`${layer} ${grid.flat().filter((value) => value >= least)}`] : []);
  const lanes = chooseLanes(routes.map(({ path }) => path));
  return {
    points: on(
      "points",
      points.map(({ kind, x, y }) => `${kind} ${x},${y}`),
    ),
    routes: on(
      "routes",
      routes.flatMap(({ path }, i) => arrowThrough(path, lanes[i] ?? 0)?.line ?? []),
    ),
    holds: on(
      "routes",
      holds.map(({ status }) => status),
    ),
    numbers: [
      ...numbers("grass", grassAt, 1),
      ...sides.flatMap((side) => numbers(side, fieldOf(findings, side))),
      ...numbers("to", to?.distance),
    ],
  };
}

/** Checks that the page shows no error, and that its pieces and overlay are those of the work that it has stored. */
async function check(page: Page) {
  const { stored, log, ...shown } = await page.evaluate(() => monkey.look());
  const { id, names, players, lines, line, index, pending, morePending, ...file } = JSON.parse(stored);
  const work = unpackWork({ ...file, lines, line, index });
  const { position } = frameOf(work.study);
  const view = viewOn(position, work.view);
  const settings = settingsOf(subjectOf(work.study, view));
  const analysis = await core.analyze(position, settings);
  expect(shown, `after\n${log.join("\n")}`).toEqual({
    errors: [],
    pieces: position.tiles.flatMap((tile, i) =>
      hasPiece(tile) ? `${tile.owner} ${tile.recycler ? "recycler" : "robots"} ${xyOf(position, i)}` : [],
    ),
    ...overlayOf({ position, settings, analysis }, view),
  });
  return { made: { id, names, players, lines, pending, morePending, marks: view.marks }, place: { line, index, view } };
}

/** Goes from work to work, and then stays in one, to check that Undo restores it and that Redo restores what it became. */
async function playRound(page: Page, round: number): Promise<void> {
  async function act(from: number, to: number, opening: boolean): Promise<void> {
    for (let i = from; i < to; i++) {
      const burstSeed = seed * 1_000_003 + round * burstsInRound + i;
      await page.evaluate((given) => monkey.act(given.burstSeed, given.burst, given.opening), {
        burstSeed,
        burst,
        opening,
      });
      await check(page);
    }
  }
  await act(0, burstsInRound / 2, true);
  // Undoing an opening goes to the work before, which is then undone too.
  await page.evaluate(() => monkey.travel("undo"));
  const before = await check(page);
  await act(burstsInRound / 2, burstsInRound, false);
  await page.evaluate(() => monkey.travel("redo"));
  const after = await check(page);
  const steps = await page.evaluate(() => monkey.travel("undo"));
  expect((await check(page)).made, `undoing round ${round}`).toEqual(before.made);
  await page.evaluate((steps) => monkey.travel("redo", steps), steps);
  if (steps > 0) expect((await check(page)).made, `redoing round ${round}`).toEqual(after.made);
}

async function begin(app: Playground): Promise<void> {
  test.setTimeout(60_000 + actions * 200);
  await app.page.addInitScript(installMonkey, { files, unit });
  await app.open();
  await app.bring(start);
  await app.reload();
}

test("random actions, reloads and window sizes leave no error, stale overlay or lost work", async ({ app, page }) => {
  await begin(app);
  for (let round = 0; round < roundsInTest; round++) {
    await page.setViewportSize({ width: 360 + ((round * 397) % 1200), height: 500 + ((round * 131) % 400) });
    await playRound(page, round);
    const before = await check(page);
    await app.reload();
    expect(await check(page), `reloading after round ${round}`).toEqual(before);
  }
});

test("random actions leave nothing in memory", async ({ app, page, context }) => {
  await begin(app);
  const workersMB = watchWorkers(page);
  const devtools = await context.newCDPSession(page);
  const link = await linkTo(start, "&layers=points");
  const counts: Awaited<ReturnType<typeof census>>[] = [];
  for (let round = 0; round < roundsInTest; round++) {
    await playRound(page, roundsInTest + round);
    if (round % 5 !== 0 && round !== roundsInTest - 1) continue;
    // A tab keeps its last works' undo, and the count varies with the last game on show, so each follows the same ones.
    await app.bring(testdata("stored/study-v1.json"));
    await page.locator("[type=range]").fill("0");
    await check(page);
    for (let i = 0; i < mostHistories; i++) {
      await app.bring(link);
      await page.locator('.tools [data-option="grass"] input').dispatchEvent("click");
      await app.drag([2, 0]);
    }
    await page.locator("details").evaluateAll((folds) => {
      for (const fold of folds) fold.removeAttribute("open");
    });
    await check(page);
    counts.push(await census(devtools));
  }
  const sizes = await workersMB();
  if (process.env.RANDOM_ACTIONS) console.table([...counts, { workersMB: sizes.join() }]);
  // Go lets its heap grow to 5 times what is alive and gives none back, so a bot's worker levels off near 57 MB.
  expect(Math.max(...sizes)).toBeGreaterThan(0);
  expect(Math.max(...sizes)).toBeLessThan(72);
  // The margins cover what the browser and the page keep of the last thing shown. They do not grow with the number of actions.
  for (const [kind, margin] of [
    ["objects", 2500],
    ["nodes", 300],
    ["listeners", 60],
  ] as const) {
    const [first = 0, ...later] = counts.map((count) => count[kind]);
    expect(Math.max(...later) - first, kind).toBeLessThan(margin);
  }
});
