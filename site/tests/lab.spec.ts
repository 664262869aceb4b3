import { expect, type Page } from "@playwright/test";
import { expectSound } from "./axe.ts";
import { installLag } from "./lag.ts";
import { FigureOnPage } from "./lessons.ts";
import { core, linkTo, phone, test } from "./playground.ts";

async function open(page: Page, address = "lab.html"): Promise<FigureOnPage> {
  await page.goto(address);
  const figure = new FigureOnPage(page.locator(".card"));
  await figure.readout.waitFor();
  return figure;
}

const scoreOf = (page: Page, solver: string) => page.getByRole("row", { name: solver }).getByRole("cell").first();

async function race(page: Page, text: string): Promise<void> {
  await page.getByRole("textbox", { name: "Position" }).fill(text);
  await page.getByRole("button", { name: "Race" }).click();
}

test("the solvers race with the dials' settings, and their improvements can be stepped", async ({ app: { page } }) => {
  const lab = await open(page, "lab.html?seed=631");
  await expect(lab.readout).toContainText("has proved");
  await expect(page.locator(".chart [data-solver]")).toHaveCount(6);
  await expectSound(page);

  await lab.slide("Work for each solver", "ArrowLeft", "ArrowLeft");
  await lab.slide("Beam width", "ArrowRight");
  await lab.slide("Temperature", "End");
  await lab.slide("Noise", "End");
  await lab.slide("Random seed", "ArrowRight");
  const { position } = await core.read("631");
  const search = { work: 10_000, width: 1, temperature: 30, noise: 32, seed: 1, trace: true };
  for (const solver of ["nearest", "greedy", "random", "climb", "beam", "exact", "anneal"]) {
    const { score, work, improvements = [] } = await core.analyze(position, { side: "blue", solver, search });
    await expect(scoreOf(page, solver)).toHaveText(score.toFixed(2));
    await lab.press("radio", solver);
    for (const step of improvements.toReversed()) {
      expect(step.work).toBeLessThanOrEqual(work);
      const title = `${solver}: ${step.score.toFixed(2)} after ${step.work.toLocaleString("en")} work`;
      await expect(page.locator(".board-title")).toHaveText(title);
      await lab.slide("Improvement", "ArrowLeft");
    }
  }
  await expect(page.getByRole("row", { name: "exact" })).toContainText("out of work");
});

test("any position can be raced, and one that cannot be read changes nothing", async ({ app: { page } }) => {
  const lab = await open(page);
  await race(page, "14");
  await expect(page.getByText("The solvers are racing…")).toBeVisible();
  await expect(lab.readout).toContainText("ran out of work (5M), so the optimum is not known");
  await race(page, "8b1 8 8\n8 what 8");
  await expect(page.getByRole("alert")).toContainText("what");
  await expect(page.getByRole("img", { name: "24 by 12" })).toBeVisible();
  await race(page, "8 8\n8 8");
  await expect(lab.readout).toContainText("The optimum is 0.00");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await page.locator(".chart").innerHTML()).not.toMatch(/NaN|Infinity/);
});

test("the playground hands its position over, and the address keeps a changed one", async ({ app, page }) => {
  await page.addInitScript(installLag, 150);
  await app.openBoard("8b1 8 8 8 8 8r1 8", "&side=red");
  await app.panel("Score");
  await app.hover([5, 0]);
  await page.mouse.down();
  await app.hover([6, 0]);
  await page.mouse.up();
  await page.getByRole("link", { name: "Race the solvers in the lab" }).click();
  const lab = new FigureOnPage(page.locator(".card"));
  await expect(page.locator(".lab").getByRole("img", { name: "7 by 1" })).toBeVisible();
  await expect(page.locator(".legend")).toContainText("Defence point: Red just ahead");
  await lab.stroke("0,0 1,0");
  const moved = (await linkTo("8 8b1 8 8 8 8 8r1")).replace("./", "lab.html");
  await expect.poll(() => page.url()).toContain(moved);
  await page.reload();
  await expect(app.piece([1, 0])).toBeVisible();
});

test.describe("on a dark Japanese phone", () => {
  test.use({ ...phone, colorScheme: "dark", locale: "ja-JP" });

  test("the lab passes axe and fits", async ({ app: { page } }) => {
    await expect((await open(page)).readout).toContainText("証明しました");
    await expectSound(page);
  });
});

test("the chart's labels are whole, in a wide font and in either language", async ({ app: { page } }) => {
  // The solvers are level on this map, so the scores on the axis need their decimals.
  await open(page, "lab.html?seed=25");
  await page.addStyleTag({ content: '.chart { font-family: "DejaVu Sans", Verdana }' });
  await expect(page.locator(".chart text").first()).toHaveText(/^\d+\.\d\d$/);
  const clipped = () =>
    page.locator(".chart").evaluate((chart) => {
      const { left, right } = chart.getBoundingClientRect();
      const isOut = (label: DOMRect) => label.left < left - 0.5 || label.right > right + 0.5;
      const labels = [...chart.querySelectorAll("text")];
      return labels.filter((label) => isOut(label.getBoundingClientRect())).map((label) => label.textContent);
    });
  expect(await clipped()).toEqual([]);
  await page.getByRole("button", { name: "日本語" }).click();
  await expect(page.locator(".chart")).toContainText("10万");
  expect(await clipped()).toEqual([]);
});
