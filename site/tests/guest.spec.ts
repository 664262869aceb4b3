import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { wasmFile } from "../build/node-core.ts";
import type { ScraplineBoardElement } from "../src/embed/api.ts";
import { settled, test, tilesOf } from "./blog.ts";
import { pointsOf, spotOf, swipe } from "./board.ts";
import { inRepository } from "./files.ts";
import { census } from "./memory.ts";
import { phone, testdata } from "./playground.ts";

// What a figure promises the page that it is on.

const corridor = "8b1 8 8 8 8 8 8r1";
const front = ["defence 2,0", "neutral 3,0", "attack 4,0"];
const editable = `<scrapline-board mode="edit">${corridor}</scrapline-board>`;
const gap = '<div style="height:3000px"></div>';
const scrolled = (page: Page) => page.evaluate(() => scrollY);

test("twenty figures wait until they are near, share a download and a worker, and stay apart", async ({
  blog,
  page,
}) => {
  const fetched: string[] = [];
  page.on(
    "request",
    (request) => request.url().startsWith(blog.site) && fetched.push(request.url().replace(/.*\./, "")),
  );
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await blog.post(blog.script + gap + editable.repeat(20));
  await expect(page.getByText("Loading the figure")).toHaveCount(20);
  await page.clock.runFor(1000);
  expect(fetched).toEqual(["js"]);

  await blog.figures.first().scrollIntoViewIfNeeded();
  await settled(blog.figures.first());
  await expect(blog.figures.last().locator(".board")).toHaveCount(0);
  await blog.drag(blog.figures.first(), [0, 0], [2, 0]);
  const boards = await Promise.all((await blog.figures.all()).map(tilesOf));
  expect(boards.map((board) => board === corridor)).toEqual([false, ...Array(19).fill(true)]);
  expect(fetched).toEqual(["js", "wasm"]);
  expect(page.workers()).toHaveLength(1);
});

test("memory levels off over 1,000 edits, and removed figures let go of theirs", async ({ blog, page, context }) => {
  test.slow();
  const figure = await blog.figure('mode="edit"', "8b1 8 8 8r1");
  const devtools = await context.newCDPSession(page);
  const used = () => census(devtools);
  const edit = (count: number) =>
    figure.evaluate(async (element: ScraplineBoardElement, count) => {
      const board = element.shadowRoot?.querySelector(".board");
      let changes = 0;
      element.addEventListener("scrapline-change", () => changes++);
      for (let i = 0; i < count; i++) {
        board?.dispatchEvent(new KeyboardEvent("keydown", { key: i % 2 ? "ArrowLeft" : "ArrowRight", shiftKey: true }));
        board?.dispatchEvent(new KeyboardEvent("keyup", { key: "Shift" }));
        await element.analyzed();
      }
      return changes;
    }, count);
  await edit(50);
  const warm = await used();
  expect(await edit(1000)).toBe(1000);
  const after = await used();
  expect(after.objects - warm.objects).toBeLessThan(100);
  expect(after.nodes).toBeLessThanOrEqual(warm.nodes);

  const comeAndGo = (count: number) =>
    page.evaluate(async (count) => {
      for (let i = 0; i < count; i++) {
        const element = document.createElement("scrapline-board");
        element.setAttribute("mode", i % 2 ? "edit" : "play");
        document.body.appendChild(element).append("8b1 8 8r1");
        await element.analyzed();
        element.remove();
      }
      // Effects are cleaned up after the next frame.
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100)));
    }, count);
  await comeAndGo(10);
  const before = await used();
  await comeAndGo(30);
  const gone = await used();
  expect(gone.objects - before.objects).toBeLessThan(100);
  expect(gone.nodes).toBeLessThanOrEqual(before.nodes);
  expect(gone.listeners).toBeLessThanOrEqual(before.listeners);

  const element = await figure.elementHandle();
  await element?.evaluate((element) => element.remove());
  await expect.poll(() => page.workers().length).toBe(0);
  await element?.evaluate((element) => document.body.append(element));
  expect(await tilesOf(figure)).toBe("8b1 8 8 8r1");
});

test("the host's styles do not reach in", async ({ blog, page }) => {
  const figure = await blog.figure('seed="25" mode="edit" theme="light"');
  const picture = () => figure.screenshot({ style: "h1 { display: none } scrapline-board { margin: 0 !important }" });
  const plain = await picture();
  await page.addStyleTag({
    content: `html { font-size: 40px }
      * { box-sizing: content-box; color: red !important; font: italic 30px/3 serif !important; letter-spacing: 4px;
        text-transform: uppercase; text-align: right; white-space: pre; fill: red; stroke: red; --ink: red; --card: red }
      svg, button, p, ul, div, .board, .bar { display: none !important }`,
  });
  expect((await picture()).equals(plain)).toBe(true);
});

test("it finds its width in a box that shrinks to fit", async ({ blog, page }) => {
  const boxes = ["display:flex", "display:table", "display:grid;justify-items:center", "float:left"];
  await blog.post(blog.script + boxes.map((style) => `<div style="${style}">${editable}</div>`).join(""));
  const widths = () => blog.figures.evaluateAll((all) => all.map((figure) => figure.clientWidth));
  expect(await widths()).toEqual([720, 720, 720, 720]);
  await page.setViewportSize({ width: 376, height: 700 });
  expect(await widths()).toEqual([360, 360, 360, 360]);
});

