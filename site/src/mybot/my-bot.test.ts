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
import { matchResultOf, playGame, withForfeit } from "./match.ts";
import { rehearse } from "./rehearsal.ts";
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
  writeFileSync(
    file,
    withExercises({
      grass: `${sourceOf("grass", "model", "en")}console.log("a log"); console.info(1); console.table([1]); print(2); process.stdout.write("3")`,
    }).source,
  );
  const games = Number(process.env.ARENA_GAMES ?? 20);
  const arena = ["arena", file, "nearest", "--games", `${games}`, "--seed", "1001", "--timeout", "30s"];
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

const sample = (name: string) => readFileSync(inRepository(`testdata/bots/${name}`), "utf8");

test.each([
  ["two-lines-a-turn.js", "", "", 2, /would forfeit.*extra line of an earlier turn/],
  ["newer-than-node-20.js", "", "", 1, /^Line 6: Object.groupBy is not in Node 20/],
  ["require-builtin.js", '"util"', '"fs"', 1, /^Line 2: require\("fs"\).*The arena/],
  ["typescript.ts", "middle.y", "(middle as any).y.z.z", 1, /^Line 7: TypeError/],
  ["typescript.ts", "Spot = {", "Spot = = {", 1, /^Line 4: SyntaxError/],
])("%s, with %j as %j, fails as it would in the contest", async (name, from, to, turn, message) => {
  const file = contestBot(sample(name).replace(from, to));
  const { trouble } = await playGame(core, sandbox, { file, level: "random", ...small });
  expect([trouble?.turn, trouble && wordTrouble(trouble, "en")]).toEqual([turn, expect.stringMatching(message)]);
});

test("a forfeited game keeps its last log, with the error", async () => {
  const file = contestBot('console.error("so far"); null.x');
  const frames = await withForfeit(core, await playGame(core, sandbox, { file, level: "random", ...small }), "oops");
  expect(frames[1]).toMatchObject({
    stderr: { red: "so far\noops" },
    outcome: { ending: "forfeit", scores: { red: -1 } },
  });
});

test("a rehearsal plays TypeScript, and finds a bot that thinks for too long", async () => {
  const rehearsed = (source: string) => rehearse(core, sandbox, contestBot(source), new AbortController().signal);
  const thinking = "for (const end = Date.now() + 55; Date.now() < end; ); console.log";
  expect(await rehearsed(sample("typescript.ts"))).toEqual({ isSlow: false });
  expect(await rehearsed(sample("typescript.ts").replace("console.log", thinking))).toEqual({ isSlow: true });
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
