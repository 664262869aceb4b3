import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { carrier, unpack } from "./carried.ts";
import { type Core, coreOver } from "./core.ts";
import { downloadCore } from "./download.ts";
import { failingAs } from "./fault.ts";
import { Thread } from "./thread.ts";

export interface Engine extends Core {
  /** The share of the wasm that has arrived, or null when it is not being loaded. */
  readonly loading: ReadonlySignal<number | null>;
  /** Ends the worker. Requests that are still out reject with the code "stopped". */
  stop(): void;
}

// Every engine on a page runs the same module.
const arrived = signal(0);
let module: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const carried = carrier()?.textContent;
  const bytes = await failingAs("download", () =>
    carried ? unpack(carried) : downloadCore((share) => (arrived.value = share)),
  );
  // Compiling bytes, unlike compiling the response, works whatever MIME type the host gives.
  return failingAs("start", () => WebAssembly.compile(bytes));
}

function sharedModule(): Promise<WebAssembly.Module> {
  module ??= compile().catch((error: unknown) => {
    module = undefined;
    arrived.value = 0;
    throw error;
  });
  return module;
}

/** The core in a worker. It starts with the first request; after a failure, the next request starts it again. */
export function createEngine(): Engine {
  const fetching = signal(false);
  let thread: Thread | undefined;
  let starting: Promise<Thread> | undefined;

  async function start(): Promise<Thread> {
    thread = await Thread.start(await sharedModule());
    return thread;
  }

  function answer(request: string, payload: Uint8Array): Promise<string> {
    // Sent at once, not after an await, so that Go works while the page redraws.
    if (thread && !thread.dead) return thread.answer(request, payload);
    if (!starting) {
      fetching.value = arrived.peek() < 1;
      starting = start().finally(() => {
        starting = undefined;
        fetching.value = false;
      });
    }
    return starting.then((started) => started.answer(request, payload));
  }

  return {
    ...coreOver(answer),
    loading: computed(() => (fetching.value ? arrived.value : null)),
    stop() {
      thread?.stop();
      // A failure to start has been reported to those who asked.
      starting?.then(
        (started) => started.stop(),
        () => {},
      );
    },
  };
}