test("included twice beside another Go program, it leaves no global, style or stored item", async ({ blog, page }) => {
  const runtime = readFileSync(
    `${execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim()}/lib/wasm/wasm_exec.js`,
  );
  const program = blog.upload("/other.wasm", readFileSync(wasmFile), "application/wasm");
  await blog.post(`<script src="${blog.upload("/wasm_exec.js", runtime, "text/javascript")}"></script>${editable}`);
  await page.evaluate(`(async () => {
    const go = new Go();
    go.run((await WebAssembly.instantiateStreaming(fetch("${program}"), go.importObject)).instance);
    Go.isTheHosts = true;
  })()`);
  const traces = () =>
    page.evaluate(() => ({
      globals: Object.getOwnPropertyNames(globalThis).filter((name) => !/^(\d|__playwright)/.test(name)),
      styles: document.styleSheets.length + document.adoptedStyleSheets.length,
      stored: localStorage.length + sessionStorage.length + document.cookie.length,
      address: location.href,
    }));
  const before = await traces();
  for (const name of ["embed.js", "embed.js?v=2"]) await page.addScriptTag({ type: "module", url: blog.site + name });
  await settled(blog.figures);
  expect(await pointsOf(blog.figures)).toEqual(front);
  await blog.drag(blog.figures, [0, 0], [2, 0]);
  expect(await traces()).toEqual(before);
  expect(page.workers()).toHaveLength(1);
  expect(await page.evaluate("Go.isTheHosts")).toBe(true);
  const reply = await page.evaluate(`scraplineAnswer('{"op":"read"}', new TextEncoder().encode("8b1"))`);
  expect(reply).toContain('"position"');
});

test("a figure on the site's own origin leaves the user's work alone", async ({ app, blog, page }) => {
  await app.open();
  await app.drag([4, 3], [5, 1]);
  await page.goto("embed.html?seed=25&mode=edit");
  await settled(blog.figures);
  await blog.drag(blog.figures, [4, 3], [4, 6]);
  await expect(app.piece([4, 6])).toBeVisible();
  await app.open();
  await expect(app.piece([5, 1])).toBeVisible();
  await expect(await app.works()).toHaveCount(1);
});

test("the wheel and the keys scroll the page, and Tab passes through", async ({ blog, page }) => {
  await blog.post(`${blog.script}${editable}<a href="#end">After</a>${gap}`);
  await settled(blog.figures);
  const { x, y } = await spotOf(blog.figures, [0, 0]);
  for (const scroll of [() => page.mouse.wheel(0, 30), () => page.keyboard.press("ArrowDown")]) {
    await page.mouse.move(x, y - (await scrolled(page)));
    const before = await scrolled(page);
    await scroll();
    await expect.poll(() => scrolled(page)).toBeGreaterThanOrEqual(before + 30);
  }
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+ArrowRight");
  expect(await tilesOf(blog.figures)).toBe("8 8b1 8 8 8 8 8r1");
  const controls = await blog.figures.locator("button, a").count();
  for (let i = 0; i <= controls; i++) await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "After" })).toBeFocused();
});

test("keys that a figure uses do not reach the page, and others do", async ({ blog, page }) => {
  const figure = await blog.figure('mode="play" opponent="person"', corridor);
  await page.evaluate(() => {
    for (const type of ["keydown", "keyup"] as const)
      addEventListener(type, ({ key }) => (document.title += ` ${key}`));
  });
  await figure.getByRole("button", { name: "Play turn" }).press("Space");
  await expect(figure.locator(".turn")).toHaveText("Turn 2");
  await figure.getByRole("slider").press("ArrowLeft");
  for (const key of ["ArrowRight", "End", "Space", "n"]) await figure.locator(".board").press(key);
  await expect(page).toHaveTitle("A post n n");
});

test("pointing is right under any transform", async ({ blog, page }) => {
  await blog.post(`${blog.script}<div id="turned" style="margin:100px;width:700px">${editable}</div>`);
  await settled(blog.figures);
  for (const transform of [
    "scale(0.6)",
    "rotate(25deg) scale(0.7)",
    "scaleX(-1)",
    "perspective(600px) rotateY(35deg)",
  ]) {
    await page.locator("#turned").evaluate(({ style }, value) => style.setProperty("transform", value), transform);
    for (const x of [0, 6]) {
      await blog.figures.locator(`[data-piece][data-at="${x},0"]`).hover();
      await expect(page.locator(".caption"), transform).toContainText(`Tile (${x}, 0)`);
    }
  }
});

