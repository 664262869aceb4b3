import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { loadSandbox } from "../../build/node-sandbox.ts";
import { inRepository } from "../../tests/files.ts";
import { type Code, noCode } from "../work/code.ts";
import { matchResultOf, playGame } from "./match.ts";
import { createSeat } from "./seat.ts";
import { botFileOf, sourceOf } from "./sources.ts";
import { wordTrouble } from "./words.ts";

const [core, sandbox] = await Promise.all([loadCore(), loadSandbox()]);
const contestBot = (bot: string) => botFileOf({ ...noCode, texts: { bot }, playsContestBot: true }, "en");
const withExercises = (texts: Code["texts"]) => botFileOf({ ...noCode, texts }, "ja");
/** An official map of the smallest size. */
const small = { seed: 5, side: "red" } as const;

test("the file for CodinGame plays in the arena, and the model answers win 90% against nearest", async () => {
  const folder = mkdtempSync(join(tmpdir(), "scrapline-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "bot.js");
  // An exercise's logs must not be taken for its answer.
  writeFileSync(file, withExercises({ grass: `${sourceOf("grass", "model", "en")}console.log("a log")` }).source);
  const games = Number(process.env.ARENA_GAMES ?? 20);
  const arena = ["arena", `node '${file}'`, "nearest", "--games", `${games}`, "--seed", "1001", "--timeout", "30s"];
  const { stdout } = await promisify(execFile)("go", ["run", "./cmd/scrapline", ...arena], { cwd: inRepository("") });
  if (process.env.ARENA_GAMES) console.log(stdout);
  expect(stdout).toContain("Forfeits: A 0, B 0");
  expect(Number(stdout.match(/A won (\d+)/)?.[1])).toBeGreaterThanOrEqual(0.9 * games);
}, 600_000);

test("the model answers win a game in the sandbox", async () => {
  expect(matchResultOf(await playGame(core, sandbox, { file: withExercises({}), level: "nearest", ...small }))).toBe(
    "won",
  );
}, 120_000);

test("the starter bot for Node plays as it is, and its drawings are kept with each turn", async () => {
  const file = contestBot(readFileSync(inRepository("examples/bot.js"), "utf8"));
  const game = await playGame(core, sandbox, { file, level: "random", ...small });
  expect([game.trouble, matchResultOf(game)]).toEqual([undefined, "won"]);
  expect(game.frames[1]?.stderr).toEqual({ blue: "", red: expect.stringContaining("@arrow") });
}, 120_000);

test.each([
  ["function playTurn(board) {\n  return board.turn < 3 ? [] : board.no.such;\n}", 3, /^Step 7, line 2: TypeError/],
  ['const playTurn = () => ["JUMP 1"];', 1, /“JUMP 1” would forfeit/],
  ['const playTurn = () => [" "];', 1, /An empty line/],
])("a bot that fails loses, and is told why: %j", async (turn, failedOn, message) => {
  const game = await playGame(core, sandbox, { file: withExercises({ turn }), level: "random", ...small });
  expect([matchResultOf(game), game.trouble?.turn]).toEqual(["lost", failedOn]);
  expect(game.trouble && wordTrouble(game.trouble, "en")).toMatch(message);
});

test("a seated bot remembers the line on show, and no other", async () => {
  const counting = (word: string) =>
    contestBot(`const [width, height] = readline().split(" "); const seen = [];
      while (true) {
        seen.push(readline().split(" ")[0]);
        for (let i = 0; i < width * height; i++) readline();
        console.log("MESSAGE ${word} " + seen);
      }`);
  const [narrow, wide] = [(await core.read("8b1 8r1")).position, (await core.read("8b1 8 8r1")).position];
  const positions = [1, 2, 3, 4, 5].map((red) => ({ ...(red < 5 ? narrow : wide), matter: { blue: 0, red } }));
  const seat = createSeat(core, sandbox, "red");
  const answer = async (word: string, ...line: number[]) => {
    const shown = line.flatMap((matter) => positions[matter - 1] ?? []);
    return (await seat(counting(word), shown, new AbortController().signal)).commands.replace("MESSAGE ", "");
  };
  expect(await answer("a", 1)).toBe("a 1");
  expect(await answer("a", 1, 2, 3)).toBe("a 1,2,3");
  expect(await answer("a", 1, 2, 3)).toBe("a 1,2,3");
  expect(await answer("a", 1, 2)).toBe("a 1,2");
  expect(await answer("a", 1, 4)).toBe("a 1,4");
  expect(await answer("b", 1, 4, 2)).toBe("b 1,4,2");
  expect(await answer("b", 1, 4, 2, 5)).toBe("b 5");
});
