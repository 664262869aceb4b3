import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin, runnerImport } from "vite";
import { wasmFile } from "../build/node-core.ts";

const pathOf = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const read = (path: string) => readFile(pathOf(path), "utf8");

/** The files that are not compiled. */
function written(): Plugin {
  return {
    name: "written",
    applyToEnvironment: ({ name }) => name === "client",
    async generateBundle() {
      // It imports the layers, whose JSX a config file cannot have.
      const { module } = await runnerImport<typeof import("../src/embed/options.ts")>(
        pathOf("../src/embed/options.ts"),
      );
      const attributes = `type AttributeName = ${module.attributeNames.map((name) => `"${name}"`).join(" | ")};`;
      const files = {
        "wasm.js": `export default "${gzipSync(await readFile(wasmFile), { level: 9 }).toString("base64")}";\n`,
        "index.d.ts": (await read("api.d.ts"))
          .replace(/^import type { AttributeName }.*/m, attributes)
          .replace("../src/engine/bridge.ts", "./bridge.js"),
        "bridge.d.ts": (await read("../src/engine/bridge.ts")).replace(/^\/\*\*.*\nexport const .*\n/gm, ""),
        "embed.d.ts": await read("../src/embed/api.ts"),
        // Its links lead to the other pages of docs/, which do not go with it.
        "README.md": (await read("../../docs/package.md")).replace(/\[([^\]]+)\]\([^)]+\)/g, "$1"),
      };
      for (const [fileName, source] of Object.entries(files)) this.emitFile({ type: "asset", fileName, source });
    },
  };
}

const shared = {
  external: ["./wasm.js", "@resvg/resvg-wasm", "fontkitten", /^node:/],
  makeAbsoluteExternalsRelative: false,
};

// The npm package, with public/ beside it. `make dist` adds the licences and packs it.
export default defineConfig({
  plugins: [written()],
  resolve: {
    alias: [
      { find: /^.*\/download\.ts$/, replacement: pathOf("download.ts") },
      { find: /^.*\/address\/site\.ts$/, replacement: pathOf("site.ts") },
    ],
  },
  build: { outDir: "../../dist/package", reportCompressedSize: false },
  builder: {},
  environments: {
    client: {
      build: {
        emptyOutDir: true,
        minify: false,
        lib: { entry: ["index.ts", "render.ts", "post.ts"], formats: ["es"] },
        rolldownOptions: { ...shared, output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" } },
      },
    },
    // One file, as on the site, so that a saved HTML file can hold it.
    embed: {
      consumer: "client",
      build: {
        emptyOutDir: false,
        // As a library it has no helper for preloading, which webpack would warn of.
        lib: { entry: pathOf("../src/embed/element.tsx"), formats: ["es"] },
        rolldownOptions: { ...shared, output: { entryFileNames: "embed.js", minify: true } },
      },
    },
  },
});
