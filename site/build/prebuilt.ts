import { stat } from "node:fs/promises";
import type { Plugin } from "vite";
import { defaultView, settingsFor } from "../src/board/view.ts";
import { loadCore, wasmFile } from "./node-core.ts";

/** Its nearest robots secure 3 defence points, and its chains all 8. */
const openingSeed = "25";

/** Runs the core at build time, so that the page can draw before its wasm arrives. See src/prebuilt.d.ts. */
export function prebuilt(): Plugin {
  const modules: Record<string, () => Promise<unknown>> = {
    "virtual:wasm-size": async () => (await stat(wasmFile)).size,
    "virtual:opening": async () => {
      const core = await loadCore();
      const { position } = await core.read(openingSeed);
      const settings = { ...settingsFor(defaultView), withNearest: true };
      return { seed: openingSeed, position, settings, analysis: await core.analyze(position, settings) };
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
