import { Fault, failingAs } from "./fault.ts";
import type { Message, WorkerReply } from "./worker.ts";
import InlineWorker from "./worker.ts?worker&inline";

/** A worker that is killed sends no word, so silence for this long counts as death. */
const patienceMs = 15_000;

/** The Go program in a worker. After any failure the thread is dead, and its owner starts another. */
export class Thread {
  readonly #worker = new InlineWorker();
  /** The messages that await a reply, the oldest first. */
  readonly #waiting: { resolve(text: string): void; reject(reason: unknown): void }[] = [];
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  dead = false;

  static start(module: WebAssembly.Module): Promise<Thread> {
    return failingAs("start", async () => {
      const thread = new Thread();
      thread.#worker.onerror = (event) => thread.#kill(new Error(event.message || "the browser blocked the worker"));
      thread.#worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => thread.#receive(data);
      await thread.#send(module);
      return thread;
    });
  }

  answer(request: string, payload: Uint8Array): Promise<string> {
    return failingAs("crash", () => this.#send({ request, payload }));
  }

  stop(): void {
    this.#kill(new Fault({ code: "stopped", message: "the engine was stopped" }));
  }

  #send(message: Message): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.dead) throw new Error("the worker has ended");
      this.#worker.postMessage(message);
      if (this.#waiting.push({ resolve, reject }) === 1) this.#watch();
    });
  }

  #receive(reply: WorkerReply): void {
    if ("failure" in reply) this.#kill(new Error(reply.failure));
    else this.#waiting.shift()?.resolve(reply.text);
    this.#watch();
  }

  /** Times the oldest message alone, so that a long queue is not taken for silence. */
  #watch(): void {
    clearTimeout(this.#watchdog);
    if (this.#waiting.length === 0) return;
    this.#watchdog = setTimeout(() => this.#kill(new Fault({ code: "silent", message: "" })), patienceMs);
  }

  #kill(reason: unknown): void {
    this.dead = true;
    this.#worker.terminate();
    clearTimeout(this.#watchdog);
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }
}
