import { once } from "node:events";
import { createServer, type OutgoingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, type Locator, type Page } from "@playwright/test";
import type { XY } from "../src/game/position.ts";
import { rowsOf, spotOf } from "./board.ts";
import { test as base } from "./playground.ts";

interface Served {
  body: string | Buffer;
  headers: OutgoingHttpHeaders;
}

/** Someone else's site, on another loopback origin, whose posts embed figures. */
export class Blog {
  readonly page: Page;
  readonly figures: Locator;
  /** Scrapline's folder, and the tag that includes its script. */
  readonly site: string;
  readonly script: string;
  readonly #files = new Map<string, Served>();
  readonly #server = createServer((request, response) => {
    const file = this.#files.get(decodeURIComponent(request.url ?? ""));
    response.writeHead(file ? 200 : 404, file?.headers).end(file?.body);
  });

  constructor(page: Page, site: string) {
    this.page = page;
    this.figures = page.locator("scrapline-board");
    this.site = site;
    this.script = `<script type="module" src="${site}embed.js"></script>`;
  }

  async start(): Promise<void> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** Returns the file's address. */
  upload(path: string, body: string | Buffer, type: string, headers: OutgoingHttpHeaders = {}): string {
    this.#files.set(path, { body, headers: { "Content-Type": type, ...headers } });
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${path}`;
  }

  /** Publishes a post, and opens it. */
  async post(html: string, headers: OutgoingHttpHeaders = {}): Promise<void> {
    const head = '<meta name="viewport" content="width=device-width"><title>A post</title>';
    const body = `<!doctype html><html lang="en"><head>${head}</head><body><main><h1>A post</h1>${html}</main>`;
    await this.page.goto(this.upload(`/post${this.#files.size}`, body, "text/html; charset=utf-8", headers));
  }

  /** Opens a post with the script and one figure, and waits for that. */
  async figure(attributes: string, content = ""): Promise<Locator> {
    await this.post(`${this.script}<scrapline-board style="width:700px" ${attributes}>${content}</scrapline-board>`);
    await settled(this.figures);
    return this.figures;
  }

  /** One tile is a click. */
  async drag(figure: Locator, from: XY, to = from): Promise<void> {
    await figure.scrollIntoViewIfNeeded();
    const [start, end] = [await spotOf(figure, from), await spotOf(figure, to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y);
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
