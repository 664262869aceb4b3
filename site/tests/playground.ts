import { readFileSync } from "node:fs";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { loadCore } from "../build/node-core.ts";
import type { XY } from "../src/game/position.ts";
import type { Shelf } from "../src/playground/open/LibraryDialog.tsx";
import { pointsOf, rowsOf, type Spot, spotOf } from "./board.ts";
import { inRepository } from "./files.ts";
import { judgeHastily } from "./haste.ts";
import { installLag } from "./lag.ts";

export const core = await loadCore();

/** The address, relative to the site, of anything that the core reads. */
export async function linkTo(text: string, keys = ""): Promise<string> {
  return (await core.write((await core.read(text)).position, "link", "./")) + keys;
}

/** A file of the project's testdata/. */
export const testdata = (path: string): Buffer => readFileSync(inRepository(`testdata/${path}`));

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** The playground, used as a person would. */
export class Playground {
  readonly page: Page;
  readonly caption: Locator;
  /** The name of the turn on show. */
  readonly turn: Locator;

  constructor(page: Page) {
    this.page = page;
    this.caption = page.locator(".caption");
    this.turn = page.locator(".scoreboard .turn, .timeline .turn");
  }

  async open(address = "./"): Promise<void> {
    await this.page.goto(address);
    await this.settled();
  }

  async openBoard(text: string, keys = ""): Promise<void> {
    await this.open(await linkTo(text, keys));
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.settled();
  }

  /** Waits for the results that are being stored: a read queues behind them. */
  resultsKept(): Promise<unknown> {
    return this.page.evaluate(
      () =>
        new Promise((resolve) => {
          const opening = indexedDB.open("scrapline-results");
          opening.onsuccess = () => {
            opening.result.transaction("results").objectStore("results").count().onsuccess = () =>
              resolve(opening.result.close());
          };
        }),
    );
  }

  async settled(): Promise<void> {
    await this.page.locator('.playground:not(:has(.notice.slow)) .viewport[aria-busy="false"]').waitFor();
  }

  spot(at: XY): Promise<Spot> {
    return spotOf(this.page, at);
  }

  async hover(at: XY): Promise<void> {
    const { x, y } = await this.spot(at);
    await this.page.mouse.move(x, y);
  }

  /** One tile is a click. */
  async drag(from: XY, ...through: XY[]): Promise<void> {
    await this.hover(from);
    await this.page.mouse.down();
    for (const at of through) await this.hover(at);
    await this.page.mouse.up();
    await this.settled();
  }

  async choose(name: string, group = "Tools"): Promise<void> {
    await this.page.getByRole("radiogroup", { name: group }).getByRole("radio", { name }).check();
    await this.settled();
  }

  async tick(name: string, on = true): Promise<void> {
    await this.panel("Layers");
    await this.page.getByRole("checkbox", { name, exact: true }).setChecked(on);
    await this.settled();
  }

  async viewFrom(side: "Blue" | "Red"): Promise<void> {
    await this.panel("Layers");
    await this.choose(side, "View from");
  }

  async enter(label: string, value: number): Promise<void> {
    const box = this.page.getByRole("spinbutton", { name: label });
    await box.fill(String(value));
    await box.press("Tab");
  }

  press(name: string | RegExp): Promise<void> {
    return this.page.getByRole("button", { name }).click();
  }

  panel(name: string): Promise<void> {
    return this.page.getByRole("tab", { name }).click();
  }

  async judge(on: boolean): Promise<void> {
    await this.panel("Layers");
    await this.page.getByRole("checkbox", { name: "Judge positions and turns" }).setChecked(on);
  }

  /** Every entry of the legend, unfolded. */
  async legend(): Promise<Locator> {
    if (!(await this.page.locator(".words details[open]").count())) await this.page.locator(".words summary").click();
    // A fold draws its contents a moment after it opens.
    const legend = this.page.locator(".words details .legend");
    await legend.waitFor();
    return legend;
  }

