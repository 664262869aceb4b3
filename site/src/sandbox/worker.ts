import { createMachine } from "./machine.ts";
import { limits, type Reply, type Request, type Sandbox } from "./messages.ts";

/** A request gets "began" whenever its time starts afresh, and then one of the others. */
export type Word = "began" | { readonly reply: Reply } | { readonly broken: string };

const say = (word: Word) => postMessage(word);
let machine: Sandbox | undefined;

addEventListener("message", async ({ data }: MessageEvent<{ module: WebAssembly.Module; request: Request }>) => {
  machine ??= createMachine({ module: data.module, ms: limits.ms, onBegin: () => say("began") });
  say(
    await machine.ask(data.request).then(
      (reply) => ({ reply }),
      (error: unknown) => ({ broken: String(error) }),
    ),
  );
});
