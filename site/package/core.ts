import { coreOver } from "../src/engine/core.ts";
import { type Answerer, startGo } from "../src/engine/runtime.ts";
import { downloadCore } from "./download.ts";

let running: Promise<Answerer> | undefined;

async function start(): Promise<Answerer> {
  return startGo(await WebAssembly.compile(await downloadCore()));
}

/** The core in the caller's thread. It starts with the first request, and again after a crash. */
export const packageCore = coreOver(async (request, payload) => {
  try {
    running ??= start();
    return (await running)(request, payload);
  } catch (error) {
    running = undefined;
    throw error;
  }
});
