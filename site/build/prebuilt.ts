import { stat } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { type Plugin, runnerImport } from "vite";
import { loadCore, wasmFile } from "./node-core.ts";

/** It imports the layers, whose JSX a config file cannot have. */
const openingSource = fileURLToPath(new URL("opening.ts", import.meta.url));

/** Runs the core at build time, so that the page can draw before its wasm arrives. See src/prebuilt.d.ts. */
export function prebuilt(): Plugin {
  const modules: Record<string, () => Promise<unknown>> = {
    "virtual:wasm-size": async () => (await stat(wasmFile)).size,
    "virtual:opening": async () => {
      const { module } = await runnerImport<typeof import("./opening.ts")>(openingSource);
      return module.analyzeOpening(await loadCore());
    },
  };
  return {
    name: "prebuilt",
    resolveId: (id) => (Object.hasOwn(modules, id) ? `\0${id}` : null),
    async load(id) {
      const make = id.startsWith("\0virtual:") && modules[id.slice(1)];
      return make ? `export default ${JSON.stringify(await make())}` : null;
    },
  };
}
