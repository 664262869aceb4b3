import { describe, expect, test, vi } from "vitest";
import { loadSandbox } from "../../build/node-sandbox.ts";
import { sandboxLimits } from "./messages.ts";

vi.setConfig({ testTimeout: 60_000 });

const sandbox = await loadSandbox();
const run = (source: string) => sandbox.ask({ scripts: [{ name: "mine", source }] });

test("code reaches nothing outside, and nothing of the code before it", async () => {
  await run("var left = 1");
  const names = "fetch XMLHttpRequest WebSocket document window self postMessage indexedDB std os left";
  const { value } = await run(`"${names}".split(" ").filter((name) => name in globalThis).join() + "none"`);
  expect(value).toBe("none");
});

test("what is logged reads as it would in a console", async () => {
  const { log } = await run(`const ring = { n: Infinity }; ring.ring = [ring];
    console.log("a\\nb", 1, ["c", null], new Set([2])); console.error(structuredClone(ring))`);
  expect(log).toEqual(["a", "b 1 [ 'c', null ] Set(1) { 2 }", "<ref *1> { n: Infinity, ring: [ [Circular *1] ] }"]);
});

test.each([
  ["error", "let a;\nlet b = ;", /^SyntaxError/],
  ["error", "function f() {\n  null.x;\n}\nf()", /^TypeError/],
  ["memory", "const all = [];\nwhile (true) all.push(new Float64Array(1e5))", undefined],
  ["memory", "let s = 'ab';\nwhile (true) s += s", undefined],
  ["stack", "function f() {\n  return f() + 1 }\nf()", undefined],
  ["flood", "\nwhile (true) try { console.log(1) } catch {}", undefined],
  ["flood", "\nconsole.log('x'.repeat(2e6))", undefined],
  ["input", "\nreadline()", undefined],
])("a failure of kind %s has its line: %j", async (kind, source, message) => {
  const { failure, log } = await run(source);
  expect([failure?.kind, failure?.places.find(({ script }) => script === "mine")?.line]).toEqual([kind, 2]);
  if (message) expect(failure?.message).toMatch(message);
  expect(log.length).toBeLessThanOrEqual(sandboxLimits.printedLines);
  expect((await run("'well'")).value).toBe("well");
});

test("an endless loop is stopped, whatever it catches", async () => {
  const hurried = await loadSandbox(50);
  const source = "while (true) try { for (;;); } catch {}";
  expect((await hurried.ask({ scripts: [{ name: "mine", source }] })).failure?.kind).toBe("time");
  await hurried.ask({ bot: { name: "bot", source }, seed: 1 });
  expect((await hurried.ask({ input: "1" })).failure).toMatchObject({ kind: "time", limitMs: 200 });
});

test.each([
  "let n = 0;\n\nwhile (true) n++",
  "function sum() { let n = 0; for (let i = 0; i < 99; i++) n += i }\nsum();\nouter: for (;;) {\nsum(); continue outer }",
  "for (let i = 0; i < 3; i++) {\nMath.abs(i);\nfor (const n of (globalThis.q = [1])) q[0] = q.push(n) }",
])("an endless loop is pointed at: %j", async (source) => {
  const hurried = await loadSandbox(600);
  expect((await hurried.ask({ scripts: [{ name: "mine", source }] })).failure?.places[0]?.line).toBe(3);
  const bot = `while (true) { if (readline() === "2") { ${source}\n} console.log("WAIT") }`;
  await hurried.ask({ bot: { name: "bot", source: bot }, seed: 1 });
  await hurried.ask({ input: "1" });
  expect((await hurried.ask({ input: "2" })).failure).toMatchObject({ limitMs: 600, places: [{ line: 3 }] });
});

test.each([
  ["newer", "Object.groupBy", "Object.groupBy([1], (n) => n)"],
  ["newer", "Set.prototype.union", "new Set().union(new Set())"],
  ["newer", "Iterator.prototype.map", "new Map().keys().map(String)"],
  ["newer", "Iterator", "Iterator.from([])"],
  ["error", "TypeError: not a function", "Object.groupBy;\n[].nothing()"],
  ["absent", 'require("fs")', 'require("fs")'],
  ["absent", "setTimeout", "setTimeout(() => {})"],
])("what is missing is named: %s, %s", async (kind, message, source) => {
  expect((await run(source)).failure).toMatchObject({ kind, message });
});

