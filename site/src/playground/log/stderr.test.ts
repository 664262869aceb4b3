import { readFileSync } from "node:fs";
import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { loadCore } from "../../../build/node-core.ts";
import { when } from "../../engine/ask.ts";
import { resolveTurn } from "../../engine/play.ts";
import { frameOf, goTo, lineOf, withTurn } from "../../game/study.ts";
import { formatMarks } from "../../view/marks.ts";
import { packWork } from "../../work/file.ts";
import { gameLinkOf } from "../../work/link.ts";
import { readWork } from "../../work/read.ts";
import { createBotLog } from "./bot-log.ts";
import { readStderr } from "./stderr.ts";

const core = await loadCore();
const board = { width: 3, height: 2 };
const open = async (text: string) => (await readWork(core, new Blob([text]))).work;
const stored = (name: string) =>
  open(readFileSync(new URL(`../../../../testdata/stored/${name}`, import.meta.url), "utf8"));

test("marks are taken as languages print them, and the rest stays text", () => {
  const lines = [
    "@arrow 0,0 2,1",
    "  <b>thinking</b>",
    " @arrow (0, 0) (1, 0) gold ",
    '@label 1,1 "a; (2, 2)" red',
    "@label [2,0] 3 to go; then home",
    "@label 0,1 1,5",
    "@Override me@arrow",
  ];
  const { marks, prose, slips } = readStderr(lines.join("\n"), board);
  expect(formatMarks(marks)).toBe(
    'arrow 0,0 2,1;arrow 0,0 1,0 gold;label 1,1 "a; (2, 2)" red;label 2,0 "3 to go; then home"',
  );
  expect(prose).toBe("  <b>thinking</b>\n@Override me@arrow");
  expect(slips).toEqual([{ line: "@label 0,1 1,5", cause: "badMark" }]);
});

test.each(["@grid d 0 1 - 2.5 -1 9", "@grid d [[0, 1, None], [2.5, -1, 9]]", "@grid d\n0 1 inf\n2.5\t-1\t9"])(
  "%j is a grid",
  (text) => {
    const grids = [{ name: "d", values: [0, 1, null, 2.5, -1, 9] }];
    expect(readStderr(`${text}\n1 2 3`, board)).toEqual({ grids, prose: "1 2 3", marks: [], slips: [] });
  },
);

test.each([
  ["@arrow 0,0", { cause: "badMark" }],
  ["@arrow 0,0 3,0", { cause: "offBoard" }],
  ["@grid d 1 2 3 4 5", { cause: "gridSize", count: 5 }],
  ["@grid d\n1 2 3\nno more rows follow", { cause: "gridSize", count: 3 }],
  ["@grid 1 2 3 4 5 6", { cause: "noName" }],
  ["@highlight 0,0\n".repeat(401), { cause: "tooMany" }],
])("a line that cannot be drawn says why: %#", (text, slip) => {
  expect(readStderr(text, board).slips).toMatchObject([slip]);
});

test("a grid is compared with the distances of the bot that drew it", async () => {
  const work = signal(await stored("arena-game-v2.json"));
  const log = createBotLog(core, work);
  expect(await when(() => log.differences.value)).toEqual([]);
  log.chosenGrid.value = "foe";
  expect(await when(() => log.differences.value)).toEqual([]);
  log.compareWith("me");
  expect((await when(() => log.differences.value))[0]).toEqual({ at: [0, 0], theirs: 7, ours: 0 });

  const { study } = work.value;
  const { frame } = await resolveTurn(core, frameOf(study).position, { blue: "WAIT", red: "WAIT" });
  work.value = { ...work.value, study: withTurn(study, frame) };
  expect(log.text.value).toBe("");
  work.value = { ...work.value, study: goTo(work.value.study, 0) };
  expect(log.stderr.value?.prose).toBe("2 of 2 points have a robot; 0 robots are left");
});

test("a study keeps the logs, and a link leaves them out", async () => {
  const work = await stored("arena-game-v1.stderr.json");
  const logsOf = ({ study }: typeof work) => lineOf(study).frames.map(({ stderr }) => stderr?.blue);
  const logs = [undefined, "thinking\n", "KeyError: 7\n"];
  expect(logsOf(await open(JSON.stringify(packWork(work))))).toEqual(logs);
  expect(logsOf(await stored("study-v1.stderr.json"))).toEqual(logs);
  const link = await gameLinkOf(core, work, "http://localhost/");
  expect(logsOf(await open(link))).toEqual([undefined, undefined, undefined]);
});
