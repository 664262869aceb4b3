import { once } from "node:events";
import { createServer, type OutgoingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";

interface Served {
  body: string | Buffer;
  headers: OutgoingHttpHeaders;
}

/** Someone else's site, on another loopback origin. */
export class Host {
  readonly #files = new Map<string, Served>();
  readonly #server = createServer((request, response) => {
    const file = this.#files.get(decodeURIComponent(request.url ?? ""));
    response.writeHead(file ? 200 : 404, file?.headers).end(file?.body);
  });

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

  /** Returns the post's address. */
  publish(html: string, headers: OutgoingHttpHeaders = {}): string {
    const head = '<meta name="viewport" content="width=device-width"><title>A post</title>';
    const body = `<!doctype html><html lang="en"><head>${head}</head><body><main><h1>A post</h1>${html}</main>`;
    return this.upload(`/post${this.#files.size}`, body, "text/html; charset=utf-8", headers);
  }
}
