import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { hosting } from "./build/hosting.ts";
import { lessons } from "./build/lessons.ts";
import { prebuilt } from "./build/prebuilt.ts";

/** The site's pages. Each is built to the same path under dist/. */
const pages = ["index.html", "embed.html", "lab.html", "lessons/index.html"];

export default defineConfig({
  // Relative addresses let the site work from any folder.
  base: "./",
  plugins: [prebuilt(), lessons(), hosting()],
  // The sandbox needs this package as text, and its `exports` name no such file.
  resolve: { alias: { "node-inspect-extracted": join(import.meta.dirname, "node_modules/node-inspect-extracted") } },
  // As on a static host, a missing file is a 404, and the headers are those of netlify.toml alone.
  appType: "mpa",
  preview: { cors: false },
  build: { modulePreload: { polyfill: false } },
  builder: {},
  environments: {
    client: { build: { rolldownOptions: { input: pages } } },
    // Built apart, or the modules that they share with the playground would be cut into more files for every visitor.
    workshop: { consumer: "client", build: { emptyOutDir: false, rolldownOptions: { input: "workshop.html" } } },
    practice: { consumer: "client", build: { emptyOutDir: false, rolldownOptions: { input: "practice.html" } } },
    // Posts name embed.js, so it has no hash. It is one file, which a release replaces whole, and names its own wasm.
    embed: {
      consumer: "client",
      build: {
        emptyOutDir: false,
        rolldownOptions: { input: "src/embed/element.tsx", output: { entryFileNames: "embed.js" } },
      },
    },
  },
  // The timeout only catches a hang: speed is for the benchmarks.
  test: { include: ["src/**/*.test.{ts,tsx}"], maxWorkers: "100%", testTimeout: 60_000 },
});