  /** Opens the library on a shelf. */
  async library(shelf: Shelf): Promise<void> {
    await this.press(/^(Open|開く)$/);
    await this.page.locator(`dialog [data-tab="${shelf}"]`).click();
  }

  /** Opens My work, and gives its entries. */
  async works(): Promise<Locator> {
    await this.library("works");
    await this.page.locator('.works[aria-busy="false"]').waitFor({ state: "attached" });
    return this.page.locator("[data-work]");
  }

  async newMap(seed: string): Promise<void> {
    await this.library("fresh");
    await this.page.getByRole("textbox", { name: "Seed" }).fill(seed);
    await this.page.keyboard.press("Enter");
    await expect(this.page.getByRole("dialog")).toHaveCount(0);
    await this.settled();
  }

  async goToTurn(turn: number): Promise<void> {
    await this.page.getByRole("slider", { name: "Turn" }).fill(String(turn - 1));
    await this.settled();
  }

  /** Another tab of the same browser. */
  async newTab(address = "./"): Promise<Playground> {
    const tab = new Playground(await this.page.context().newPage());
    await tab.open(address);
    return tab;
  }

  /** Drops files on the page, or pastes a text into it. */
  async bring(...contents: readonly (Buffer | string)[]): Promise<void> {
    const [texts, isFile] = [contents.map((content) => content.toString("latin1")), typeof contents[0] !== "string"];
    await this.page.locator("body").evaluate(
      (body, { texts, isFile }) => {
        const data = new DataTransfer();
        const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
        for (const [i, text] of texts.entries()) {
          const name = texts.length > 1 ? `brought ${i + 1}` : "brought";
          if (isFile) data.items.add(new File([Uint8Array.from(text, (char) => char.charCodeAt(0))], name));
          else data.setData("text/plain", text);
        }
        body.dispatchEvent(isFile ? new DragEvent("drop", init) : new ClipboardEvent("paste", init));
      },
      { texts, isFile },
    );
    await expect(this.page.getByText("Reading…")).toHaveCount(0);
    await this.settled();
  }

  /** Brings a recorded game, and goes from its review to its orders. */
  async bringOrders(game: Buffer | string): Promise<void> {
    await this.bring(game);
    await this.panel("Orders");
  }

  commands(side: "Blue" | "Red"): Locator {
    return this.page.getByRole("textbox", { name: `${side}’s commands` });
  }

  async seat(side: "Blue" | "Red", player: string): Promise<void> {
    await this.panel("Orders");
    await this.page.getByRole("combobox", { name: `${side}’s player` }).selectOption(player);
  }

  unfoldTexts(): Promise<void> {
    return this.page.getByText("The position as text").click();
  }

  /** One of the Share dialog's texts. */
  async shared(form: string): Promise<string> {
    await this.press("Share");
    if (form !== "Link") await this.unfoldTexts();
    const box = this.page.getByRole("textbox", { name: form });
    await expect(box).not.toHaveValue("");
    const text = await box.inputValue();
    await this.page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
    return text;
  }

  /** Checks the tiles, as board text with a slash between rows. */
  async expectTiles(rows: string): Promise<void> {
    expect(rowsOf(await this.shared("Board text"))).toBe(rows);
  }

  points(): Promise<string[]> {
    return pointsOf(this.page);
  }

  piece(at: XY): Locator {
    return this.page.locator(`[data-piece][data-at="${at.join()}"]`);
  }
}

/** Every test also fails if its page throws. One that is about the judgement, or times the page, sets `fullEffort`. */
export const test = base.extend<{ app: Playground; fullEffort: boolean }>({
  fullEffort: [false, { option: true }],
  app: async ({ page, fullEffort }, use) => {
    if (!fullEffort) await page.context().addInitScript(judgeHastily);
    if (process.env.TEST_LAG) await page.context().addInitScript(installLag, Number(process.env.TEST_LAG));
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(new Playground(page));
    expect(errors).toEqual([]);
  },
});
