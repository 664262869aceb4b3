import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { linkTo, Playground, test, testdata } from "./playground.ts";

const theirs = "8b1 8 8 8r1";

async function draw(app: Playground): Promise<void> {
  await app.open();
  await app.drag([4, 3], [5, 1]);
}

/** Every element of the board. The order of attributes is left out, since it depends on what was drawn before. */
const drawingOf = ({ page }: Playground) =>
  page.locator(".board *").evaluateAll((elements) =>
    elements.map(({ tagName, attributes, textContent, childElementCount }) => ({
      tagName,
      attributes: Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
      content: childElementCount || textContent,
    })),
  );

test("the address holds the position, layers, switches, side and selection", async ({ app, page, browser }) => {
  await draw(app);
  await app.tick("Chain graph");
  await app.tick("Chains", false);
  await app.viewFrom("Red");
  await app.drag([10, 6]);
  await expect(page).toHaveURL(/#v=1&board=\w+&layers=points,routes,first,chains&use=spawns&side=red&tile=10,6$/);
  expect(await app.shared("Link")).toBe(page.url());

  const visitor = new Playground(await browser.newPage());
  await visitor.open(page.url());
  await page.mouse.move(0, 0);
  expect(await drawingOf(visitor)).toEqual(await drawingOf(app));
  await visitor.page.close();
});

test("Copy puts the text on the clipboard", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.openBoard("8b1 .");
  await app.press("Share");
  await app.unfoldTexts();
  await page.getByRole("region", { name: "Bot input" }).getByRole("button").click();
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("2 1\n10 10\n8 1 1 0 0 1 0\n0 -1 0 0 0 0 0\n");
});

const drawn = (app: Playground) => expect(app.piece([5, 1])).toBeVisible();

test("a drawing outlasts a reload at once, and those of two tabs that are closed are in My work", async ({
  app,
  page,
}) => {
  await draw(app);
  await app.reload();
  await drawn(app);
  const second = await app.newTab();
  await drawn(second);
  await second.newMap("60");
  await second.choose("Recycler");
  await second.drag([0, 0]);
  const later = await app.newTab();
  await Promise.all([page.close(), second.page.close()]);
  await expect(await later.works()).toHaveText([/^Seed 60 .* no variations · open now$/, /^Seed 25/]);
  await later.press(/^Seed 25/);
  await drawn(later);
});

test("a link is a work of its own: Back returns to the drawing, whose Undo is its own", async ({ app, page }) => {
  await draw(app);
  await app.openBoard(theirs);
  await app.drag([0, 0], [1, 0]);
  await app.reload();
  await app.expectTiles("8 8b1 8 8r1");
  await page.goBack();
  await drawn(app);
  await app.drag([5, 1], [5, 0]);
  await page.goForward();
  await app.expectTiles("8 8b1 8 8r1");
  await page.goBack();
  await app.press("Undo");
  await drawn(app);
  await expect(await app.works()).toHaveCount(2);
});

test("what is made after opening a link is kept, and Back from a link works on a first visit", async ({
  app,
  page,
}) => {
  await app.open();
  await app.openBoard(theirs);
  await page.goBack();
  await expect(app.piece([4, 3])).toBeVisible();
  await page.goForward();
  await app.bringOrders(testdata("replays/local-runner-small.json"));
  await app.commands("Blue").fill("WAIT");
  await app.press("Play turn");
  await expect(app.turn).toHaveText("Turn 2");
  await page.close();
  await expect(await (await app.newTab()).works()).toHaveText([/^Bot A – Bot B .* 1 variation/]);
});

test("New map replaces nothing, and undoing it brings back the drawing with its marks", async ({ app, page }) => {
  await draw(app);
  await app.choose("Mark", "Mode");
  await app.drag([0, 0], [2, 2]);
  await app.newMap("60");
  await expect(page.locator("[data-mark]")).toHaveCount(0);
  await app.press("Undo");
  await expect(page.locator("[data-mark]")).toHaveCount(1);
  await app.press("Redo");
  await expect(page.getByText("Seed 60.")).toBeVisible();
  await app.reload();
  await expect(page.getByText("Seed 60.")).toBeVisible();
  await (await app.works()).click();
  await drawn(app);
  await expect(page.locator("[data-mark]")).toHaveCount(1);
});

test("works are renamed, deleted, brought back by Undo, downloaded, and brought to another browser", async ({
  app,
  page,
  browser,
}) => {
  await draw(app);
  await app.bring(testdata("stored/study-v1.json"));
  await app.panel("Lines");
  await app.press("Rename Variation 1");
  await page.keyboard.type("Half a na");
  await app.reload();
  await app.panel("Lines");
  await expect(page.getByRole("radio", { name: "Half a na" })).toBeVisible();

  const works = await app.works();
  await app.press("Rename Seed 25");
  await page.keyboard.type("<i>Mine</i>\n");
  await expect(works).toHaveText([/^5 × 2 board .* 2 variations/, /^<i>Mine<\/i>/]);
  await page.getByRole("button", { name: "Delete 5 × 2 board" }).dblclick();
  await expect(works).toHaveText([/Mine.*open now/]);
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect(works).toHaveCount(2);
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Download all")]);

  const elsewhere = new Playground(await browser.newPage());
  await elsewhere.open();
  const brought = await elsewhere.works();
  await elsewhere.page.locator("input[type=file]").setInputFiles(await download.path());
  await expect(brought).toHaveText([/2 variations/, /Mine/]);
  await brought.last().click();
  await drawn(elsewhere);
  await elsewhere.page.close();
});

