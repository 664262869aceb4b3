import wasmUrl from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import { Fault, failingAs } from "../engine/fault.ts";
import type { Request, Sandbox, SandboxReply } from "./messages.ts";
import type { Word } from "./worker.ts";
import InlineWorker from "./worker.ts?worker&inline";

/** QuickJS cannot be interrupted inside a built-in, such as a long sort, so this long after its time its worker is ended. */
const patienceMs = 300;

/** A new worker costs more than an ordinary run, so a run that is no longer wanted has this long to end by itself. */
const graceMs = 200;

let module: Promise<WebAssembly.Module> | undefined;

function sharedModule(): Promise<WebAssembly.Module> {
  module ??= failingAs("download", async () => {
    const response = await fetch(wasmUrl);
    if (!response.ok) throw new Fault({ code: "download", message: `HTTP ${response.status}` });
    return WebAssembly.compile(await response.arrayBuffer());
  });
  module.catch(() => {
    module = undefined;
  });
  return module;
}

/** Users' code, in a worker that starts with the first request. It takes one request at a time. */
export function createSandbox(): Sandbox & { stop(): void } {
  let worker: Worker | undefined;
  let abandon: (() => void) | undefined;

  function end(): void {
    worker?.terminate();
    worker = undefined;
  }

  async function ask(request: Request): Promise<SandboxReply> {
    const module = await sharedModule();
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    return new Promise<SandboxReply>((resolve, reject) => {
      function fail(code: string, message: string): void {
        end();
        reject(new Fault({ code, message }));
      }
      function giveUp(limitMs: number): void {
        end();
        resolve({ value: "", log: [], failure: { kind: "time", limitMs, places: [] } });
      }
      abandon = () => fail("stopped", "the code was stopped");
      worker ??= new InlineWorker();
      worker.onerror = (event) => fail("start", event.message || "the browser blocked the worker");
      worker.onmessage = ({ data }: MessageEvent<Word>) => {
        clearTimeout(watchdog);
        if (typeof data === "number") watchdog = setTimeout(giveUp, data + patienceMs, data);
        else if ("reply" in data) resolve(data.reply);
        else fail("crash", data.broken);
      };
      worker.postMessage({ module, request });
    }).finally(() => {
      clearTimeout(watchdog);
      abandon = undefined;
    });
  }

  return {
    ask,
    /** Unless the request that is out answers soon, ends it. It then rejects with the code "stopped". */
    stop(): void {
      const unwanted = abandon;
      setTimeout(() => abandon === unwanted && unwanted?.(), graceMs);
    },
  };
}
