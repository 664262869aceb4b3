import { expect, type Page } from "@playwright/test";
import { expectSound } from "./axe.ts";
import { phone, test, testdata } from "./playground.ts";

async function expectEveryPanelSound(page: Page): Promise<void> {
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    for (const fold of await page.locator("details:not([open]) summary").elementHandles())
      await fold.dispatchEvent("click");
    await expectSound(page);
  }
}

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
      await expectEveryPanelSound(page);
      await app.drag([6, 3]);
      for (const dialog of [/My work|作業一覧/, /^(Open|開く)$/, /New map|新しいマップ/, /Share|共有/]) {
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
      await page.locator('[data-option="bot"]').click();
      await page.locator('[data-tab="lines"]').click();
      await page.locator(".playout select").last().selectOption({ index: 2 });
      await app.press(/Play it out|最後まで打たせる/);
      await expect(page.getByRole("table")).toBeVisible();
      await page.locator(".playout button.grow").click();
      await expectEveryPanelSound(page);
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
