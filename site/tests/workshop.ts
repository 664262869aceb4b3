import { expect, type Locator, type Page } from "@playwright/test";

/** The workshop, used as a person would. */
export class Workshop {
  readonly page: Page;
  readonly editor: Locator;
  readonly verdict: Locator;
  readonly trouble: Locator;
  readonly console: Locator;

  constructor(page: Page) {
    this.page = page;
    this.editor = page.locator(".code-pane").getByRole("textbox");
    this.verdict = page.locator(".verdict");
    this.trouble = page.locator(".trouble");
    this.console = page.locator(".console");
  }

  async open(address = "workshop.html"): Promise<void> {
    await this.page.goto(address);
    await this.settled();
  }

  settled(): Promise<void> {
    return this.page.locator('.board-pane[aria-busy="false"]').waitFor();
  }

  press(name: string | RegExp): Promise<void> {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** Replaces all the text, as a paste would. */
  async write(text: string): Promise<void> {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  async useModel(): Promise<void> {
    const fold = this.page.getByText("Model answer", { exact: true });
    await fold.click();
    await this.press("Use this answer");
    await fold.click();
  }

  async pass(): Promise<void> {
    await this.press("Check");
    await expect(this.page.getByText(/^Passed on all/)).toBeVisible({ timeout: 30_000 });
  }
}
