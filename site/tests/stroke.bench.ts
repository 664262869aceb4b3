import { gunzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { openDocument } from "../src/engine/play.ts";
import { type Lines, studyOf } from "../src/game/study.ts";
import { packBackup } from "../src/work/backup.ts";
import { packWork } from "../src/work/file.ts";
import { workOf } from "../src/work/work.ts";
import { core, type Playground, test, testdata } from "./playground.ts";
import { checkerboard, midGames } from "./positions.ts";
import { report, type Timer, traced } from "./timing.ts";

const warmUps = 10;

interface Case {
  name: string;
  boards: readonly string[];
  strokes: number;
  slowdown?: number;
}

const cases: Case[] = [
  { name: "mid-games", boards: midGames, strokes: 64 },
  { name: "the checkerboard", boards: [checkerboard], strokes: 64 },
  { name: "mid-games, 4 times slower", boards: midGames, strokes: 32, slowdown: 4 },
];

/** Chromium slows only the page's own thread, so the worker is made to sit on each reply. */
async function slowDown(page: Page, rate: number): Promise<void> {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
  await page.workers()[0]?.evaluate((rate) => {
    const post = postMessage;
    let reply: unknown;
    globalThis.postMessage = (message: unknown) => {
      reply = message;
    };
    // This is heard after the worker's own listener has answered.
    addEventListener("message", ({ timeStamp }) => {
      const due = timeStamp + rate * (performance.now() - timeStamp);
      while (performance.now() < due);
      post(reply);
    });
  }, rate);
}

const goals = ["edit", "analysis"] as const;

/** A whole stroke, which is then saved and undone. The even ones are timed to their edit, the odd ones to its analysis. */
async function timeStroke(app: Playground, time: Timer, count: number): Promise<void> {
  // 101 and 288 have no common factor, so the strokes land all over the board.
  const tile = (count * 101) % 288;
  await app.hover([tile % 24, Math.floor(tile / 24)]);
  await time("pointerdown", () => app.page.mouse.down().then(() => app.page.mouse.up()), goals[count % 2]);
  await app.page.keyboard.press("Control+z");
  await app.settled();
}

async function timeStrokes(app: Playground, { name, boards, strokes, slowdown }: Case): Promise<void> {
  test.setTimeout(600_000);
  let count = 0;
  const timings = await traced(app.page, async (time) => {
    for (const board of boards) {
      await app.bring(board);
      await expect(app.page.getByRole("img", { name: "24 by 12" })).toBeVisible();
      await app.choose("Draw", "Mode");
      await app.choose("Robots");
      if (count === 0) {
        for (let i = 0; i < warmUps; i++) await timeStroke(app, time, strokes + i);
        if (slowdown) await slowDown(app.page, slowdown);
      }
      for (let i = 0; i < strokes / boards.length; i++) await timeStroke(app, time, count++);
    }
  });
  for (const [parity, goal] of goals.entries()) {
    report(
      `${name}: the ${goal}`,
      timings.slice(warmUps).filter((_, i) => i % 2 === parity),
    );
  }
}

for (const each of cases) {
  test(`a stroke on ${each.name}`, async ({ app }) => {
    await app.open();
    await timeStrokes(app, each);
  });
}

test("a stroke with 200 works stored and a study of 10,000 positions open", async ({ app }) => {
  test.setTimeout(600_000);
  const { game } = await openDocument(core, gunzipSync(testdata("bench/longest-replay.json.gz")));
  const study = studyOf(game, 30);
  const works = Array.from({ length: 200 }, (_, i) => ({
    id: `${i}`,
    revision: `${i}`,
    edited: 1 + i,
    work: workOf(study),
  }));
  const [first] = study.lines;
  const lines: Lines = [first, ...Array.from({ length: 49 }, (_, i) => ({ ...first, number: i + 1 }))];
  await app.open();
  await app.library("works");
  await app.page
    .locator("[type=file]")
    .setInputFiles({ name: "works.json", mimeType: "", buffer: Buffer.from(packBackup(works)) });
  await expect(app.page.locator("[data-work]")).toHaveCount(200, { timeout: 300_000 });
  await app.reload();
  const boards = [JSON.stringify(packWork(workOf({ ...study, lines })))];
  await timeStrokes(app, { name: "a large study", boards, strokes: 32 });
});
