import { expect, type Page } from "@playwright/test";
import { fallSilent } from "./lag.ts";
import { linkTo, type Playground, test, testdata } from "./playground.ts";

const wasm = "**/*.wasm";

test("the opening is drawn, with progress, before the wasm arrives with the wrong type", async ({ app, page }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(wasm, async (route) => {
    await held;
    await route.fulfill({ response: await route.fetch(), contentType: "text/plain" });
  });
  await page.goto("./");
  await expect(page.getByRole("progressbar", { name: "Loading the analysis engine" })).toBeVisible();
  await expect(page.locator("[data-point]")).toHaveCount(22);
  await app.hover([4, 3]);
  await page.mouse.down();
  await app.hover([5, 1]);
  await expect(page.locator("[data-point]")).toHaveCount(0);
  await page.keyboard.press("Escape");
  release();
  await expect(page.getByText("Nearest robot alone would secure 3.")).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await app.settled();
});

test("without the wasm the cause is named, and the drawing is still kept", async ({ app, page }) => {
  await page.route(wasm, (route) => route.fulfill({ status: 503 }));
  await app.open();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded. (HTTP 503)");
  await app.drag([4, 3], [5, 1]);
  await expect(page.locator("[data-point]")).toHaveCount(0);
  await app.reload();
  await expect(app.piece([5, 1])).toBeVisible();
  await page.unroute(wasm);
  await app.press("Try again");
  await expect(page.locator("[data-point]").first()).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a link waits for a wasm that would not start", async ({ app, page }) => {
  await page.route(wasm, (route) => route.fulfill({ body: "<html>" }));
  await app.open(await linkTo("8b1 8 8r1"));
  await expect(page.getByRole("alert")).toContainText("could not be opened: The analysis engine could not start");
  await page.unroute(wasm);
  await app.press("Try again");
  await expect.poll(() => app.points()).toEqual(["defence 0,0", "neutral 1,0", "attack 2,0"]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a download that hangs is given up, and trying again opens the link", async ({ app, page }) => {
  await page.clock.install();
  await page.route(wasm, () => {});
  await Promise.all([page.waitForRequest(wasm), page.goto(await linkTo("8b1 8 8r1"))]);
  await page.clock.runFor(16_000);
  await expect(page.getByRole("alert")).toContainText("could not be downloaded. (the server stopped sending)");
  await page.unroute(wasm);
  await app.press("Try again");
  await expect(app.piece([0, 0])).toBeVisible();
  await app.expectTiles("8b1 8 8r1");
});

for (const { how, says, sabotage } of [
  {
    how: "crashes in mid-answer",
    says: "crashed",
    // Go hands every string to JavaScript through this.
    sabotage: () => {
      TextDecoder.prototype.decode = () => {
        throw new Error("broken");
      };
    },
  },
  {
    how: "falls silent",
    says: "stopped answering",
    sabotage: fallSilent,
  },
]) {
  test(`after Go ${how} the drawing is kept and the next edit works`, async ({ app, page }) => {
    await app.openBoard("8b1 8 8 8 8 8 8r1");
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.workers()[0]?.evaluate(sabotage);
    await app.hover([0, 0]);
    await page.mouse.down();
    await app.hover([1, 0]);
    if (how === "falls silent") await page.clock.runFor(20_000);
    await expect(page.getByRole("alert")).toContainText(says);
    await expect(app.piece([1, 0])).toBeVisible();
    expect(await app.points()).toEqual([]);
    await page.mouse.up();
    await app.drag([1, 0], [2, 0]);
    expect(await app.points()).toEqual(["defence 3,0", "neutral 4,0", "attack 5,0"]);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

/** Whichever worker is next asked for `op` is ended without a word, as a browser that is short of memory does. */
function killAt(page: Page, op: string): Promise<void> {
  return page.evaluate((op) => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (this: Worker, message: { request?: string }) {
      post.call(this, message);
      if (!message.request?.includes(`"op":"${op}"`)) return;
      Worker.prototype.postMessage = post;
      this.terminate();
      document.body.dataset.killed = op;
    };
  }, op);
}

const press = (name: string) => (app: Playground) => app.press(name);
const shows = (selector: string) => (app: Playground) => expect(app.page.locator(selector).first()).toBeVisible();

type Act = (app: Playground) => Promise<void>;
const deaths: Record<string, { op: string; act: Act; again?: Act; done: Act }> = {
  "an analysis": {
    op: "analyze",
    act: (app) => app.panel("Layers").then(() => app.page.getByRole("radio", { name: "Red" }).check()),
    again: press("Try again"),
    done: shows("[data-point]"),
  },
  "a bot's turn": { op: "plan", act: press("Suggest Blue’s orders"), done: shows("[data-order]") },
  "the bot's layer": {
    op: "plan",
    act: (app) => app.tick("The bot’s turn"),
    again: press("Try again"),
    done: (app) => app.panel("Bot").then(() => shows(".advice textarea")(app)),
  },
  "an order": { op: "step", act: (app) => app.drag([1, 0], [0, 0]), done: shows('[data-order="move"][data-to="0,0"]') },
  "a playout": {
    op: "compare",
    act: (app) => app.panel("Lines").then(() => app.press("Play it out")),
    done: shows(".conclusion"),
  },
  "an evaluation": {
    op: "evaluate",
    act: (app) => app.judge(true),
    again: (app) => app.page.locator(".notice").getByRole("button").click(),
    done: shows("[data-bar]"),
  },
  "a review": {
    op: "reviewMore",
    act: (app) => app.choose("Review", "Mode").then(() => app.judge(true)),
    again: (app) => app.page.locator(".notice").getByRole("button").click(),
    done: (app) => app.panel("Review").then(() => shows(".line-review:not(:has(progress))")(app)),
  },
  "the chart": { op: "standings", act: press("Play turn"), again: press("Try again"), done: shows(".plot") },
};

for (const [during, { op, act, again = act, done }] of Object.entries(deaths)) {
  test(`a worker killed during ${during} is reported, the study is kept, and it works again`, async ({ app, page }) => {
    await app.open();
    await app.bring(testdata("stored/study-v1.json"));
    await app.judge(false);
    await app.panel("Orders");
    await expect(page.locator(".plot")).toBeVisible();
    await page.clock.install();
    await killAt(page, op);
    await act(app);
    await page.locator("[data-killed]").waitFor();
    const work = () => page.locator(".variations, .scoreboard .turn, [data-piece]").allTextContents();
    const before = await work();
    await page.clock.fastForward(16_000);
    await expect(page.getByRole("alert").first()).toContainText("stopped answering");
    expect(await work()).toEqual(before);
    await again(app);
    await done(app);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}
