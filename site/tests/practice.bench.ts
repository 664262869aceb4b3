import { expect, test } from "@playwright/test";
import { Practice, puzzles } from "./practice.ts";
import { quantile } from "./timing.ts";

/** Runs in the page: presses Check, and gives the milliseconds until the verdict is in the document. */
function timeCheck(button: HTMLElement): Promise<number> {
  const exercise = button.closest(".exercise") ?? button;
  const start = performance.now();
  button.click();
  return new Promise((resolve) => {
    new MutationObserver(() => {
      if (exercise.textContent.includes("%")) resolve(performance.now() - start);
    }).observe(exercise, { subtree: true, childList: true, characterData: true });
  });
}

test("a try is judged", async ({ page }) => {
  test.setTimeout(600_000);
  const thinkingMs = 2000;
  const practice = new Practice(page);
  const sample = puzzles.filter(({ target }) => !target).filter((_, index) => index % 10 === 0);
  const times = { wrong: [] as number[], right: [] as number[] };
  for (const puzzle of sample) {
    for (const kind of ["wrong", "right"] as const) {
      await practice.open(puzzle);
      await page.waitForTimeout(thinkingMs);
      if (kind === "right") await practice.give(puzzle.answer);
      times[kind].push(await page.getByRole("button", { name: "Check" }).evaluate(timeCheck));
      await expect(page.locator(".exercise[data-solved]")).toHaveCount(kind === "right" ? 1 : 0);
    }
  }
  for (const [kind, all] of Object.entries(times)) {
    const [median, most] = [quantile(all, 0.5), Math.max(...all)].map(Math.round);
    console.log(`a ${kind} first try on ${all.length} puzzles: median ${median} ms, slowest ${most} ms`);
  }
});
