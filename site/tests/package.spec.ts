import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { openDocument } from "../src/engine/play.ts";
import { settled } from "./blog.ts";
import { inRepository } from "./files.ts";
import { test } from "./package.ts";
import { core } from "./playground.ts";

// What the functions do is tested in package/package.test.ts. These try what `make dist` has packed.

const replay = inRepository("testdata/replays/local-runner-small.json");
const tool = (name: string) => inRepository(`site/node_modules/.bin/${name}`);
const board = "8b1 8 8 8 8r1 / 8 8 . 8 8";

test("in Node it is imported with no DOM, and agrees with its command", ({ project }) => {
  const { globals, points, svg } = project.script(`
    const before = Object.keys(globalThis);
    const { analyze, render } = await import("scrapline");
    await import("scrapline/element");
    const svg = await render("-5", { layers: "points", crop: "4,0 11,5" });
    const globals = Object.keys(globalThis).filter((name) => !before.includes(name));
    console.log(JSON.stringify({ globals, points: (await analyze("25")).points, svg }));`);
  expect(globals).toEqual([]);
  expect(points).toHaveLength(22);
  expect(svg).toContain("data-point");
  expect(project.render("-5", "--layers", "points", "--crop", "4,0 11,5")).toMatchObject({ stdout: svg, stderr: "" });
});

test("the command writes the same PNGs each time, numbered by step, and a GIF", async ({ project }) => {
  project.write("board.txt", board);
  const steps = JSON.stringify([{ layers: "blue", caption: "青の距離" }, { layers: "points" }]);
  const made = (out: string) => project.render("board.txt", "--steps", steps, "--out", out).stdout;
  expect([made("a.png"), made("again/a.png")]).toEqual(["a-1.png\na-2.png\n", "again/a-1.png\nagain/a-2.png\n"]);
  const png = project.read("a-1.png");
  expect([png.equals(project.read("again/a-1.png")), png.equals(project.read("a-2.png"))]).toEqual([true, false]);
  const { game, link } = await openDocument(core, png);
  expect(game.frames[0].position).toEqual((await core.read(board)).position);
  expect(link).toContain("steps=");

  /** Each frame's delay, from its graphic control block. */
  const delaysIn = (name: string) =>
    [
      ...project
        .read(name)
        .toString("hex")
        .matchAll(/21f904..(....)..002c/g),
    ].map(([, delay = ""]) => 10 * Buffer.from(delay, "hex").readUInt16LE());
  made("steps.gif");
  expect(delaysIn("steps.gif")).toEqual([1210, 2000]);
  project.render(replay, "--turn", "3", "--until", "5", "--delay", "300", "--out", "game.gif");
  expect(delaysIn("game.gif")).toEqual([300, 300, 2000]);
});

test("bad input is named, and writes no file", ({ project }) => {
  project.write("bad.txt", "8b1 8 8\n8 8x 8r1\n");
  const before = readdirSync(project.folder);
  for (const [words, status, cause] of [
    [["bad.txt"], 1, /line 2: “8x” is not a tile.*\(badWord\)/],
    [["missing.txt"], 1, /no such file.*missing\.txt/],
    [["25", "--layers", "pionts"], 1, /layers cannot be "pionts"; expected points/],
    [["25", "--layer", "points"], 2, /Unknown option '--layer'/],
    [["25", "--crop", "4,0", "11,7"], 2, /“11,7” is one word too many/],
    [["25", "--out", "new/figure.jpg"], 2, /must end in one of \.svg/],
  ] as const) {
    expect(project.render("--out", "new/figure.svg", ...words)).toMatchObject({
      status,
      stdout: "",
      stderr: expect.stringMatching(cause),
    });
  }
  expect(readdirSync(project.folder)).toEqual(before);
});

test("its types check, and a bundler makes a page of it", async ({ project, blog, page }) => {
  project.write(
    "main.ts",
    `import { analyze, render } from "scrapline";
    import "scrapline/element";
    // @ts-expect-error: there is no such attribute
    export const slip = () => render("25", { layer: "points" });
    const figure = document.body.appendChild(document.createElement("scrapline-board"));
    figure.setAttribute("seed", "25");
    Promise.all([analyze("25", { side: "red" }), figure.analyzed(), render("25")]).then(([red, blue, svg]) => {
      Object.assign(window, { results: [red.points[0]?.kind, blue.points[0]?.kind, svg] });
    });`,
  );
  project.write("index.html", '<!doctype html><script type="module" src="main.ts"></script>');
  const checked = project.run(tool("tsc"), ["--strict", "--noEmit", "--module", "nodenext", "main.ts"]);
  expect(checked).toMatchObject({ status: 0, stdout: "" });
  execFileSync(tool("vite"), ["build", "--logLevel", "error"], { cwd: project.folder });
  for (const name of readdirSync(project.path("dist/assets"))) {
    blog.upload(`/assets/${name}`, project.read(`dist/assets/${name}`), "text/javascript");
  }
  await page.goto(blog.upload("/", project.read("dist/index.html"), "text/html"));
  const results = await (await page.waitForFunction(() => Reflect.get(window, "results"))).jsonValue();
  expect(results).toEqual(["attack", "defence", project.render("25").stdout]);
  expect(await page.evaluate(() => ["process", "fs", "path", "Go"].filter((name) => name in window))).toEqual([]);
  await expect(blog.figures.locator("[data-point]")).toHaveCount(22);
  await expect(blog.figures.getByRole("link"), "there is no playground to open").toHaveCount(0);
});

test("its embed.js works from a CDN's folder, and its HTML file from a disk", async ({ project, blog, page }) => {
  const headers = { "Access-Control-Allow-Origin": "*" };
  const [script] = ["embed.js", "wasm.js"].map((name) =>
    blog.upload(`/scrapline@1/${name}`, project.read(`node_modules/scrapline/${name}`), "text/javascript", headers),
  );
  await blog.post(`<script type="module" src="${script}"></script><scrapline-board seed="25"></scrapline-board>`);
  await expect(blog.figures.locator("[data-point]")).toHaveCount(22);

  const title = "</script><!-- 題 $& <b>";
  for (const out of ["a.html", "b.html"]) project.render(replay, "--turn", "12", "--heading", title, "--out", out);
  expect(project.read("a.html").equals(project.read("b.html"))).toBe(true);
  expect(project.read("a.html").length).toBeLessThan(3_200_000);
  await page.goto(pathToFileURL(project.path("a.html")).href);
  await settled(blog.figures);
  await expect(blog.figures.locator(".embed")).toContainText(title);
  await expect(blog.figures.getByRole("slider")).toHaveValue("11");
});
