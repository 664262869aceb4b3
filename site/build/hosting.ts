import { readFile } from "node:fs/promises";
import type { Plugin } from "vite";
import { headersFor } from "./header-rules.ts";
import { netlify } from "./netlify.ts";

/** Serves the built site with its real headers, and adds the files that are not compiled. */
export function hosting(): Plugin {
  return {
    name: "hosting",
    configurePreviewServer({ middlewares, config }) {
      const folder = config.base.startsWith("/") ? config.base : "/";
      middlewares.use((request, response, next) => {
        const path = (request.url ?? "/").replace(/\?.*/, "").replace(folder, "/");
        for (const [name, value] of headersFor(netlify.headers, path)) response.setHeader(name, value);
        // Vite would gzip the wasm for every request, which takes longer than sending it whole to this machine.
        delete request.headers["accept-encoding"];
        next();
      });
    },
    async generateBundle() {
      const source = await readFile(new URL("../src/embed/api.ts", import.meta.url), "utf8");
      this.emitFile({ type: "asset", fileName: "embed.d.ts", source });
    },
  };
}
