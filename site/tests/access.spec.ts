import { expect } from "@playwright/test";
import { expectSound } from "./axe.ts";
import { phone, test, testdata } from "./playground.ts";

for (const [name, settings] of Object.entries({
  "a desktop": {},
  "a dark desktop": { colorScheme: "dark" },
  "a Japanese phone": { ...phone, locale: "ja-JP" },
} as const)) {
  test.describe(name, () => {
    test.use(settings);

    test("the page and its dialogs pass axe and fit the window", async ({ app, page }) => {
      await app.open();
      await app.page.locator('[data-option="robots"]').click();
      for (const fold of await page.locator("summary").all()) await fold.click();
      await expectSound(page);
      for (const dialog of [/^(Open|開く)$/, /New map|新しいマップ/, /Share|共有/]) {
        await app.press(dialog);
        await expect(page.getByRole("dialog").locator("button:disabled")).toHaveCount(0);
        await expectSound(page);
        await page.keyboard.press("Escape");
        await expect(page.getByRole("button", { name: dialog })).toBeFocused();
      }
    });

    test("a game with variations and the bot's turn passes axe and fits the window", async ({ app, page }) => {
      await app.open();
      await app.bring(testdata("stored/study-v1.json"));
      await page.getByRole("checkbox", { name: /The bot’s turn|ボットの手/ }).check();
      await page.locator(".playout select").last().selectOption({ index: 2 });
      await app.press(/Play it out|最後まで打たせる/);
      await expect(page.getByRole("table")).toBeVisible();
      await page.locator(".playout button.grow").click();
      await expectSound(page);
    });
  });
}

test("Japanese can be chosen, reaches the core's errors, and is remembered", async ({ app, page }) => {
  await app.open();
  await app.press("日本語");
  await app.hover([6, 5]);
  await expect(app.caption).toContainText("青は4ターン後に到着でき");
  await app.open("./?seed=x");
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await expect(page.getByRole("alert")).toContainText("「x」はシードではありません");
});
