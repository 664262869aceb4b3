import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { fileOf, lessonNames, type PageName, pageNames } from "../ui/course.ts";
import { gatherFacts } from "./facts.ts";
import { figures } from "./figures/all.ts";
import { factPattern, proseOf } from "./prose.tsx";
import { runFigure } from "./run.ts";

const core = await loadCore();
const facts = await gatherFacts(core);

const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1] ?? "");
const figuresOf = (prose: string) => all(prose, /^```figure (\w+)/gm);
const factsOf = (prose: string) => [...new Set(all(prose, factPattern))].sort();
const linksOf = (prose: string) => all(prose, /\]\((.*?)\)/g);
const english = pageNames.map((page) => proseOf(page, "en")).join("\n");

test.each(pageNames)("%s has the same figures, numbers, links and sections in both languages", (page) => {
  const shape = (prose: string) => [figuresOf(prose), factsOf(prose), linksOf(prose), all(prose, /^(#+|```)/gm)];
  expect(shape(proseOf(page, "ja"))).toEqual(shape(proseOf(page, "en")));
});

test("the addresses that have been published still exist", () => {
  const published = "index game distances grass points nearest chains spawns late score bot search".split(" ");
  expect(pageNames).toEqual(expect.arrayContaining(published));
  expect([fileOf("grass", "en"), fileOf("grass", "ja")]).toEqual(["grass.html", "grass.ja.html"]);
});

test("every figure and every fact is used", () => {
  expect(new Set(figuresOf(english))).toEqual(new Set(Object.keys(figures)));
  expect(factsOf(english)).toEqual(Object.keys(facts).sort());
});

// 0, 1 and 2 are in the method's definitions, which claims.test.ts checks. Japanese also counts things in digits.
const counted: Partial<Record<PageName, string[]>> = {
  index: ["4つ目のレッスン"],
  points: ["3種類", "3本の旗"],
  late: ["3ターン遅れ"],
  search: ["3段階目", "互角の3つ"],
};

test.each(pageNames)("%s has no other number typed in", (page) => {
  for (const language of ["en", "ja"] as const) {
    const prose = proseOf(page, language).replace(/\]\(.*?\)/g, "");
    const rest = (counted[page] ?? []).reduce((text, phrase) => text.replace(phrase, ""), prose);
    expect(all(rest, /(\d[\d.,]*\d|[3-9])/g)).toEqual([]);
  }
});

test("the rules that the prose quotes are the referee's", () => {
  expect(facts).toMatchObject({ cost: 10, income: 10, lastTurn: 200, quietTurns: 20, worstPoints: 24 * 12 });
});

/** The first number in each cell of a row of docs/bot.md. */
function rowOf(title: string): number[] {
  const rows = readFileSync(new URL("../../../docs/bot.md", import.meta.url), "utf8").split("\n");
  const row = rows.find((line) => line.startsWith(`| ${title} |`)) ?? "";
  return row.replaceAll("−", "-").split("|").slice(2, -1).map(Number.parseFloat);
}

test.each(["minimax", "mcts"])("the match of %s that the prose quotes is the one in docs/bot.md", (level) => {
  expect([facts.arenaGames, facts[`${level}Score`]]).toEqual(rowOf(`\`${level}\` against \`best\``).slice(1));
});

test("what the prose says the method is worth is what docs/bot.md says", () => {
  const [score, land = 0, searching] = rowOf("all three");
  expect(facts).toMatchObject({ byRuleScore: score, byRuleLand: -land, searchingScore: searching });
  const missedMost = (column: number) =>
    ["chains", "spawns", "late"].sort((a, b) => (rowOf(`\`${a}\``)[column] ?? 0) - (rowOf(`\`${b}\``)[column] ?? 0))[0];
  expect([missedMost(0), missedMost(1)]).toEqual(["spawns", "chains"]);
});

test("the numbers tell the story that the prose says they do", () => {
  const rising = (...names: string[]) => {
    const values = names.map((name) => facts[name] ?? Number.NaN);
    expect(
      values.every((value, i) => value > (values[i - 1] ?? 0)),
      `${names} are ${values}`,
    ).toBe(true);
  };
  rising("nearestShare", "chainsShare", "spawnsShare", "shakenShare");
  rising("back", "there");
  // The verdict on the two doubts: both lose their match, and minimax by less.
  expect(facts.minimaxScore).toBeLessThan(50);
  rising("mctsScore", "minimaxScore");
  rising("openingNearest", "openingRobots", "openingPoints");
  rising("wideChains", "widePoints");
  rising("lateWeight", "contestedWeight", "securedWeight");
  rising("poorMatter", "richMatter");
  rising("richGrass", "poorGrass");
});

test.each(lessonNames)("%s has pseudocode, and ends with a challenge that its answer solves", async (page) => {
  const prose = proseOf(page, "en");
  expect(prose).toMatch(/\n\n```\n/);
  const shown = figuresOf(prose).map((name) => figures[name]);
  const last = shown.pop();
  expect(shown.map((figure) => figure?.challenge)).toEqual([undefined, ...shown.slice(1).map(() => undefined)]);
  if (!last?.challenge) throw new Error("the last figure is not a challenge");

  const running = await runFigure(last, core);
  expect(running.solved.value).toBe(false);
  await running.act(...last.challenge.answer);
  expect([running.solved.value, running.fault.value]).toEqual([true, null]);
  running.reset();
  await running.act();
  expect(running.solved.value).toBe(false);
});
