import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { headersFor } from "../build/header-rules.ts";
import { netlify } from "../build/netlify.ts";
import { openDocument } from "../src/engine/play.ts";
import { frameAt } from "../src/game/game.ts";
import { core, linkTo, testdata } from "./playground.ts";
import { folder, linkWithGame, test } from "./workerd.ts";

const post = (url: string, body: string | Buffer) =>
  fetch(url, { method: "POST", body: new Uint8Array(Buffer.from(body)) });

test("the Worker fits the free plan's 3 MB", () => {
  const parts = readdirSync(`${folder}script`);
  expect(parts).toEqual(["core.wasm", "worker.js"]);
  const whole = Buffer.concat(parts.map((part) => readFileSync(`${folder}script/${part}`)));
  expect(gzipSync(whole).length).toBeLessThan(3_000_000);
});

test("Cloudflare finds each folder's page among the assets, so that a visit does not run the Worker", () => {
  // Under "none", / matches no asset, and Cloudflare drops a rule in _redirects that would lead it to index.html.
  const { assets } = JSON.parse(readFileSync(`${folder}wrangler.json`, "utf8"));
  expect(assets).toEqual({ directory: "site", binding: "ASSETS", html_handling: "auto-trailing-slash" });
});

test("it serves the site with netlify.toml's headers, and a blog shows its figures", async ({ origin, blog, app }) => {
  const wasm = `/assets/${readdirSync(`${folder}site/assets`).find((name) => name.endsWith(".wasm"))}`;
  for (const path of ["/", "/embed.js", "/embed.html", wasm]) {
    const { status, headers } = await fetch(origin + path, { method: "HEAD" });
    expect(status).toBe(200);
    expect(Object.fromEntries(headers)).toMatchObject(
      Object.fromEntries(new Headers(headersFor(netlify.headers, path))),
    );
  }
  await app.open(`${origin}/?seed=25`);
  expect(await app.points()).toHaveLength(22);
  await blog.post(`<script type="module" src="${origin}/embed.js"></script><scrapline-board seed="25"></scrapline-board>
    <img alt="Still" src="${origin}/figure.svg?seed=25">`);
  await expect(blog.figures.locator("[data-point]")).toHaveCount(22);
  expect(await app.page.getByAltText("Still").evaluate((img: HTMLImageElement) => img.naturalWidth)).toBeGreaterThan(
    640,
  );
});

