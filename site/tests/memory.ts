import type { CDPSession, Page, Worker } from "@playwright/test";

/** Counts what is alive. The heap's size would also count the code that the browser is still optimising. */
export async function census(devtools: CDPSession) {
  // The browser holds removed nodes until it has painted without them.
  const painted = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))";
  // An SVG image is a page of its own, which goes only in the collection after the one that takes the image.
  for (let i = 0; i < 3; i++) {
    await devtools.send("Runtime.evaluate", { expression: painted, awaitPromise: true });
    await devtools.send("HeapProfiler.collectGarbage");
  }
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const root = (await devtools.send("Runtime.evaluate", { expression: "Object.prototype" })).result.objectId ?? "";
  const { objects } = await devtools.send("Runtime.queryObjects", { prototypeObjectId: root, objectGroup: "all" });
  await devtools.send("Runtime.releaseObjectGroup", { objectGroup: "all" });
  return { nodes, listeners: jsEventListeners, objects: Number(objects.description?.match(/\d+/)) };
}

/** Runs in a worker. Go hands every string to JavaScript as a view of its whole memory. */
function noteMemory(): void {
  const decode = TextDecoder.prototype.decode;
  TextDecoder.prototype.decode = function (this: TextDecoder, view: DataView) {
    Reflect.set(globalThis, "memoryMB", view.buffer.byteLength / 2 ** 20);
    return decode.call(this, view);
  };
}

/** Returns a function that gives the size of each worker's wasm memory, in MB. */
export function watchWorkers(page: Page): () => Promise<number[]> {
  // A worker may be ended before it hears.
  const watch = (worker: Worker) => worker.evaluate(noteMemory).catch(() => {});
  page.workers().forEach(watch);
  page.on("worker", watch);
  return () => Promise.all(page.workers().map((worker) => worker.evaluate<number>("globalThis.memoryMB ?? 0")));
}
