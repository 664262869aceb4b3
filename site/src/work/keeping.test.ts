import { openDB } from "idb";
import { afterEach, expect, test, vi } from "vitest";
import { withOrders } from "../game/study.ts";
import { createResults, mostResults } from "./results.ts";
import { blankWork, TestBrowser, type TestTab } from "./test-browser.ts";
import { inStudy } from "./work.ts";

afterEach(() => void vi.restoreAllMocks());

const idOf = ({ tab }: TestTab) => tab.shown.value?.version.value.id ?? "";
const ordersOf = ({ study }: ReturnType<typeof blankWork>) => [...study.orders.values()][0]?.blue;
const lost = () => {
  throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
};

async function edit(page: TestTab, orders: string): Promise<void> {
  page.tab.change(inStudy((study) => withOrders(study, "blue", orders)));
  await page.settled();
}

async function withWorks(...orders: string[]) {
  const browser = new TestBrowser();
  await browser.load().settled();
  for (const each of orders) {
    const page = browser.load();
    await page.tab.begin(async () => ({ work: blankWork() }));
    await edit(page, each);
  }
  const page = browser.load();
  await page.settled();
  return { browser, page };
}

test("a connection that is dropped without a word is made again, to list, to save and to back up", async () => {
  const transaction = vi.spyOn(IDBDatabase.prototype, "transaction");
  const { page } = await withWorks("a", "b", "c");
  const drop = () => (transaction.mock.contexts.at(-1) as IDBDatabase).close();
  drop();
  expect(await page.library.list()).toHaveLength(3);
  drop();
  await edit(page, "d");
  expect(page.library.failing.value).toBe(false);
  vi.spyOn(IDBObjectStore.prototype, "get").mockImplementationOnce(lost);
  expect(await page.library.backup()).toHaveLength(3);
});

test("a store that cannot be read gives no empty list, no short backup and no false delete", async () => {
  const { page } = await withWorks("a", "b", "c");
  const { library, tab } = page;
  const other = (await library.list()).find(({ id }) => id !== idOf(page))?.id ?? "";
  vi.spyOn(IDBObjectStore.prototype, "get").mockImplementation(lost);
  await expect(library.backup()).rejects.toMatchObject({ code: "storage" });
  vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementation(lost);
  const acts = [library.list, () => library.rename(other, "x"), () => tab.remove(other), () => tab.remove(idOf(page))];
  for (const act of acts) await expect(act()).rejects.toMatchObject({ code: "storage" });
  expect([await tab.resume(other), tab.opening.fault.value?.code]).toEqual([false, "storage"]);
});

test("a reload that cannot read its work says so, and the next one finds it", async () => {
  const { browser, page } = await withWorks("a");
  const broken = vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementation(lost);
  const second = browser.load(page.visits);
  await second.settled();
  expect(second.tab.opening.fault.value?.code).toBe("storage");
  broken.mockRestore();
  await second.tab.arrive();
  expect(ordersOf(second.tab.work.value)).toBe("a");
});

test("an open tab does not block an upgrade, and leaves its edits for the later release", async () => {
  const { browser, page } = await withWorks("a");
  (await openDB(browser.name, 2)).close();
  await edit(page, "b");
  expect([page.library.failing.value, page.close(), browser.local.size]).toEqual([true, true, 1]);
});

test.each([false, true])("a name from another tab neither splits a work nor is lost (closing: %s)", async (closing) => {
  const { browser, page } = await withWorks("a");
  await browser.load().library.rename(idOf(page), "Named");
  await browser.load().settled();
  page.tab.change(inStudy((study) => withOrders(study, "blue", "b")));
  if (closing) page.close();
  await (closing ? browser.load() : page).settled();
  expect((await browser.works()).map((work) => [work.name, ordersOf(work)])).toEqual([["Named", "b"]]);
});

test("deleting the work on show takes it out of the address, and undoing that shows it again", async () => {
  const { page } = await withWorks("a");
  const id = idOf(page);
  Object.assign(page.visits.entries[0] ?? {}, { address: "/#board" });
  const version = (await page.tab.remove(id)) ?? expect.fail();
  expect(page.visits.entries).toEqual([{ id: expect.not.stringMatching(id), address: "/" }]);
  await page.tab.undelete(version);
  expect([idOf(page), ordersOf(page.tab.work.value)]).toEqual([id, "a"]);
});

test("only the works that were missing count as brought back", async () => {
  const { page } = await withWorks("a", "b");
  const backup = await page.library.backup();
  await page.tab.remove(idOf(page));
  expect([await page.library.restore(backup), await page.library.restore(backup)]).toEqual([1, 0]);
});

test("only the latest results are kept", async () => {
  const results = createResults();
  for (let i = 0; i <= mostResults; i++) await results.set(`work ${100 + i}`, "match", i);
  await results.set("work 102", "match", null);
  const kept = await Promise.all([100, 101, 102].map((i) => results.get(`work ${i}`, "match")));
  expect(kept).toEqual([undefined, 1, undefined]);
});
