import { Refusal } from "./refusal.ts";

/** The site's folder: Cloudflare's static assets, or a folder on disk under workerd. */
export interface Assets {
  fetch(url: URL, init: RequestInit): Promise<Response>;
}

/** A folder on disk gives no types. */
const types = new Map([
  ["html", "text/html; charset=utf-8"],
  ["js", "text/javascript; charset=utf-8"],
  ["css", "text/css; charset=utf-8"],
  ["json", "application/json"],
  ["svg", "image/svg+xml"],
  ["png", "image/png"],
  ["wasm", "application/wasm"],
]);

/** A file of the site. On Cloudflare, a request for one, or for a folder's page, is answered before the Worker runs. */
export async function siteFile({ url, method, headers }: Request, assets: Assets): Promise<Response> {
  const asked = new URL(url);
  const [, name = "", ending] = asked.pathname.match(/([^/]*?)(?:\.(\w+))?$/) ?? [];
  const file = new URL(asked);
  if (!ending) file.pathname += name ? "/index.html" : "index.html";
  const found = await assets.fetch(file, { method, headers });
  if (found.status >= 400) throw new Refusal(404, "notFound", `there is nothing at ${asked.pathname}`);
  // A page's relative addresses need the slash after its folder.
  if (name && !ending) return new Response(null, { status: 301, headers: { Location: `./${name}/${asked.search}` } });
  const response = new Response(found.body, found);
  response.headers.set("Content-Type", types.get(ending ?? "html") ?? "text/plain; charset=utf-8");
  return response;
}
