import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withPlayer } from "../game/study.ts";
import { packBackup, unpackBackup } from "./backup.ts";
import { type Code, noCode, replaced, withText } from "./code.ts";
import { packWork, unpackWork } from "./file.ts";
import { blankWork, TestBrowser, type TestTab } from "./test-browser.ts";
import { inStudy, type Work } from "./work.ts";

const stored = (name: string) => readFileSync(new URL(`../../../testdata/stored/${name}`, import.meta.url), "utf8");
const write = (text: string) => (work: Work) => ({ ...work, code: withText(work.code ?? noCode, "grass", text) });
const textsIn = (works: readonly Work[]) => works.flatMap(({ code }) => code?.texts.grass ?? []).sort();

async function withCode(browser: TestBrowser, text: string): Promise<TestTab> {
  const page = browser.load();
  await page.settled();
  await page.tab.begin(async () => ({ work: { ...blankWork(), code: noCode, mayRun: true } }));
  page.tab.change(write(text));
  await page.settled();
  return page;
}

test("code is listed as the workshop's, and the playground does not open on it", async () => {
  const browser = new TestBrowser();
  const { library } = await withCode(browser, "mine");
  expect((await library.list()).map(({ code }) => code)).toEqual([0]);
  const other = browser.load();
  await other.settled();
  expect(other.tab.work.value.code).toBeUndefined();
  other.tab.change(inStudy((study) => withPlayer(study, "red", "mine")));
  await other.settled();
  const latest = async (home: "workshop" | "playground") => (await other.library.latest(home))?.version.value.work;
  expect(await latest("workshop")).toMatchObject({ code: { texts: { grass: "mine" } }, mayRun: true });
  expect((await latest("playground"))?.study.players.red).toBe("mine");
});

test("two tabs that edit one code keep both", async () => {
  const browser = new TestBrowser();
  const first = await withCode(browser, "one");
  const second = browser.load(structuredClone(first.visits));
  await second.settled();
  first.tab.change(write("first"));
  await first.settled();
  second.tab.change(write("second"));
  await second.settled();
  expect(textsIn(await browser.works())).toEqual(["first", "second"]);
});

test("code that a full store refuses outlasts a reload, and may still run", async () => {
  const browser = new TestBrowser();
  const page = await withCode(browser, "old");
  browser.full.store = true;
  page.tab.change(write("new"));
  await page.settled();
  expect([page.library.failing.value, page.close()]).toEqual([true, true]);
  const again = browser.load(page.visits);
  await again.settled();
  expect(again.tab.work.value).toMatchObject({ code: { texts: { grass: "new" } }, mayRun: true });
});

test("code comes back from a file whole, and no file can say that it may run", async () => {
  const { library, tab } = await withCode(new TestBrowser(), "mine");
  const file = JSON.parse(packBackup(await library.backup()));
  file.works[0].mayRun = true;
  const browser = new TestBrowser();
  await browser.load().library.restore(unpackBackup(file));
  const [restored] = await browser.works();
  expect([restored?.code, restored?.mayRun]).toEqual([tab.work.value.code, undefined]);
  expect(unpackWork({ ...packWork(tab.work.value), mayRun: true }).mayRun).toBeUndefined();
});

test("stored code opens whole, and damaged code is refused", () => {
  const file = JSON.parse(stored("works-code-v1.json"));
  const [{ work } = { work: blankWork() }] = unpackBackup(file);
  expect([work.name, work.code]).toEqual(["First bot", file.works[0].code]);
  expect(Object.keys(work.code?.texts ?? {})).toEqual(["distances", "grass", "bot"]);
  for (const code of [null, "text", { texts: { grass: 1 } }, { texts: {}, setAside: [1] }]) {
    expect(() => unpackWork({ ...file.works[0], code })).toThrow("damaged");
  }
});

test("an edit takes a step's pass away", () => {
  expect(withText({ ...noCode, passed: ["distances", "grass"] }, "grass", "x").passed).toEqual(["distances"]);
});

test("every text that the model answer or the starter replaces can be brought back", () => {
  const replace = (code: Code, text?: string) => replaced(code, "grass", text, ["model"]);
  let code = replace(withText(noCode, "grass", "first"), "model");
  code = replace(withText(code, "grass", "second"), undefined);
  expect(code.texts).toEqual({});
  code = withText(code, "grass", "third");
  const seen = [1, 2, 3, 4].map(() => {
    code = replace(code, code.setAside.at(-1)?.text);
    return code.texts.grass;
  });
  expect(seen).toEqual(["second", "first", "third", "second"]);
});
