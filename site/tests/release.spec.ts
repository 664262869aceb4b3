import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { headersFor } from "../build/header-rules.ts";
import { netlify } from "../build/netlify.ts";
import { test } from "./blog.ts";
import { inRepository } from "./files.ts";

const built = inRepository("site/dist");

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => statSync(join(folder, path)).isFile());

/** Unpacks one of `make dist`'s archives, and returns its folder. */
function unpack(name: string): string {
  const into = test.info().outputPath();
  mkdirSync(into, { recursive: true });
  execFileSync("tar", ["-xzf", inRepository(`dist/${name}.tar.gz`), "-C", into]);
  return join(into, name);
}

test("embed.js is one file of at most 100 kB gzipped", () => {
  const script = readFileSync(join(built, "embed.js"));
  expect(gzipSync(script).length).toBeLessThanOrEqual(100_000);
  expect(script.toString()).not.toMatch(/["`'][\w./-]+\.(js|css)["`']/);
});

test("hashed files are cached for good, and the entry points never", async ({ request }) => {
  for (const path of filesIn(built)) {
    const headers = (await request.head(path)).headers();
    const hashed = /^assets\/.+-[\w-]{8}\.\w+$/.test(path);
    if (!hashed) expect(path).toMatch(/\.(html|txt)$|^(embed\.(js|d\.ts)|manifest\.json|icon-\d+\.png)$/);
    expect(headers["cache-control"], path).toMatch(hashed ? /immutable/ : /max-age=0|no-cache/);
    expect(headers, path).toMatchObject({ "access-control-allow-origin": "*", "x-content-type-options": "nosniff" });
    expect(headers["content-security-policy"], path).toContain("default-src 'none'");
  }
});

test("netlify.toml builds with the Go that go.mod asks for, and sets no header twice", () => {
  const [, minor] = readFileSync(inRepository("go.mod"), "utf8").match(/^go (\d+\.\d+)/m) ?? [];
  expect(netlify.build.environment.GO_VERSION).toContain(`${minor}.`);
  for (const path of filesIn(built)) {
    const names = headersFor(netlify.headers, `/${path}`).map(([name]) => name);
    expect(names, path).toEqual([...new Set(names)]);
  }
});

test("every page runs only the site's scripts, at each of its addresses, but for the iframe page", () => {
  const policyOf = (path: string) => new Headers(headersFor(netlify.headers, path)).get("Content-Security-Policy");
  const strict = policyOf("/") ?? "";
  expect(strict).toContain("script-src 'self' 'wasm-unsafe-eval';");
  for (const page of filesIn(built).filter((path) => path.endsWith(".html"))) {
    const policy = page === "embed.html" ? strict.replace("script-src 'self'", "script-src *") : strict;
    for (const path of [page, page.replace(/\.html$/, ""), page.replace(/index\.html$/, "")]) {
      expect(policyOf(`/${path}`), path).toBe(policy);
    }
  }
});

test("the packed site works from a folder of a host that knows no wasm", async ({ app, blog, page }) => {
  const folder = unpack("scrapline-site");
  const types: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
  const upload = (path: string) =>
    blog.upload(`/tools/${path}`, readFileSync(join(folder, path)), types[extname(path)] ?? "text/plain");
  filesIn(folder).forEach(upload);
  await app.openBoard("8b1 8 8r1");
  await app.open(upload("index.html") + new URL(page.url()).hash);
  expect(await app.points()).toEqual(["defence 0,0", "neutral 1,0", "attack 2,0"]);
  await blog.post(`<script type="module" src="tools/embed.js"></script><scrapline-board seed="25"></scrapline-board>`);
  await expect(blog.figures.locator("[data-point]")).toHaveCount(22);
  await expect(blog.figures.getByRole("link")).toHaveAttribute("href", /^http:\/\/127\.0\.0\.1:\d+\/tools\/#v=1/);

  expect(readFileSync(join(folder, "_headers"), "utf8")).toContain("/*\n  Access-Control-Allow-Origin: *\n");
  const notices = readFileSync(join(folder, "THIRD-PARTY-NOTICES.txt"), "utf8");
  const { dependencies } = JSON.parse(readFileSync(inRepository("site/package.json"), "utf8"));
  for (const name of ["Go", "github.com/hack-pad/safejs", ...Object.keys(dependencies)]) {
    expect(notices).toContain(`== ${name} `);
  }
});

test("the packed command analyses a map", () => {
  const platform = execFileSync("go", ["env", "GOHOSTOS", "GOHOSTARCH"], { encoding: "utf8" }).trim().split(/\s+/);
  const folder = unpack(["scrapline", ...platform].join("-"));
  const run = (input: string, ...words: string[]) =>
    execFileSync(join(folder, "scrapline"), words, { cwd: folder, input, encoding: "utf8" });
  expect(JSON.parse(run(run("", "map", "--seed", "25"), "analyze", "-", "--json")).points).toHaveLength(22);
  expect(readFileSync(join(folder, "THIRD-PARTY-NOTICES.txt"), "utf8")).toContain("github.com/alecthomas/kong");
});
