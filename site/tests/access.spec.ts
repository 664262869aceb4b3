import { expect, type Page } from "@playwright/test";
import { expectAccessible, expectSound } from "./axe.ts";
import { phone, test, testdata } from "./playground.ts";

/** The whole page is checked once, and then each panel alone, which is far quicker. */
async function expectPanelsSound(page: Page, holder: string, names: readonly string[]): Promise<void> {
  await expectSound(page);
  for (const name of names) {
    await page.locator(`${holder} [data-tab="${name}"]`).click();
    for (const fold of await page.locator(`${holder} details:not([open]) summary`).elementHandles())
      await fold.dispatchEvent("click");
    await expectAccessible(page, holder);
    expect(
      await page.locator(`${holder} .panel`).evaluate((panel) => panel.scrollWidth - panel.clientWidth),
      name,
    ).toBe(0);
  }
}

for (const [name, settings] of Object.entries({
  "a desktop": {},
  "a dark Japanese phone": { ...phone, viewport: { width: 320, height: 640 }, locale: "ja-JP", colorScheme: "dark" },
} as const)) {
  test.describe(name, () => {
    test.use(settings);

    test("the page and its dialogs pass axe and fit the window", async ({ app, page }) => {
      await app.open();
      await page.locator('[data-option="robots"]').click();
      await expectPanelsSound(page, ".panels", ["review", "layers", "score", "setup"]);
      await app.drag([6, 3]);
      await page.locator('[data-tab="start"]').click();
      for (const opener of [/^(Open|開く)$/, /Share|共有/, /Play the bot|対戦する/]) {
        await app.press(opener);
        await expect(page.getByRole("dialog").locator("button").first()).toBeVisible();
        await expect(page.getByRole("dialog").locator("button:disabled")).toHaveCount(0);
        const shelves = await page.locator("dialog [data-tab]").count();
        await expectPanelsSound(page, "dialog", shelves ? ["fresh", "text", "contest"] : []);
        await page.keyboard.press("Escape");
        await expect(page.getByRole("button", { name: opener })).toBeFocused();
      }
    });

    test("a game with variations and the bot's turn passes axe and fits the window", async ({ app, page }) => {
      await app.open();
      await app.bring(testdata("stored/study-v1.json"));
      await page.locator('[data-tab="layers"]').click();
      await page.locator('[data-layer-box="bot"] input').check();
      await page.locator('[data-tab="lines"]').click();
      await page.locator(".playout select").last().selectOption({ index: 2 });
      await app.press(/Play it out|最後まで打たせる/);
      await expect(page.getByRole("table")).toBeVisible();
      await page.locator(".playout button.grow").click();
      await expectPanelsSound(page, ".panels", ["review", "orders", "bot", "layers", "score"]);
      await page.emulateMedia({ colorScheme: "colorScheme" in settings ? "light" : "dark" });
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
