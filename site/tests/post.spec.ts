import { spawn } from "node:child_process";
import { existsSync, readdirSync, renameSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { expectSound } from "./axe.ts";
import { settled } from "./blog.ts";
import { spotOf } from "./board.ts";
import { inRepository } from "./files.ts";
import { test } from "./package.ts";

// How a post is read, and its errors, are tested in package/post.test.ts.

test("the example post is read from a disk with no network, and its exercise is solved", async ({
  project,
  blog,
  page,
  context,
}) => {
  expect(project.post(inRepository("examples/post.md"), "--out", "post.html")).toMatchObject({ status: 0, stderr: "" });
  expect(project.read("post.html").length).toBeLessThan(3_000_000);
  await context.setOffline(true);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(pathToFileURL(project.path("post.html")).href);
  await expect(blog.figures).toHaveCount(11);

  const points = page.locator("#points");
  await page.getByRole("link", { name: "this one" }).hover();
  await expect(points.locator('.board [data-selected="7,3"]')).toBeAttached();
  await page.mouse.move(0, 0);
  await expect(points.locator(".board [data-selected]")).toHaveCount(0);
  await page.getByRole("link", { name: "Three points" }).focus();
  await expect(page.locator("#nearest .result")).toContainText(/\(6,\s4\) gets its nearest free robot/);
  await page.getByRole("link", { name: "the robot that is left" }).focus();
  await expect(page.locator("#nearest .result")).toContainText("Stuck at");

  const chains = page.locator("#chains");
  await chains.scrollIntoViewIfNeeded();
  await expect(chains.locator(".result")).toContainText("secures 8 of 8");
  await chains.getByRole("checkbox", { name: "Chains" }).uncheck();
  await expect(chains.locator(".result")).toContainText("secures 3 of 8");
  await expect(chains.locator(".legend")).toBeHidden();
  await chains.getByRole("button", { name: "Legend" }).click();
  await expect(chains.locator(".legend")).toBeVisible();

  const tilePx = async () => (await spotOf(points, [1, 0])).x - (await spotOf(points, [0, 0])).x;
  const small = await tilePx();
  await points.getByRole("button", { name: "Enlarge" }).click();
  await expect.poll(tilePx).toBeGreaterThan(1.5 * small);
  await page.keyboard.press("Escape");
  await expect.poll(tilePx).toBeCloseTo(small);

  const yours = page.locator("#yours");
  await yours.scrollIntoViewIfNeeded();
  await settled(yours);
  const solved = await page.evaluateHandle(() => {
    const ids: string[] = [];
    document.addEventListener("scrapline-solved", ({ target }) => ids.push((target as Element).id));
    return ids;
  });
  await blog.drag(yours, [0, 1], [3, 1], [3, 0]);
  await expect(yours.locator(".result")).toContainText("secures 2 of 4");
  expect(await solved.jsonValue()).toEqual([]);
  await blog.drag(yours, [0, 2], [3, 2], [3, 3]);
  await expect(yours.locator(".result")).toContainText("Solved.");
  for (const name of ["Reset", "Hint", "Show the answer"]) await yours.getByRole("button", { name }).click();
  await expect(yours.locator(".result")).toHaveText("The answer. Blue secures 4 of 4 defence points.");
  expect(await solved.jsonValue()).toEqual(["yours"]);
  await expectSound(page);
});

test("plain Markdown has a picture with alt text for each figure, and no link that leads nowhere", ({ project }) => {
  const block = (...lines: string[]) => ["```scrapline", ...lines, "8b1 8 8 8 8r1", "```"].join("\n");
  const parts = [
    "Look at [this tile](#front:tile=2,0).",
    block("id: front", "goal: first 2,0", "answer: 8 8b1 8 8 8r1"),
    block("heading: Two [steps]", 'steps: [{ "layers": "blue" },', '{ "caption": "Later" }]'),
    block("alt: Mine"),
  ];
  project.write("plain.md", parts.join("\n\n"));
  expect(project.post("plain.md", "--out", "zenn/a.md")).toMatchObject({ status: 0, stderr: "" });
  const text = project.read("zenn/a.md").toString();
  const images = [...text.matchAll(/^!\[(.*)\]\((.*)\)$/gm)];
  expect(images.map(([, alt, name]) => [name, alt])).toEqual([
    ["a-front.png", expect.stringMatching(/^A board of 5 by 1.*Blue secures 1 of 1/)],
    ["a-front.answer.png", expect.stringMatching(/^The answer\./)],
    ["a-figure2.gif", expect.stringMatching(/^Two \\\[steps\\\]\. Later\./)],
    ["a-figure3.png", "Mine"],
  ]);
  expect(readdirSync(project.path("zenn")).sort()).toEqual(["a.md", ...images.map(([, , name]) => name)].sort());
  expect(text).toMatch(/^Look at this tile\.\n[\s\S]*Get Blue to \(2,\s0\) before Red/);
  expect(text).not.toMatch(/localhost|#front|```/);
});

test("--watch builds on each save, and keeps the last good post through a bad one", async ({ project }) => {
  // As many editors do, it replaces the file.
  function save(text: string): void {
    project.write("draft.tmp", text);
    renameSync(project.path("draft.tmp"), project.path("draft.md"));
  }
  const built = () => (existsSync(project.path("watched.md")) ? project.read("watched.md").toString() : "");
  save("First.");
  const words = ["draft.md", "--out", "watched.md", "--watch"];
  const watcher = spawn(project.path("node_modules/.bin/scrapline-post"), words, { cwd: project.folder });
  let errors = "";
  watcher.stderr.on("data", (text) => (errors += text));
  try {
    await expect.poll(built).toBe("First.");
    save("Second.\n[there](#none:tile=1,1)");
    await expect.poll(() => errors).toBe("draft.md: line 2: no figure has the id “none”\n");
    expect(built()).toBe("First.");
    save("Third.");
    await expect.poll(built).toBe("Third.");
  } finally {
    watcher.kill();
  }
});