test("a figure is light or dark as the page is, whatever the reader's system prefers", async ({ blog, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const card = (await blog.figure("", corridor)).locator(".embed");
  await expect(card).toHaveAttribute("data-theme", "light");
  await page.addStyleTag({
    content: `.night { background: #111; color: oklch(0.95 0 0) }
      @media (prefers-color-scheme: light) { .night { color: #111 } }`,
  });
  await page.evaluate(() => document.body.classList.add("night"));
  await expect(card).toHaveAttribute("data-theme", "dark");
  await page.emulateMedia({ colorScheme: "light" });
  await expect(card).toHaveAttribute("data-theme", "light");
});

test("a figure that was never scrolled to is ready to print", async ({ blog, page }) => {
  await blog.post(blog.script + gap + editable);
  await page.emulateMedia({ media: "print" });
  await settled(blog.figures);
  expect([await scrolled(page), await pointsOf(blog.figures)]).toEqual([0, front]);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a finger scrolls the page, unless it is on a robot", async ({ blog, page }) => {
    await blog.post(`${blog.script}<div style="height:200px"></div>${editable}${gap}`);
    await settled(blog.figures);
    const [robot, empty] = [await spotOf(blog.figures, [0, 0]), await spotOf(blog.figures, [3, 0])];
    await swipe(page, robot, await spotOf(blog.figures, [1, 0]));
    await expect.poll(() => tilesOf(blog.figures)).toBe("8 8b1 8 8 8 8 8r1");
    expect(await scrolled(page)).toBe(0);
    await expect(page.locator(".explanation")).toHaveCSS("opacity", "0");
    await swipe(page, empty, { ...empty, y: empty.y - 120 });
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
  });
});

test("nothing that loads, fails or is pointed at moves the page", async ({ blog }) => {
  const game = blog.upload("/game.json", testdata("replays/local-runner-small.json"), "application/json");
  const kinds = [
    'seed="25" layers="points routes first blue grass"',
    `game="${game}"`,
    'seed="1" mode="play"',
    'seed="x"',
  ];
  const tags = kinds.map((kind) => `<scrapline-board style="max-width:600px" ${kind}></scrapline-board>`);
  await blog.post(`${blog.script}${gap}${tags.join("")}${editable}`);
  const heights = () => blog.figures.evaluateAll((all) => all.map((figure) => figure.getBoundingClientRect().height));
  const before = await heights();
  expect(Math.min(...before)).toBeGreaterThan(150);
  await blog.figures.evaluateAll((all: ScraplineBoardElement[]) =>
    Promise.allSettled(all.map((one) => one.analyzed())),
  );
  await blog.drag(blog.figures.first(), [7, 3]);
  expect(await heights()).toEqual(before);
});

test.describe("where it cannot run, the author's picture stays", () => {
  const figure = '<scrapline-board seed="25"><img alt="Still" src="/still.svg"></scrapline-board>';
  const still = '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="300"/>';
  /** The policy that docs/embedding.md gives. */
  const policyFor = (site: string) =>
    readFileSync(inRepository("docs/embedding.md"), "utf8")
      .match(/^script-src .*/m)?.[0]
      .replaceAll("https://HOST", new URL(site).origin) ?? "";

  test.beforeEach(({ blog }) => void blog.upload("/still.svg", still, "image/svg+xml"));

  test("under a policy that lacks any part of the documented one", async ({ blog, page }) => {
    const policy = `default-src 'none'; img-src 'self'; ${policyFor(blog.site)}`;
    for (const [part, reason] of [
      [/'wasm-unsafe-eval'/, "could not start"],
      [/worker-src[^;]*/, "could not start"],
      [/connect-src[^;]*/, "could not be downloaded"],
    ] as const) {
      await blog.post(blog.script + figure, { "Content-Security-Policy": policy.replace(part, "") });
      await expect(page.getByRole("alert")).toContainText(new RegExp(`${reason}.*content security policy`, "s"));
      await expect(page.getByAltText("Still")).toBeVisible();
    }
    await blog.post(blog.script + figure, { "Content-Security-Policy": "script-src 'self'" });
    await expect(page.getByAltText("Still")).toBeVisible();

    await blog.post(blog.script + figure, { "Content-Security-Policy": policy });
    await expect(page.locator("[data-point]")).toHaveCount(22);
    await expect(page.getByAltText("Still")).toBeHidden();
    await expect(page.locator(".embed")).toHaveCSS("border-top-left-radius", "10px");
  });

  test("until a failed download is tried again", async ({ blog, page }) => {
    await page.route("**/*.wasm", (route) =>
      route.fulfill({ status: 503, headers: { "Access-Control-Allow-Origin": "*" } }),
    );
    await blog.post(blog.script + figure.repeat(2));
    await expect(page.getByRole("alert")).toHaveText(Array(2).fill(/could not be downloaded. \(HTTP 503\) Try again$/));
    await expect(page.getByAltText("Still").first()).toBeVisible();
    await page.unroute("**/*.wasm");
    await page.getByRole("button", { name: "Try again" }).first().click();
    await expect(page.locator("[data-point]")).toHaveCount(44);
  });

  test.describe(() => {
    test.use({ javaScriptEnabled: false });

    test("without scripts", async ({ blog, page }) => {
      await blog.post(blog.script + figure);
      await expect(page.getByAltText("Still")).toBeVisible();
      await page.goto("embed.html?seed=25");
      await expect(page.locator("noscript p").first()).toHaveText("This figure needs JavaScript.");
    });
  });
});
