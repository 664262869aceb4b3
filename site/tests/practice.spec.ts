import { expect, test } from "@playwright/test";
import { expectSound } from "./axe.ts";
import { Playground, phone } from "./playground.ts";
import { Practice, puzzles } from "./practice.ts";

test.use(phone);

test("a puzzle is failed, hinted at, shown, solved, remembered and passed on", async ({ page, context }) => {
  const puzzle = puzzles.find(({ theme }) => theme === "block");
  if (!puzzle) throw new Error("no puzzle is a block");
  const practice = new Practice(page);
  const [turn, firstTurn] = [page.locator(".embed .turn"), `Turn ${puzzle.board.match(/turn (\d+)/)?.[1]}`];
  const solved = page.getByText(new RegExp(`^\\d+ of ${puzzles.length} solved`));
  await practice.open(puzzle);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Block");
  await expect(turn).toHaveText(firstTurn);
  await expectSound(page);

  // Waiting is a wrong try, and Red's reply is played.
  await practice.press("Check");
  await expect(practice.result).toHaveText(/^Blue’s chance is then \d+%\. The best turn gives/);
  await expect(turn).not.toHaveText(firstTurn);

  await practice.press("Hint");
  await expect(page.locator(".goal")).toContainText(new RegExp(puzzle.tile.join(",\\s")));
  await practice.press("Show the answer");
  await expect(practice.result).toHaveText(/^The answer: build .*\. Blue’s chance is then (9\d|100)%/i);
  await expect(turn).not.toHaveText(firstTurn);
  await expect(solved).toHaveText(/^0 of/);

  await practice.press("Try again");
  await expect(turn).toHaveText(firstTurn);
  await practice.give(puzzle.answer);
  await practice.press("Check");
  await expect(practice.result).toContainText("Solved.");
  await page.reload();
  await expect(solved).toHaveText(/^1 of/);

  await page.locator("summary", { hasText: "Put it in a post" }).click();
  await expect(page.getByRole("textbox")).toHaveValue(/^```scrapline\n[\s\S]*goal: win\n[\s\S]*answer: /);
  await expect(page.getByRole("textbox")).toHaveValue(new RegExp(`${puzzle.answer}\nmatter `));
  await expectSound(page);

  const [opened] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("link", { name: "Open in the playground" }).click(),
  ]);
  await expect(new Playground(opened).turn).toContainText(firstTurn);

  await page.getByRole("link", { name: "Next puzzle" }).click();
  await expect(page.getByRole("heading", { level: 1 })).not.toHaveText("Block");
});
