import type { OutgoingHttpHeaders } from "node:http";
import { expect, type Locator, type Page } from "@playwright/test";
import type { XY } from "../src/game/position.ts";
import { rowsOf, spotOf } from "./board.ts";
import { Host } from "./host.ts";
import { test as base } from "./playground.ts";

/** A host whose posts embed figures. */
export class Blog extends Host {
  readonly page: Page;
  readonly figures: Locator;
  /** Scrapline's folder, and the tag that includes its script. */
  readonly site: string;
  readonly script: string;

  constructor(page: Page, site: string) {
    super();
    this.page = page;
    this.figures = page.locator("scrapline-board");
    this.site = site;
    this.script = `<script type="module" src="${site}embed.js"></script>`;
  }

  /** Publishes a post, and opens it. */
  async post(html: string, headers: OutgoingHttpHeaders = {}): Promise<void> {
    await this.page.goto(this.publish(html, headers));
  }

  /** Opens a post with the script and one figure, and waits for that. */
  async figure(attributes: string, content = ""): Promise<Locator> {
    await this.post(`${this.script}<scrapline-board style="width:700px" ${attributes}>${content}</scrapline-board>`);
    await settled(this.figures);
    return this.figures;
  }

  /** One tile is a click. */
  async drag(figure: Locator, from: XY, ...through: XY[]): Promise<void> {
    await figure.scrollIntoViewIfNeeded();
    for (const [index, at] of [from, ...through].entries()) {
      const { x, y } = await spotOf(figure, at);
      await this.page.mouse.move(x, y);
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
    await settled(figure);
  }
}

export const settled = (figure: Locator): Promise<void> =>
  expect(figure.locator(".embed")).toHaveAttribute("data-status", "current");

/** The tiles on show, as board text with a slash between rows. */
export async function tilesOf(figure: Locator): Promise<string> {
  return rowsOf(await figure.evaluate((element: HTMLElementTagNameMap["scrapline-board"]) => element.write("board")));
}

export const test = base.extend<{ blog: Blog }>({
  blog: async ({ app, baseURL }, use) => {
    const blog = new Blog(app.page, `${baseURL}`);
    await blog.start();
    await use(blog);
    blog.stop();
  },
});
