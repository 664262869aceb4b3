import { test } from "./playground.ts";

test.use({ deviceScaleFactor: 1.5, viewport: { width: 1360, height: 828 } });

test("the README's picture", async ({ app, page }) => {
  await app.open();
  await app.drag([6, 5]);
  await page.mouse.move(0, 0);
  await page.screenshot({ path: "../docs/playground.png" });
});