test("Undo's keys belong to the dialog in front, and a deleted work leaves the address", async ({ app, page }) => {
  await draw(app);
  await expect(page).toHaveURL(/board=/);
  const works = await app.works();
  await app.press("Rename Seed 25");
  const name = page.getByRole("textbox", { name: "Name of the work" });
  await name.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await expect(name).toBeFocused();
  await app.press("Delete Seed 25");
  await expect(works).toHaveCount(0);
  await expect(page).not.toHaveURL(/board=/);
  for (const _ of [1, 2]) await page.keyboard.press("Control+z");
  await expect(works).toHaveText([/open now/]);
  await page.keyboard.press("Escape");
  await drawn(app);

  await app.drag([5, 1], [5, 0]);
  await app.press("Share");
  await page.keyboard.press("Control+z");
  await expect(app.piece([5, 0])).toBeVisible();
  await page.getByRole("radio", { name: "Compose" }).check();
  await expect(page.locator("dialog .board")).toBeVisible();
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await drawn(app);
});

test("My work says what may be cleared or cannot be read, and the site can be installed", async ({ app, page }) => {
  await draw(app);
  const dialog = page.getByRole("dialog");
  await app.works();
  await expect(dialog).toContainText(/may clear your work.*Not downloaded yet/);
  await app.press("Download all");
  await expect(dialog).toContainText("Last downloaded");
  await page.evaluate(() => {
    navigator.storage.persisted = async () => true;
  });
  await page.keyboard.press("Escape");
  await app.works();
  await expect(dialog).not.toContainText("may clear");
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("lost", "UnknownError");
    };
  });
  await app.press("Download all");
  await expect(dialog.getByRole("alert")).toContainText("could not be reached");
  await expect(dialog).not.toContainText("Nothing yet");

  const { url, data, errors } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  const { display, icons } = JSON.parse(data ?? "");
  expect([display, errors]).toEqual(["standalone", []]);
  for (const { src } of icons) await expect(await page.request.get(new URL(src, url).href)).toBeOK();
});

test("a study outlasts a slow reload during which its address changes", async ({ app, page }) => {
  await app.open();
  await app.bringOrders(testdata("stored/study-v1.json"));
  await app.commands("Blue").fill("WAIT");
  await page.route("**/", (route) => setTimeout(() => route.continue(), 800));
  await app.commands("Blue").fill("MOVE 1 1 0 0 0");
  await app.reload();
  await app.panel("Lines");
  await expect(page.getByRole("radio", { name: "Spawn first" })).toBeVisible();
});

test("a bad link says why, and shows the last work", async ({ app, page }) => {
  await draw(app);
  const link = await linkTo(theirs);
  for (const [address, cause] of [
    [link.slice(0, -3), "cut short"],
    [link.replace("v=1", "v=2"), "version 2"],
    ["./?seed=twelve", "“twelve” is not a seed"],
  ] as const) {
    await app.open(address);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(app.piece([5, 1])).toBeVisible();
  }
});

test("blocked storage gives a warning, and the address still keeps the board", async ({ app, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = Storage.prototype.setItem = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  page.on("dialog", (prompt) => prompt.accept());
  await draw(app);
  await expect(page.getByRole("alert")).toContainText("would not save your work");
  await expect(page).toHaveURL(/board=/);
  await app.reload();
  await drawn(app);
});

test("the first release's draft opens where it was left, and its shelf is in My work", async ({ app, page }) => {
  await page.goto("LICENSE.txt");
  await page.evaluate((draft) => {
    localStorage.setItem("scrapline.draft.v1", draft);
    localStorage.setItem(
      "scrapline.shelf.v1.u65abylrj0q",
      draft.replace('"names":["",""]', '"names":["A","B"]').replace("1798", "1797"),
    );
  }, testdata("stored/draft-v1.json").toString());
  await app.open();
  await app.panel("Orders");
  await expect(app.commands("Blue")).toHaveValue("MOVE 2 1 0 2 0");
  await app.expectTiles("8b 8b2 8r1 8r 8r / 6 6 . 6 6");
  await app.panel("Lines");
  await expect(page.getByRole("radio", { name: "Spawn first" })).toBeChecked();
  await expect(await app.works()).toHaveText([/^5 × 2 board/, /^A – B/]);
});

test("of two tabs that edit one work, the second makes a copy", async ({ app, page }) => {
  await app.open();
  await app.bringOrders(testdata("stored/study-v1.json"));
  await app.commands("Red").fill("WAIT");
  const second = await app.newTab();
  const lines = async (tab: Playground) => {
    await tab.panel("Lines");
    return tab.page.locator(".variations li bdi");
  };
  await lines(second);
  await second.press("Delete Spawn first");
  await second.reload();
  await lines(app);
  await app.press("Delete Variation 1");
  await expect(page.getByText("yours is kept as a copy")).toBeVisible();
  await app.reload();
  await expect(await lines(app)).toHaveText(["Original", "Spawn first"]);
  await expect(await lines(second)).toHaveText(["Original", "Variation 1"]);
  await expect(await app.works()).toHaveCount(2);
});

test("with full storage an edit stays on show, can be saved as a file, and outlasts a reload", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await app.open();
  await app.bringOrders(testdata("stored/study-v1.json"));
  await app.commands("Blue").fill("WAIT");
  await expect(page.getByRole("alert")).toContainText("would not save your work");
  await app.reload();
  const download = page.waitForEvent("download");
  await page.getByRole("alert").getByRole("button", { name: "Save study" }).click();
  const expected = testdata("stored/study-v1.json").toString().replace("MOVE 2 1 0 2 0", "WAIT");
  expect(readFileSync(await (await download).path(), "utf8")).toBe(expected);
});
