import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { wasmFile } from "../build/node-core.ts";
import { inRepository } from "../tests/files.ts";
import type { Problem } from "./api.d.ts";
import { optionNames } from "./figure.ts";
import { analyze, evaluate, render, renderSteps, review, step } from "./index.ts";

vi.mock("./download.ts", () => ({ downloadCore: async () => readFileSync(wasmFile) }));

const folder = mkdtempSync(join(tmpdir(), "scrapline-"));
const command = join(folder, "scrapline");
const printed = (input: string | Buffer, ...words: string[]) =>
  execFileSync(command, [words[0] ?? "", "-", ...words.slice(1)], { input, encoding: "utf8", stdio: "pipe" });
const json = (input: string | Buffer, ...words: string[]) => JSON.parse(printed(input, ...words, "--json"));
const testdata = (name: string) => readFileSync(inRepository(`testdata/${name}`));
const replay = testdata("replays/local-runner-small.json");
const lane = "8b1 8 8 8 8r1";
const pointsIn = (svg: string) => [...svg.matchAll(/data-point="(\w+)"/g)].map(([, kind]) => kind);

vi.setConfig({ testTimeout: 60_000 });
beforeAll(() => {
  execFileSync("go", ["build", "-o", command, "./cmd/scrapline"], { cwd: inRepository("") });
}, 300_000);
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  [replay, { side: "red", turn: 12 }, "--side red --turn 12"],
  ["25\n60", { turn: 2, noSpawns: true, distanceTo: [7, 0] }, "--turn 2 --no-spawns --distance-to 7,0"],
  [`turn 9\n${lane}`, { turn: 1, solver: "nearest" }, "--turn 1 --solver nearest"],
  ["25", { solver: "beam", beamWidth: 2, work: 900 }, "--solver beam --beam-width 2 --work 900"],
] as const)("analyze gives what the command prints (%#)", async (input, options, flags) => {
  const version = expect.stringMatching(/^v\d+\.\d+\.\d+$/);
  expect(await analyze(input, options)).toEqual({ ...json(input, "analyze", ...flags.split(" ")), version });
});

test("evaluate, review and step give what their commands print", async () => {
  expect(await evaluate(replay, { turn: 9, side: "red", effort: 2, commands: "WAIT" })).toEqual(
    json(replay, "evaluate", ..."--turn 9 --side red --effort 2 --commands WAIT".split(" ")),
  );
  const game = testdata("stored/arena-game-v1.json");
  expect({ ...(await review(game, { effort: 1 })), file: "-" }).toEqual(json(game, "review", "--effort", "1").games[0]);
  expect(await step(replay, { turn: 5 })).toBe(printed(replay, "step", "--turn", "5"));

  const warnings: Problem[] = [];
  const orders = { blue: "MOVE 1 0 0 4 0", red: "BUILD 0 0", onWarning: (warning: Problem) => warnings.push(warning) };
  const next = await step(lane, { ...orders, format: "link" });
  expect(await step(next, { format: "board" })).toBe(printed(next, "step", "--format", "board"));
  expect(await step(next, { format: "board" })).toContain("8b 8b1 8 8 8r1");
  expect(warnings).toEqual([{ code: "skipped", message: expect.stringContaining("red: BUILD 0 0") }]);
});

test("a picture is an input, whose view the options override", async () => {
  const svg = await render(lane, { layers: ["points"], side: "red", marks: 'label 1,0 "<b>"', lang: "ja" });
  expect(pointsIn(svg)).toEqual(["attack", "neutral", "defence"]);
  expect(await render(svg, { lang: "ja" })).toBe(svg);
  const fromBlue = await render(svg, { side: "blue" });
  expect(pointsIn(fromBlue)).toEqual(["defence", "neutral", "attack"]);
  expect(fromBlue).toContain("&lt;b>");
  expect(await render("https://a.example/?seed=25&layers=blue")).toBe(await render("25", { layers: "blue" }));
});

test("steps go to their turns, and their pictures bring the game with them", async () => {
  const steps = [{ turn: 1 }, { turn: 6, pinned: 1, caption: "Later" }];
  const stills = await renderSteps(replay, { layers: "points", steps });
  expect(stills.map((svg) => svg.includes(">Later<"))).toEqual([false, true]);
  expect(pointsIn(stills[1] ?? "")).toEqual(pointsIn(await render(replay, { layers: "points", turn: 6 })));
  expect(await renderSteps(stills[0] ?? "")).toEqual(stills);
  expect(await render(replay, { layers: "points", steps: JSON.stringify(steps) })).toBe(stills[0]);
});

test("an option reaches each step of a picture, but for one that has a value of its own", async () => {
  const svg = await render(lane, { heading: "Old", steps: [{}, { caption: "Two" }, { heading: "Own" }] });
  const titles = (await renderSteps(svg, { heading: "New" })).map((still) => still.match(/<title>(\w+)/)?.[1]);
  expect(titles).toEqual(["New", "New", "Own"]);
});

test.each([analyze, evaluate, review, step, render])("bad input rejects with the reader's code and line (%#)", (use) =>
  expect(use("8b1 8 8\n8 8x 8r1")).rejects.toMatchObject({ code: "badWord", line: 2 }),
);

test.each([
  [{ layer: "points" }, "badOption", `expected ${optionNames.join(", ")}`],
  [{ layers: "pionts" }, "badOption", '"pionts"'],
  [{ layers: null }, "badOption", '"null"'],
  [{ tile: "9,9" }, "badOption", "0,0 – 4,0"],
  [{ steps: [{ turn: 7 }] }, "badOption", 'turn cannot be "7"'],
  [{ turn: 7 }, "noSuchGameTurn", "1 to 1"],
  [{ pinned: 7 }, "badOption", 'pinned cannot be "7"'],
  [{ marks: "arrow 0,0 9,9" }, "badOption", 'marks cannot be "arrow 0,0 9,9"; expected 0,0 – 4,0'],
  [{ steps: [{ crop: "7,0 9,0" }] }, "badOption", 'crop cannot be "7,0 9,0"'],
  [{ level: "magic" }, "badOption", 'level cannot be "magic"'],
  [{ letters: "A" }, "badOption", 'letters cannot be "A"'],
])("render refuses %j", (options, code, words) =>
  expect(render(lane, options as never)).rejects.toMatchObject({ code, message: expect.stringContaining(words) }),
);

test("what is wrong in the input's own view is only warned of, on a board and in a game", async () => {
  const steps = [{ turn: 1 }, { turn: 2 }];
  const linkIn = (svg: string) => svg.match(/data-scrapline="([^"]*)"/)?.[1]?.replaceAll("&amp;", "&");
  for (const picture of [await render(lane), await render(replay, { steps })]) {
    const messages: string[] = [];
    const input = `${linkIn(picture)}&marks=highlight+40,0&crop=near`;
    const svg = await render(input, { layers: "points", onWarning: ({ message }) => messages.push(message) });
    expect(pointsIn(svg)).not.toEqual([]);
    expect(messages).toEqual([
      expect.stringContaining('crop cannot be "near"'),
      expect.stringContaining("highlight 40,0"),
    ]);
  }
});

test("the other functions refuse a wrong option, and what is no input", async () => {
  await expect(analyze(lane, { side: "green" as never })).rejects.toMatchObject({ code: "badOption" });
  await expect(analyze(lane, { solver: "magic" })).rejects.toThrow(/magic/);
  await expect(step(lane, { turn: 1.5 })).rejects.toMatchObject({ code: "badOption" });
  await expect(evaluate(undefined as never)).rejects.toMatchObject({ code: "notText" });
});
