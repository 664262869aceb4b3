import { expect } from "@playwright/test";
import { test } from "./playground.ts";
import { linkWithGame } from "./workerd.ts";

const heavy: Record<string, (share: number) => string> = {
  "seedseed…, 200 kB": (share) => "seed".repeat(50_000 * share),
  "bare numbers, 30 MB": (share) => "12 345 6 78 9 10 11 12\n".repeat(1_300_000 * share),
  "340,000 escaped lines": (share) => "1 2\\n".repeat(340_000 * share),
  "a game link that unpacks to 500 MB": (share) => linkWithGame(" ".repeat(500_000_000 * share)),
  "a game link of nested JSON": (share) => linkWithGame("[".repeat(30_000_000 * share)),
};

for (const [name, make] of Object.entries(heavy)) {
  test(`the page refuses ${name}`, async ({ app, page }) => {
    await app.open();
    for (const share of [0.1, 1]) {
      await app.library("text");
      await page
        .locator("[type=file]")
        .evaluate((input) => input.addEventListener("change", () => performance.mark("chosen")));
      await page
        .locator("[type=file]")
        .setInputFiles({ name: "heavy", mimeType: "", buffer: Buffer.from(make(share)) });
      const alert = page.getByRole("dialog").getByRole("alert");
      await page.waitForFunction(() => document.querySelector("dialog [role=alert]"));
      const ms = await page.evaluate(() => performance.measure("refusal", "chosen").duration);
      await expect(alert).not.toContainText("engine");
      console.log(`${name}, at ${share} of its size: ${ms.toFixed(0)} ms: ${(await alert.innerText()).slice(0, 70)}`);
      await page.keyboard.press("Escape");
    }
  });
}
