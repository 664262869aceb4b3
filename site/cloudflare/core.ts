import { coreOver } from "../src/engine/core.ts";
import { type Answerer, startGo } from "../src/engine/runtime.ts";
import module from "./core.wasm";

let running: Answerer | undefined;

/** Go starts within a request, as it needs a clock and random numbers. After a crash the next request starts it again. */
export const workerCore = coreOver(async (request, payload) => {
  running ??= await startGo(module, { GOMEMLIMIT: "48MiB" });
  try {
    return running(request, payload);
  } catch (error) {
    running = undefined;
    throw error;
  }
});
