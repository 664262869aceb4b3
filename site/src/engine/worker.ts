import { type Answerer, startGo } from "./runtime.ts";

/** The first message is the module to start, and every later one a request. */
export type Message = WebAssembly.Module | { readonly request: string; readonly payload: Uint8Array };

/** Each message gets one reply, in order. */
export type WorkerReply = { readonly text: string } | { readonly failure: string };

let answer: Answerer | undefined;

async function start(module: WebAssembly.Module): Promise<string> {
  answer = await startGo(module);
  return "";
}

addEventListener("message", async ({ data }: MessageEvent<Message>) => {
  let reply: WorkerReply;
  try {
    reply = { text: answer && "request" in data ? answer(data.request, data.payload) : await start(data) };
  } catch (error) {
    reply = { failure: error instanceof Error ? error.message : String(error) };
  }
  postMessage(reply);
});
