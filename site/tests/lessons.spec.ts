import { expect, type Page } from "@playwright/test";
import { fileOf, lessonNames, pageNames } from "../src/ui/course.ts";
import { expectSound } from "./axe.ts";
import { FigureOnPage } from "./lessons.ts";
import { phone, test } from "./playground.ts";

async function open(page: Page, file: string): Promise<void> {
  await page.goto(`lessons/${file}`);
  await expect(page.locator("[data-still]")).toHaveCount(0);
}

const answers: Record<(typeof lessonNames)[number], (figure: FigureOnPage) => Promise<void>> = {
  async game(figure) {
    for (const [spawn, ...moves] of [
      ["1,1", "1,1 2,1"],
      ["2,1", "2,1 3,1", "1,1", "0,1"],
      ["", "3,1 3,0", "0,1 0,0", "2,1 2,0"],
    ]) {
      await figure.stroke(...moves);
      if (spawn) await figure.press("radio", "Spawn").then(() => figure.stroke(spawn));
      await figure.press("button", "End turn");
    }
  },
  distances: (figure) => figure.stroke("2,2", "6,2"),
  grass: (figure) => figure.stroke("6,2"),
  points: (figure) => figure.stroke("0,2 2,3"),
  nearest: (figure) => figure.stroke("2,3 5,3", "0,4", "4,4", "0,2 3,1", "1,0", "4,0"),
  async chains(figure) {
    await figure.stroke("2,2 4,2 4,5", "1,1");
    await expect(figure.root.locator("[data-chosen]")).toHaveAttribute("data-chosen", "1,1");
    await figure.stroke("4,1", "4,0");
  },
  async spawns(figure) {
    await figure.stroke("1,1 3,3 3,5");
    await figure.press("radio", "Spawn");
    await figure.stroke("8,0");
    await expect(figure.readout).toContainText("Nothing can be spawned there");
    await figure.press("radio", "Erase");
    await figure.stroke("8,0");
    await expect(figure.root.locator("[data-missed]")).toHaveCount(0);
    await figure.press("radio", "Spawn");
    await figure.stroke("2,1", "5,1", "5,0");
  },
  late: (figure) => figure.stroke("1,2"),
  score: (figure) => figure.slide("Matter spent", "ArrowRight", "ArrowRight"),
  bot: (figure) => figure.stroke("5,1", "5,3"),
  review: (figure) => figure.stroke("3,2"),
  search: (figure) => figure.slide("Beam width", "Home", "ArrowRight"),
};

for (const lesson of lessonNames) {
  test(`${lesson} passes axe, and its challenge can be solved`, async ({ app: { page } }) => {
    await open(page, fileOf(lesson, "en"));
    const challenge = new FigureOnPage(page.locator(".challenge"));
    await expect(challenge.readout).not.toContainText("Solved");
    await answers[lesson](challenge);
    await expect(challenge.readout).toContainText("Solved");
    await page.getByText("One answer").click();
    await expectSound(page);
  });
}

test("the playground leads to the lessons, and a figure back to it", async ({ app, page }) => {
  await app.open();
  await page.getByRole("link", { name: "Lessons" }).click();
  await page.getByRole("link", { name: "Collision points" }).click();
  const corridor = new FigureOnPage(page.locator("#corridor"));
  const board = corridor.root.getByRole("application");
  const link = corridor.root.getByRole("link");
  await expect(link).toHaveAttribute("href", /board=.*&layers=points,first,blue,red&/);
  const before = await link.getAttribute("href");
  for (const key of ["ArrowRight", "Shift+ArrowRight"]) await board.press(key);
  await expect(corridor.readout).toContainText("1 defence, 0 neutral and 1 attack");
  await expect(link).not.toHaveAttribute("href", before ?? "");
  await link.click();
  await app.settled();
  expect(await app.points()).toEqual(["defence 4,0", "attack 5,0"]);
});

test("a lesson's orders open in the playground with its board", async ({ app, page }) => {
  await open(page, "review.html");
  const figure = new FigureOnPage(page.locator("#findTheBuild"));
  await figure.stroke("3,2");
  await figure.root.getByRole("link").click();
  await app.settled();
  await expect(page.locator("[data-order=build]")).toHaveCount(1);
  await expect.poll(() => page.url()).toContain("orders=9,blue,BUILD+3+2");
});

test("the checkerboard is timed in the browser", async ({ app: { page } }) => {
  await open(page, "bot.html");
  const figure = new FigureOnPage(page.locator("#worstCase"));
  await figure.press("button", "Time it");
  await expect(figure.readout).toContainText(/288 collision points. Your browser analysed it in \d+ ms/);
});

test("without the core the stills stay, and coming alive moves nothing", async ({ app: { page } }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("lessons/chains.html");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await expect(page.locator("[data-still] .board")).toHaveCount(4);
  const height = () => page.locator("article").evaluate((article) => article.clientHeight);
  const still = await height();
  await page.unroute("**/*.wasm");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator(".board[role=application]")).toHaveCount(4);
  expect(await height()).toBe(still);
});

test.describe("on a dark Japanese phone", () => {
  test.use({ ...phone, colorScheme: "dark" });

  test("the pages with each kind of control pass axe, and a tap solves a challenge", async ({ app: { page } }) => {
    for (const name of ["index", "game", "score", "search", "late"] as const) {
      await open(page, fileOf(name, "ja"));
      await expectSound(page);
    }
    const challenge = new FigureOnPage(page.locator(".challenge"));
    const { x, y } = await challenge.spot([1, 2]);
    await page.touchscreen.tap(x, y);
    await expect(challenge.readout).toContainText("正解です");
  });
});

test.describe("with scripts off", () => {
  test.use({ ...phone, javaScriptEnabled: false });

  for (const language of ["en", "ja"] as const) {
    test(`every page in ${language} fits a phone, shows its figures, and leads to the next`, async ({ page }) => {
      await page.goto(`lessons/${fileOf("index", language)}`);
      for (const name of pageNames) {
        await expect(page).toHaveURL(new RegExp(`/lessons/${fileOf(name, language)}$`));
        await expect(page.locator("html")).toHaveAttribute("lang", language);
        await expect(page.locator("figure .board > svg").first()).toBeVisible();
        await expect(page.locator("main button:visible, main input:visible")).toHaveCount(0);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.viewport.width);
        await page.locator("a[rel=next]").click();
      }
      await expect(page).toHaveURL(new RegExp(`folder/practice.html#lang=${language}$`));
    });
  }
});

test("in print a lesson has its answer and no controls", async ({ page }) => {
  await open(page, "game.html");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("button:visible, input:visible, nav:visible")).toHaveCount(0);
  const answer = page.locator("details .board");
  expect(await answer.evaluate((board) => board.checkVisibility())).toBe(true);
});

test("a Japanese lesson opens the playground in Japanese", async ({ app, page }) => {
  await page.goto("lessons/points.ja.html");
  await page.getByRole("link", { name: "プレイグラウンドで開く" }).first().click();
  await app.settled();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
});
