import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { goTo, renamed, withPlayer } from "../game/study.ts";
import { parseMarks } from "../view/marks.ts";
import { packBackup, unpackBackup } from "./backup.ts";
import { packWork, unpackWork } from "./file.ts";
import { blankWork, TestBrowser, type TestTab } from "./test-browser.ts";
import { inStudy, inView } from "./work.ts";

const stored = (name: string) => readFileSync(new URL(`../../../testdata/stored/${name}`, import.meta.url), "utf8");
const study = () => unpackWork(JSON.parse(stored("study-v1.json")));
const mark = (text: string) => inView({ marks: parseMarks(`label 0,0 "${text}"`).marks });
const labelOf = ({ view }: ReturnType<typeof study>) => view.marks.map((each) => "text" in each && each.text).join();

async function ready(tab: TestTab): Promise<TestTab> {
  await tab.settled();
  return tab;
}

test("the first release's draft, shelf and tab all become works, once each, and the tab goes on showing its own", async () => {
  const browser = new TestBrowser();
  const draft = stored("draft-v1.json");
  const other = (name: string, more = {}) =>
    JSON.stringify({ ...JSON.parse(draft.replace("Spawn first", name)), ...more });
  browser.local
    .set("scrapline.draft.v1", draft)
    .set("scrapline.shelf.v1.a", other("Shelved", { saved: 5 }))
    .set("scrapline.shelf.v1.b", '{"position":[2,1,10,10,1,20,8,0,2,0,4,1,0,1],"view":"side=red","saved":4}')
    .set("scrapline.shelf.v1.c", '{"position":[2,1');
  const visits = () => ({ entries: [{ id: null, address: "/#board" }], at: 0 });
  const session = new Map([["scrapline.tab.v1", other("In a tab", { address: "/#board", saved: 6 })]]);
  const { tab } = await ready(browser.load(visits(), session));
  await ready(browser.load(visits(), new Map([["scrapline.tab.v1", draft]])));

  expect(tab.work.value.study.lines[2]?.name).toBe("In a tab");
  const works = await browser.works();
  expect(works.map(({ study, view }) => study.lines[2]?.name ?? view.side)).toEqual([
    "Spawn first",
    "In a tab",
    "Shelved",
    "red",
  ]);
  expect(`${JSON.stringify(packWork(works[0] ?? blankWork()))}\n`).toBe(stored("study-v1.json"));
  expect([[...browser.local.keys()], session.size]).toEqual([["scrapline.shelf.v1.c"], 0]);
});

test("a draft that the store has no room for stays where it is, and opens", async () => {
  const browser = new TestBrowser();
  browser.full.store = true;
  browser.local.set("scrapline.draft.v1", stored("draft-v1.json"));
  const { tab, close } = await ready(browser.load());
  expect([tab.work.value.study.lines.length, close(), [...browser.local.keys()]]).toEqual([
    3,
    true,
    ["scrapline.draft.v1"],
  ]);
});

test("a stored backup and a stored note open whole", async () => {
  const browser = new TestBrowser();
  const [version] = unpackBackup(JSON.parse(stored("works-v1.json")));
  expect(version && packBackup([version])).toBe(stored("works-v1.json"));
  browser.local.set("scrapline.unsaved.v2.a.b", stored("unsaved-v2.json"));
  const { tab } = await ready(browser.load());
  expect([tab.work.value, browser.local.size]).toEqual([version?.work, 0]);
});

test("a work is listed from its first edit, and looking about in it neither lists nor copies it", async () => {
  const browser = new TestBrowser();
  const first = await ready(browser.load());
  await first.tab.begin(async () => ({ work: study() }));
  first.tab.change(inStudy((now) => goTo(now, 0)));
  expect(await first.library.list()).toEqual([]);
  first.tab.change(mark("a"));
  await first.settled();
  const second = await ready(browser.load());
  first.tab.change(mark("b"));
  second.tab.change(inView({ side: "red" }));
  await Promise.all([first.settled(), second.settled()]);
  expect((await browser.works()).map(labelOf)).toEqual(["b"]);

  second.tab.change(mark("c"));
  await second.settled();
  expect((await browser.works()).map(labelOf).sort()).toEqual(["b", "c"]);
  second.close();
  expect(labelOf((await ready(browser.load(second.visits))).tab.work.value)).toBe("c");
});

test("each work has its own undo, which covers marks and players, and Undo takes back an opening", async () => {
  const { tab, settled } = await ready(new TestBrowser().load());
  tab.change(mark("a"));
  tab.change(inStudy((now) => withPlayer(now, "red", "best")));
  await tab.begin(async () => ({ work: study() }));
  const now = async (act: () => void) => {
    act();
    await settled();
    return `${tab.work.value.study.lines.length} ${labelOf(tab.work.value)} ${tab.work.value.study.players.red}`;
  };
  expect([await now(tab.undo), await now(tab.redo)]).toEqual(["1 a best", "3  person"]);
  await tab.begin(async () => ({ work: blankWork() }));
  tab.change(mark("b"));
  expect([await now(tab.undo), await now(tab.undo), tab.canUndo.value]).toEqual(["1  greedy", "1  greedy", false]);
});

test("an edit to a study writes only the line that it changed", async () => {
  const { tab, settled } = await ready(new TestBrowser().load());
  await tab.begin(async () => ({ work: study() }));
  await settled();
  const put = vi.spyOn(IDBObjectStore.prototype, "put");
  tab.change(inStudy((now) => renamed(now, 1, "Drawn")));
  await settled();
  expect(put.mock.calls.map(([, key]) => (Array.isArray(key) ? key[1] : "head"))).toEqual([1, "head"]);
  put.mockRestore();
});

test("bringing a backup back twice adds nothing, and never overwrites a later edit", async () => {
  const browser = new TestBrowser();
  const { tab, library, settled } = await ready(browser.load());
  tab.change(mark("old"));
  const backup = await library.backup();
  await library.restore(backup);
  tab.change(mark("new"));
  await settled();
  for (const _ of [1, 2]) await library.restore(backup);
  expect((await browser.works()).map(labelOf).sort()).toEqual(["new", "old"]);
});

test.each([1, 2, 3, 5, 8])(
  "a name typed while saves are under way is kept whole: a key every %i tasks",
  async (gap) => {
    const browser = new TestBrowser();
    const { tab, library } = await ready(browser.load());
    tab.change(mark("edited"));
    const [{ id } = { id: "" }] = await library.list();
    const name = "abcdefghijklmnopqrst";
    const keys = [];
    for (let typed = 1; typed <= name.length; typed++) {
      keys.push(library.rename(id, name.slice(0, typed)));
      for (let task = 0; task < gap; task++) await new Promise(setImmediate);
    }
    await Promise.all(keys);
    expect((await library.list()).map((entry) => entry.name)).toEqual([name]);
  },
);
