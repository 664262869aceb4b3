import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { createMachine } from "../src/sandbox/machine.ts";
import type { Sandbox } from "../src/sandbox/messages.ts";

const wasmFile = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");

/** The sandbox in this process, for tests. By default it has time to spare, so that a busy machine fails none. */
export const loadSandbox = async (ms = 60_000): Promise<Sandbox> =>
  createMachine({ module: await WebAssembly.compile(await readFile(wasmFile)), ms, onBegin() {} });
