import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { wasmFile } from "../build/node-core.ts";
import { frameOf } from "../src/game/study.ts";
import { postBlock } from "../src/share/block.ts";
import { gameLinkOf } from "../src/work/link.ts";
import { readWork } from "../src/work/read.ts";
import { inRepository } from "../tests/files.ts";
import { packageCore } from "./core.ts";
import { buildPost } from "./post/build.ts";
import { readPost } from "./post/read.ts";

vi.mock("./download.ts", () => ({ downloadCore: async () => readFileSync(wasmFile) }));
vi.setConfig({ testTimeout: 60_000 });

let folder = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "scrapline-post-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

function saved(content: string | Buffer): string {
  writeFileSync(join(folder, "post.md"), content);
  return join(folder, "post.md");
}
const figuresIn = async (content: string | Buffer) =>
  (await readPost(saved(content), folder)).parts.filter((part) => typeof part !== "string");
const block = (...lines: string[]) => ["```scrapline", ...lines, "```", ""].join("\n");
const lane = "8b1 8 8 8 8r1";

const example = `Look at [this tile](#front:tile=5,3).

\`\`\`scrapline
id: front
mode: edit
goal: first 2,0
answer: 8 8b1 8 8 8r1
8b1 8 8 8 8r1
\`\`\`
`;

test("a key line is an attribute, and the other lines are the board", async () => {
  const [figure] = await figuresIn(example);
  expect(figure).toMatchObject({ id: "front", mode: "edit" });
  expect(figure?.work.view).toMatchObject({ goal: { kind: "first", at: [2, 0] }, answer: "8 8b1 8 8 8r1" });
  expect(figure && frameOf(figure.work.study).position).toEqual((await packageCore.read(lane)).position);
});

test("a link to a tile that is off the board is a warning with its line", async () => {
  expect((await readPost(saved(example), folder)).warnings).toMatch(/line 1: warning: tile cannot be "5,3"/);
});

test.each([
  ["CRLF", (text: string) => text.replaceAll("\n", "\r\n")],
  ["a BOM", (text: string) => `\uFEFF${text}`],
  ["UTF-16", (text: string) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["big-endian UTF-16", (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ["tildes and loose keys", (text: string) => text.replaceAll("```", "~~~").replace("mode: edit", " Mode :edit  ")],
])("a post saved with %s reads the same", async (_, save) => {
  const text = `---\ntitle: 題\n---\n${example}`;
  const read = async (content: string | Buffer) => {
    const { front, parts } = await readPost(saved(content), folder);
    return [front, ...parts.map((part) => (typeof part === "string" ? part : [part.id, part.mode, part.work]))];
  };
  expect(await read(save(text))).toEqual(await read(text));
});

test("a block or a link that is quoted as code is left alone", async () => {
  expect(await figuresIn(`\`\`\`\`md\n${block("nonsense")}\`\`\`\`\n\`[a](#none:tile=1,1)\``)).toEqual([]);
});

const linked = (keys: string) => `${block("id: a", lane)}\n[there](#a:${keys})`;

test.each([
  [block("layer: points", lane), 2, "a key cannot be"],
  [block("seed: 25", "layers: pionts"), 3, 'layers cannot be "pionts"'],
  [block("seed: 25", "seed: 26"), 3, "seed is given twice"],
  [block("seed: 25", "tile: 40,2"), 3, 'tile cannot be "40,2"'],
  [block("heading: A", "8b1 8", "", "8 8x"), 5, "“8x” is not a tile"],
  [block("heading: A"), 1, "give it a seed"],
  [block("seed: 25", lane), 2, "the position is given twice"],
  [block("heading: A", "game: gone.json"), 3, "gone.json"],
  ["\n```scrapline\nseed: 25", 2, "never closed"],
  [block("goal: fastest", lane), 2, 'goal cannot be "fastest"'],
  [block("mode: edit", "goal: first 1,0", lane), 3, "the exercise starts solved"],
  [block("goal: first 2,0", "answer: 8b2 8 8 8 8r1", lane), 3, "does not meet the goal: Blue is there on turn 2"],
  [block("goal: first 2,0", "answer: 8b1 8r1", lane), 3, "the answer cannot be used"],
  [block("goal: secure 1", "answer: 0,0 seven", lane), 3, "the answer cannot be used"],
  [block("answer: WAIT", lane), 2, "no goal"],
  [block("id: a", lane) + block("id: a", lane), 6, "two figures have the id “a”"],
  [block("id: ../a", lane), 2, "an id has only"],
  [`Text.\r\n\r\n[there](#b:tile=1,0)\r\n${block("id: a", lane)}`, 3, "no figure has the id “b”"],
  [linked("tiel=1,0"), 6, "a key cannot be"],
  [linked("tile=here"), 6, 'tile cannot be "here"'],
  [linked("turn=9"), 6, "9"],
  [linked("step=2"), 6, 'step cannot be "2"'],
])("a mistake is an error with its line, and nothing is written (%#)", async (text, line, cause) => {
  const error = await buildPost(saved(text), join(folder, "out/post.md")).catch((error: Error) => error.message);
  expect(error).toMatch(new RegExp(`^[^\n]*post.md: line ${line}: [^\n]*$`));
  expect(error).toContain(cause);
  expect(readdirSync(folder)).toEqual(["post.md"]);
});

test.each([
  "?seed=25",
  '?seed=25&layers=&side=red&use=&crop=2,1+9,5&caption=A:+b&marks=label+3,3+"a;+b"&way=2,2+6,2;3,3+6,2',
  "?seed=25&switches=chains+points&goal=secure+2&hint=Near&answer=4,3+7,3+7,2",
  `?seed=25&steps=${encodeURIComponent('[{"caption":"One"},{"layers":"blue","tile":"3,3"}]')}`,
  readFileSync(inRepository("testdata/stored/game-link-v1.txt"), "utf8"),
])("Share's block gives the same figure back (%#)", async (address) => {
  const { work } = await readWork(packageCore, new Blob([address]));
  const { position } = frameOf(work.study);
  const [board, link] = [await packageCore.write(position, "board", ""), await gameLinkOf(packageCore, work, "")];
  const [figure] = await figuresIn(postBlock(work, board, link, {}));
  // An exercise in assigning begins with no routes.
  expect(figure?.work.view).toEqual({ ...work.view, ...(work.view.goal && { assign: "none" }) });
  expect(figure?.work.study.lines).toEqual(work.study.lines);
  expect(figure?.work.study.index).toBe(work.study.index);
});
