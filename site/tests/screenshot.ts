import { expect } from "@playwright/test";
import { test, testdata } from "./playground.ts";

test.use({ deviceScaleFactor: 1.5, viewport: { width: 1360, height: 828 } });

test("the README's picture", async ({ app, page }) => {
  await app.open();
  await app.bring(testdata("replays/site-shape.json"));
  await expect(page.locator(".costliest button")).toHaveCount(6);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await page.locator(".costliest button").first().click();
  await expect(page.locator(".reasons li").first()).toBeVisible();
  await expect(page.locator('.candidates[aria-busy="false"]')).toBeVisible();
  await expect(page.locator("[data-given]")).not.toHaveCount(0);
  await page.mouse.move(0, 0);
  await page.screenshot({ path: "../docs/playground.png", animations: "disabled" });
});
