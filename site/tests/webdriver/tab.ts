import { writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { By, Origin, type WebDriver, type WebElement } from "selenium-webdriver";
import { unit } from "../../src/board/geometry.ts";
import type { XY } from "../../src/game/position.ts";
import type { Spot } from "../board.ts";
import { Host } from "../host.ts";
import { launchers } from "./launch.ts";

/** Runs in the page: the visible matches in the document and its figures, perhaps only those with some text. */
function find(selector: string, text: string | null): Element[] {
  const figures = [...document.querySelectorAll("scrapline-board")].flatMap(({ shadowRoot }) => shadowRoot ?? []);
  return [document, ...figures]
    .flatMap((root) => [...root.querySelectorAll(selector)])
    .filter((element) => element.getClientRects().length > 0)
    .filter((element) => text === null || (element.ariaLabel ?? element.textContent).trim() === text);
}

/** The page or frame that the browser has in hand, used as a person would. Whatever acts on an element waits for it. */
export class Tab {
  readonly driver: WebDriver;
  /** Scrapline's folder. */
  readonly site: string;

  constructor(driver: WebDriver, site: string) {
    this.driver = driver;
    this.site = site;
  }

  async open(address: string): Promise<void> {
    await this.driver.get(new URL(address, this.site).href);
  }

  /** Of each match, an attribute or else its text. */
  read(selector: string, attribute: string | null = null): Promise<string[]> {
    const value = "arguments[1] ? one.getAttribute(arguments[1]) : one.textContent";
    return this.driver.executeScript(
      `return (${find})(arguments[0], null).map((one) => ${value})`,
      selector,
      attribute,
    );
  }

  async element(selector: string, text: string | null = null): Promise<WebElement> {
    const first = () => this.driver.executeScript<WebElement>(`return (${find})(...arguments)[0]`, selector, text);
    await expect.poll(first, `${selector} ${text ?? ""}`).toBeTruthy();
    return first();
  }

  async settled(): Promise<void> {
    await this.element('.playground:not(:has(.notice.slow)) .viewport[aria-busy="false"], .embed[data-status=current]');
  }

  async press(name: string): Promise<void> {
    await (await this.element("button, a, label", name)).click();
  }

  /** Each collision point's mark, as "kind x,y". */
  async points(): Promise<string[]> {
    const [kinds = [], xs = [], ys = []] = await Promise.all(
      ["data-point", "data-x", "data-y"].map((name) => this.read("[data-point]", name)),
    );
    return kinds.map((kind, i) => `${kind} ${xs[i]},${ys[i]}`);
  }

  /** Drags the mouse between two places in the window. */
  async stroke(from: Spot, to: Spot): Promise<void> {
    const at = ({ x, y }: Spot) => ({ x: Math.round(x), y: Math.round(y), origin: Origin.VIEWPORT, duration: 0 });
    await this.driver.actions().move(at(from)).press().move(at(to)).release().perform();
  }

  async drag(from: XY, to: XY): Promise<void> {
    await this.settled();
    await this.stroke(await this.#spotOf(from), await this.#spotOf(to));
  }

  /** The centre of a probe's box is right under any transform, which not every browser's getScreenCTM is. */
  async #spotOf(at: XY): Promise<Spot> {
    const measure = (svg: SVGSVGElement, cx: number, cy: number) => {
      const probe = svg.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "circle"));
      for (const [name, value] of Object.entries({ cx, cy, r: 1 })) probe.setAttribute(name, String(value));
      const { x, y, width, height } = probe.getBoundingClientRect();
      probe.remove();
      return { x: x + width / 2, y: y + height / 2 };
    };
    return this.driver.executeScript(measure, await this.element(".board > svg"), ...at.map((i) => (i + 0.5) * unit));
  }

  async reload(): Promise<void> {
    await this.driver.navigate().refresh();
    await this.settled();
  }

  /** Leaves, and comes back to the site's root, which has only the browser's storage to go by. */
  async revisit(): Promise<void> {
    await this.open("about:blank");
    await this.open("./");
    await this.settled();
  }

  async expectPiece(at: XY): Promise<void> {
    await expect.poll(() => this.read("[data-piece]", "data-at")).toContain(at.join());
  }

  /** Opens a file from the disk in the playground. */
  async bring(path: string): Promise<void> {
    await this.press("Open");
    await this.press("File or text");
    await this.driver.findElement(By.css("dialog[open] input[type=file]")).sendKeys(path);
    await expect.poll(() => this.read("dialog[open]")).toEqual([]);
    await this.settled();
  }

  /** The file that a button saves. It is caught on its way out, as WebKit would ask where to put it. */
  async saved(button: string): Promise<Buffer> {
    await this.driver.executeScript(() => {
      const [files, createObjectURL] = [new Map<string, Blob>(), URL.createObjectURL];
      URL.createObjectURL = (file: Blob) => {
        const address = createObjectURL(file);
        files.set(address, file);
        return address;
      };
      const saved = new Promise((resolve) => {
        HTMLAnchorElement.prototype.click = function () {
          const reader = new FileReader();
          reader.onload = () => resolve(reader.result);
          reader.readAsDataURL(files.get(this.href) ?? new Blob());
        };
      });
      Object.assign(window, { saved });
    });
    await this.press(button);
    const dataAddress = await this.driver.executeScript<string>("return window.saved");
    return Buffer.from(dataAddress.slice(dataAddress.indexOf(",") + 1), "base64");
  }
}

/** A project is named for its browser. That starts once, so the tests share its storage, and each begins a new work. */
export const test = base.extend<{ tab: Tab; host: Host }, { driver: WebDriver }>({
  driver: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern
    async ({}, use, { project }) => {
      const { driver, stop } = await launchers[project.name as keyof typeof launchers]();
      await driver.manage().window().setRect({ width: 1280, height: 900 });
      await use(driver);
      await stop();
    },
    { scope: "worker" },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: as above
  async host({}, use) {
    const host = new Host();
    await host.start();
    await use(host);
    host.stop();
  },
  async tab({ driver, baseURL }, use, info) {
    await driver.get("about:blank");
    await use(new Tab(driver, `${baseURL}`));
    if (info.status !== info.expectedStatus || process.env.SHOTS) {
      const path = info.outputPath("end.png");
      await driver.switchTo().defaultContent();
      writeFileSync(path, await driver.takeScreenshot(), "base64");
      await info.attach("screenshot", { path });
    }
  },
});
