import { expect, type Page, test } from "@playwright/test";
import { quantile } from "./timing.ts";
import { Workshop } from "./workshop.ts";

const steps = ["Distances", "Grass", "Collision points", "Nearest robot", "Chains", "Spawns", "A whole turn"];

/** The milliseconds from the last event of a type that `act` causes, to the paint after something becomes true. */
async function timed(page: Page, type: string, condition: string, act: () => Promise<unknown>): Promise<number> {
  const timer = await page.evaluateHandle(`[new Promise((resolve) => {
    let began;
    addEventListener("${type}", ({ timeStamp }) => { began = timeStamp }, { capture: true });
    const observer = new MutationObserver(() => {
      if (began === undefined || !(${condition})) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  })]`);
  await act();
  return timer.evaluate((pending) => (pending as Promise<number>[])[0] ?? NaN);
}

const summary = (times: number[]) => `${quantile(times, 0.5).toFixed(0)} / ${Math.max(...times).toFixed(0)}`;
const textOf = (selector: string) => `document.querySelector("${selector}").textContent`;

test("a key to its drawing on seed 25, and Check, with each model answer", async ({ page }) => {
  test.setTimeout(600_000);
  const shop = new Workshop(page);
  await shop.open();
  for (const step of steps) {
    await shop.press(step);
    await shop.useModel();
    await shop.editor.press("ControlOrMeta+End");
    // The log comes with the drawing, and tells one run from another.
    await page.keyboard.insertText('console.log("")');
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowLeft");
    await shop.settled();
    const [keys, checks]: [number[], number[]] = [[], []];
    for (let typed = "abc"; keys.length < 8; typed += "abc") {
      const drawn = `${textOf(".console")}.endsWith("${typed}")`;
      keys.push(await timed(page, "keydown", drawn, () => page.keyboard.type("abc", { delay: 60 })));
      if (keys.length % 4 > 0) continue;
      const passed = `${textOf(".check-bar")}.includes("Passed")`;
      checks.push(await timed(page, "click", passed, () => shop.press("Check")));
      await shop.editor.focus();
    }
    await shop.useModel();
    console.log(`${step}, ms (median / slowest): last key to drawing ${summary(keys)}, Check ${summary(checks)}`);
  }
});

test("runaway code, from its last key to the message", async ({ page }) => {
  const shop = new Workshop(page);
  await shop.open();
  for (const [name, code] of Object.entries({
    "an endless loop": "while (true) {}",
    "an endless loop of built-ins": "while (true) new Array(2e6).fill(0).indexOf(1)",
    "large allocations": "const all = []; while (true) all.push(new Array(1e5).fill(0))",
    "small allocations": "const all = []; while (true) all.push({ a: [all.length] })",
    "a flood": "while (true) console.log(1)",
  })) {
    await shop.write("null.x");
    await expect(shop.trouble).toContainText("TypeError");
    const ms = await timed(page, "keydown", `${textOf(".trouble")}.includes("Stopped")`, () => shop.write(code));
    console.log(`${name}: ${ms.toFixed(0)} ms, "${await shop.trouble.locator("p").textContent()}"`);
  }
});

test("a 20-game match of the model answers against level 1", async ({ page }) => {
  test.setTimeout(1_200_000);
  const shop = new Workshop(page);
  await shop.open("workshop.html#step=bot");
  const over = `document.querySelectorAll(".games li").length === 20`;
  const ms = await timed(page, "click", over, () => shop.press("Run a 20-game match"));
  console.log(`${(ms / 1000).toFixed(0)} s. ${await page.locator(".match [role=status]").textContent()}`);
});
