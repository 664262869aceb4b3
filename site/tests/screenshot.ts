import { expect } from "@playwright/test";
import { test } from "./playground.ts";

test.use({ deviceScaleFactor: 1.5, viewport: { width: 1280, height: 800 } });

const saved = (name: string) => ({ path: `../docs/${name}.png`, animations: "disabled" }) as const;

test("the pictures of the README and the docs", async ({ app, page }) => {
  await app.open();
  await expect(page.locator("[data-bar]")).not.toHaveAttribute("data-play-outs", "0");
  await page.screenshot(saved("playground"));

  await app.press("Watch a game");
  await page.locator(".marked button").first().click();
  await expect(page.locator('.this-turn[aria-busy="false"]')).toBeVisible();
  await page.mouse.move(0, 0);
  await page.screenshot(saved("review"));
});
