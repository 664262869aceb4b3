import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { headersFor } from "../build/header-rules.ts";
import { netlify } from "../build/netlify.ts";
import { inRepository } from "./files.ts";
import type { Host } from "./host.ts";

const types: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

/** Hosts compress as they serve, at about this level. The highest, 11, is too slow for that. */
const params = { [constants.BROTLI_PARAM_QUALITY]: 5 };

/** Serves a built playground with Brotli and its headers, as a host would. Returns its address. */
export function publishSite(host: Host, folder = inRepository("site/dist")): string {
  const upload = (path: string) =>
    host.upload(path, brotliCompressSync(readFileSync(join(folder, path)), { params }), types[extname(path)] ?? "", {
      ...Object.fromEntries(headersFor(netlify.headers, path)),
      "Content-Encoding": "br",
    });
  for (const name of readdirSync(join(folder, "assets"))) upload(`/assets/${name}`);
  return upload("/index.html");
}