test("small allocations that fill the memory are stopped too, and so is whatever is thrown", async () => {
  const { failure } = await run("let list = null; while (true) list = { list, more: new ArrayBuffer(5000) }");
  expect(failure?.kind).toBe("memory");
  expect((await run("throw 'plain'")).failure).toMatchObject({ kind: "error", message: "plain" });
  expect((await run("throw null")).failure).toMatchObject({ kind: "error", message: "null" });
});

describe("a contest bot", () => {
  async function answers(source: string) {
    await sandbox.ask({ bot: { name: "bot", source }, seed: 1 });
    const replies = [];
    for (const input of ["10\n1\n2\n", "3\n4\n", "5\n6\n", "7\n8\n"]) {
      replies.push(await sandbox.ask({ input }));
      if (replies.at(-1)?.failure) break;
    }
    return replies;
  }
  const start = "const began = Date.now(); let sum = +readline();";
  const turn = "sum += +readline() + +readline(); console.error('at', sum); console.log(sum, began);";

  test.each([
    `${start}\nwhile (true) {\n${turn}\n}`,
    `#!/usr/bin/env node\r\n"use strict";\r\n${start}\r\nfor (;;) { ${turn} } // the end`,
    `${start} game: for (let i = 0; i < 200; i++) { ${turn} continue game; }`,
    `${start} let i; for (i = 0; ; i++) { ${turn} }`,
    `${start} do { ${turn} } while (true)`,
    `${start} let a; while ((a = readline())) { sum += +a + +readline(); console.error('at', sum); console.log(sum, began) }`,
    `/* 草🌱🌱🌱🌱🌱🌱🌱🌱🌱🌱🌱🌱 */ ${start} function play() { for (let i = 0; i < 1; i++) { ${turn} } } function main() { while (1) play() } main()`,
    `(() => { ${start} class Game { static run() { for (;;) [0].forEach(() => { ${turn} }) } } Game.run() })()`,
    `${start} const game = { run() { while (!0) { ${turn} } } }; exports.game = game; game.run()`,
    `${start} const main = async () => { while (true) { await null; ${turn} } }; main()`,
  ])("keeps running between turns: %s", async (source) => {
    const replies = await answers(source);
    expect(replies.map(({ value }) => value.split(" ")[0])).toEqual(["13", "20", "31", "46"]);
    expect(replies.map(({ log }) => log)).toEqual([["at 13"], ["at 20"], ["at 31"], ["at 46"]]);
    expect(new Set(replies.slice(1).map(({ value }) => value.split(" ")[1])).size).toBe(1);
  });

  test.each([
    `${start} (function next() { ${turn} next() })()`,
    `${start} class Game { constructor() { while (true) { ${turn} } } } new Game()`,
  ])("with no loop that can wait, it plays all the same: %s", async (source) => {
    const replies = await answers(source);
    expect(replies.map(({ value }) => value.split(" ")[0])).toEqual(["13", "20", "31", "46"]);
    expect(replies.at(-1)?.log).toEqual(["at 46"]);
  });

  test.each([
    ["error", "if (sum > 30) null.x"],
    ["flood", "while (sum > 30) console.error(sum)"],
  ])("a failure of kind %s on a later turn has its line", async (kind, fault) => {
    const replies = await answers(`function main() { ${start}\nwhile (true) { ${turn}\n${fault}\n} }\nmain()`);
    const { failure } = replies[2] ?? {};
    expect([failure?.kind, failure?.places.find(({ script }) => script === "bot")?.line]).toEqual([kind, 3]);
  });

  test.each([
    [1, "readline()"],
    [1, "while (true) readline()"],
    [2, `${start} ${turn}`],
  ])("gives no answer on turn %i: %s", async (turns, source) => {
    const replies = await answers(source);
    expect([replies.length, replies.at(-1)?.failure?.kind]).toEqual([turns, "silent"]);
  });
});
