import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadSandbox } from "../../build/node-sandbox.ts";
import { inRepository } from "../../tests/files.ts";

// Each bot must print the same lines in the sandbox as in Node, which runs it as the arena does.

const sandbox = await loadSandbox();
const read = (path: string) => readFileSync(inRepository(path), "utf8");
const board = `10 10\n${"8 1 1 0 0 1 0\n".repeat(24 * 12)}`;
const turns = [`24 12\n${board}`, board];
const onEachTurn = (code: string) =>
  `readline(); while (true) { for (let i = 0; i <= 288; i++) readline();\n${code}\nprint("WAIT") }`;
const linesOf = (text: string) => text.split("\n").slice(0, -1);

function inNode(source: string) {
  const contest = read("core/arena/contest.js").replace(/^require\("node:module"\).*/m, "");
  const program = `${contest};(() => {${source}\n})()`;
  return spawnSync(process.execPath, ["-e", program], { input: turns.join(""), encoding: "utf8" });
}

const files = ["console-format", "flood-fill", "require-builtin", "stdout-write", "two-lines-a-turn"];
const snippets = [
  'console.error("%s:%d:%i:%j%%", "a", 1.5, 2.5, [1], -0, 2n, undefined, { a: { b: { c: { d: 1 } } } })',
  "printErr(new Map([[1, new Set('ab')]]), Array(30).fill(7), new (class Tile { x = 1 })(), new Int8Array(2))",
  'console.assert(1, "no"); console.assert(0, "%d left", 3); console.assert(false); console.warn("w")',
  'process.stderr.write("a"); process.stderr.write("b\\nc\\n"); console.info("i"); console.debug("d")',
  "console.table([{ a: 1, b: 'x' }, { a: 22 }])",
  'console.count(); console.group("g"); console.error("in"); console.groupEnd()',
  "printErr(process.hrtime(process.hrtime())[0], typeof process.hrtime.bigint(), new Date() instanceof Date)",
  "Object.groupBy ??= () => 'polyfill'; printErr(typeof Object.groupBy, [3, 1].toSorted())",
  "const f = (n) => (n ? f(n - 1) + 1 : 0); printErr(f(5000))",
  "let seen = 0; function f(n) { seen++; if (n) [1].forEach(d => { f(n - d) }) } f(1000); printErr(seen)",
  "const o = { f(n) { return n ? [n - 1].map(this.f.bind(this)).reduce((a, b) => a + b, 1) : 0 } }; printErr(o.f(1000))",
  "function f(n) { if (!n) throw 'end'; return [n].some((m) => f.call(null, m - 1)) } try { f(1000) } catch (e) { printErr(e) }",
];

test.each([
  ...files.map((name) => [name, read(`testdata/bots/${name}.js`)]),
  ...snippets.map((code) => [code, onEachTurn(code)]),
])("%s", async (_, source = "") => {
  const node = inNode(source);
  await sandbox.ask({ bot: { name: "bot", source }, seed: 1 });
  const replies = [];
  for (const input of turns) replies.push(await sandbox.ask({ input }));
  expect([node.status, ...replies.map(({ failure }) => failure)]).toEqual([0, undefined, undefined]);
  expect(replies.map(({ value }) => value)).toEqual(linesOf(node.stdout).slice(0, turns.length));
  expect(replies.flatMap(({ log }) => log)).toEqual(linesOf(node.stderr));
});

test("Node loses nothing of a bot that writes faster than it is read", () => {
  const { stdout, stderr } = inNode(onEachTurn('print("o".repeat(400_000)); printErr("e".repeat(100_000))'));
  expect([stdout.length, stderr.length]).toEqual([2 * 400_006, 2 * 100_001]);
});

test.runIf(process.version.startsWith("v20."))("the sandbox has no built-in that Node 20 lacks", async () => {
  const source = `Object.getOwnPropertyNames(globalThis)
    .filter((name) => /^[A-Z]/.test(name) && name !== "InternalError" && globalThis[name])
    .flatMap((name) => [[name, globalThis[name]], [name + "#", globalThis[name].prototype ?? {}]])
    .concat([["iterator#", Object.getPrototypeOf(Object.getPrototypeOf([].keys()))]])
    .flatMap(([name, owner]) => Object.getOwnPropertyNames(owner)
      .filter((key) => { try { return key !== "constructor" && typeof owner[key] === "function" } catch {} })
      .map((key) => name + key))
    .join()`;
  const ours = (await sandbox.ask({ scripts: [{ name: "list", source }] })).value.split(",");
  const nodes = inNode(`console.log(${source})`).stdout.trim().split(",");
  expect(ours).toContain("Array#toSorted");
  expect(ours.filter((name) => !nodes.includes(name))).toEqual([]);
});
