import "./generated/wasm_exec.js";

/** Takes a request as JSON with its bulk as bytes, and gives the reply as JSON. See wasm/bridge. */
export type Answerer = (request: string, payload: Uint8Array) => string;

// Taken at once, as another Go program on the page may replace it.
const Go: new () => {
  importObject: WebAssembly.Imports;
  env: Record<string, string>;
  run(instance: WebAssembly.Instance): Promise<void>;
} = Reflect.get(globalThis, "Go");

/** Starts the Go program in this thread. Once the returned function has thrown, the program is dead. */
export async function startGo(module: WebAssembly.Module, env: Record<string, string> = {}): Promise<Answerer> {
  const go = new Go();
  // Little stays alive between requests, so at the default Go would collect every few strokes.
  go.env = { GOGC: "400", ...env };
  const instance = await WebAssembly.instantiate(module, go.importObject);
  // This returns once main has left its function on the global object and gone to sleep.
  void go.run(instance);
  const answer: unknown = Reflect.get(globalThis, "scraplineAnswer");
  Reflect.deleteProperty(globalThis, "scraplineAnswer");
  if (typeof answer !== "function") throw new Error("the Go program did not start");
  return (request, payload) => {
    const reply: unknown = answer(request, payload);
    if (typeof reply !== "string") throw new Error("the Go program has exited");
    return reply;
  };
}
