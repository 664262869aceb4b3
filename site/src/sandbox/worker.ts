import { createMachine } from "./machine.ts";
import { type Request, type Sandbox, type SandboxReply, sandboxLimits } from "./messages.ts";

/** A request gets its time in ms whenever its time starts afresh, and then one of the others. */
export type Word = number | { readonly reply: SandboxReply } | { readonly broken: string };

const say = (word: Word) => postMessage(word);
let machine: Sandbox | undefined;

addEventListener("message", async ({ data }: MessageEvent<{ module: WebAssembly.Module; request: Request }>) => {
  machine ??= createMachine({ module: data.module, ms: sandboxLimits.ms, onBegin: say });
  say(
    await machine.ask(data.request).then(
      (reply) => ({ reply }),
      (error: unknown) => ({ broken: String(error) }),
    ),
  );
});