test("/figure.svg draws a link's figure, which carries the link", async ({ origin }) => {
  const view = "&layers=points&use=chains&side=red&tile=1,0&marks=label+1,0+%22%3Cb%3E%26%22";
  const state = (await linkTo("8b1 8 8r1", view)).replace(/.*#/, "");
  const response = await fetch(`${origin}/figure.svg?${state}&theme=dark&lang=ja`);
  expect(response.headers.get("Content-Type")).toBe("image/svg+xml; charset=utf-8");
  const svg = await response.text();
  expect([...svg.matchAll(/data-point="(\w+)"/g)].map(([, kind]) => kind)).toEqual(["attack", "neutral", "defence"]);
  for (const part of ["防衛点", 'fill="#171c24"', 'data-selected="1,0"', "&lt;b>&amp;"]) expect(svg).toContain(part);
  expect((await openDocument(core, svg)).link).toBe(`${origin}/#${state}`);
});

test("/figure.svg passes over keys that are not a figure's, whatever their names", async ({ origin }) => {
  const svgOf = async (query: string) => (await fetch(`${origin}/figure.svg?${query}`)).text();
  expect(await svgOf("seed=25&utm_source=a&constructor=b")).toBe(await svgOf("seed=25"));
});

test("/analyze gives the core's analysis of whatever it reads", async ({ origin }) => {
  const { position } = await core.read(testdata("pasted/clean.txt").toString());
  const want = await core.analyze(position, { side: "blue", chainGraph: true });
  const spellings = [
    testdata("pasted/clean.txt"),
    testdata("pasted/powershell-utf16.txt"),
    gzipSync(testdata("pasted/clean.txt")),
  ];
  const replies = await Promise.all(spellings.map((body) => post(`${origin}/analyze`, body)));
  for (const reply of replies) expect(await reply.json()).toEqual(want);

  const replay = testdata("replays/site-shape.json");
  const seventh = frameAt((await openDocument(core, replay)).game.frames, 6).position;
  const settings = { side: "red", to: [2, 1], noSpawns: true, noLate: true, chainGraph: true } as const;
  const reply = await post(`${origin}/analyze?turn=7&side=red&to=2,1&use=chains`, replay);
  expect(await reply.json()).toEqual(await core.analyze(seventh, settings));

  const link = testdata("stored/game-link-v1.txt");
  const second = frameAt((await openDocument(core, link)).game.frames, 1).position;
  const ofLink = await post(`${origin}/analyze?turn=2`, link);
  expect(await ofLink.json()).toEqual(await core.analyze(second, { side: "blue", chainGraph: true }));

  const mended = await post(`${origin}/analyze`, "2 1\n10 10\n0 1 3 0 0 0 0\n8 0 1 0 0 0 0");
  expect((await mended.json()).warnings).toMatchObject([{ code: "mendedGrass" }]);
  const preflight = await fetch(`${origin}/analyze`, { method: "OPTIONS" });
  expect(preflight.headers.get("Access-Control-Allow-Methods")).toBe("POST");
});

test("a bad request gets a 4xx with its cause, and the next is served", async ({ origin }) => {
  const large = "8 ".repeat(600_000);
  const requests: [path: string, body: string | Buffer | null, status: number, says: string][] = [
    ["/analyze", "", 400, "nothing"],
    ["/analyze", testdata("pasted/bad-owner.txt"), 400, '"line":12'],
    ["/analyze", "8 ".repeat(25), 400, "sizeLimit"],
    ["/analyze", large, 413, "limit of 1 MB"],
    ["/analyze", gzipSync(large), 413, "limit of 1 MB"],
    ["/analyze", "1\n".repeat(100_000), 413, "lines"],
    ["/analyze", "1\\n".repeat(340_000), 413, "lines"],
    ["/analyze", "1<br>".repeat(100_000), 413, "lines"],
    ["/analyze", "seed".repeat(50_000), 400, "unknownForm"],
    ["/analyze", linkWithGame(" ".repeat(50_000_000)), 400, "gameLimit"],
    ["/analyze", linkWithGame("[".repeat(3_000_000)), 400, "jsonLimit"],
    ["/analyze", gzipSync(large).subarray(0, 20), 400, "damaged"],
    ["/analyze?side=green", "25", 400, "expected blue, red"],
    ["/analyze?sied=red", "25", 400, "sied"],
    ["/analyze?to=99,0", "25", 400, "99"],
    ["/analyze?to=here", "25", 400, "expected x,y"],
    ["/analyze?turn=4", "25", 400, "no turn 4"],
    ["/analyze", null, 405, "takes POST"],
    ["/figure.svg", "25", 405, "takes GET"],
    ["/figure.svg", null, 400, "give seed=N"],
    ["/figure.svg?seed=x", null, 400, "not a seed"],
    ["/figure.svg?v=1&board=abc", null, 400, "cut short"],
    ["/figure.svg?v=9&board=abc", null, 400, "version 9"],
    ["/figure.svg?seed=25&layers=rotues", null, 400, "rotues"],
    ["/figure.svg?seed=25&tile=30,0", null, 400, "16 by 8"],
    [`/figure.svg?seed=25&marks=${"x".repeat(17_000)}`, null, 414, "16 KB"],
    ["/assets/gone.js", null, 404, "nothing at /assets/gone.js"],
    ["/assets/", null, 404, "nothing at"],
    ["/_headers", null, 404, "nothing at"],
  ];
  for (const [path, body, status, says] of requests) {
    const reply = await (body === null ? fetch(origin + path) : post(origin + path, body));
    expect.soft([path, reply.status, await reply.text()]).toEqual([path, status, expect.stringContaining(says)]);
    expect(reply.headers.get("Access-Control-Allow-Origin")).toBe("*");
    expect(reply.headers.get("Cache-Control")).toBeNull();
  }
  expect((await post(`${origin}/analyze`, "25")).status).toBe(200);
});
