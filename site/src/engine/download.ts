import wasmSize from "virtual:wasm-size";
import { Fault, failingAs } from "./fault.ts";
import wasmUrl from "./generated/core.wasm?url";

/** A download that brings nothing for this long has hung. */
const patienceMs = 15_000;

const serverFault = (message: string) => new Fault({ code: "download", message, args: { reached: "yes" } });

async function fetchBytes(onProgress: (share: number) => void): Promise<ArrayBuffer> {
  const stopper = new AbortController();
  const giveUp = () => stopper.abort(serverFault("the server stopped sending"));
  let watchdog = setTimeout(giveUp, patienceMs);
  let arrived = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      clearTimeout(watchdog);
      watchdog = setTimeout(giveUp, patienceMs);
      arrived += chunk.length;
      onProgress(Math.min(arrived / wasmSize, 1));
      controller.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(wasmUrl, { signal: stopper.signal });
    if (!response.ok || !response.body) throw serverFault(`HTTP ${response.status}`);
    return await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  } catch (error) {
    throw stopper.signal.reason ?? error;
  } finally {
    clearTimeout(watchdog);
  }
}

/** Fetches and compiles the core, reporting the share that has arrived. One module serves any number of workers. */
export async function downloadCore(onProgress: (share: number) => void): Promise<WebAssembly.Module> {
  const bytes = await failingAs("download", () => fetchBytes(onProgress));
  // Compiling bytes, unlike compiling the response, works whatever MIME type the host gives.
  return failingAs("start", () => WebAssembly.compile(bytes));
}
