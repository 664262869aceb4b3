import defineGo from "./generated/wasm_exec.js";

/** Takes a request as JSON with its bulk as bytes, and gives the reply as JSON. See wasm/bridge. */
export type Answerer = (request: string, payload: Uint8Array) => string;

/** Stands in for the global object. Go's runtime sets a fake `process` on it, which would mislead other libraries. */
const privateScope = (): object =>
  new Proxy({}, { get: (own, name) => Reflect.get(name in own ? own : globalThis, name) });

/** Starts the Go program in this thread. Once the returned function has thrown, the program is dead. */
export async function startGo(module: WebAssembly.Module, env: Record<string, string> = {}): Promise<Answerer> {
  const scope = privateScope();
  const go = new (defineGo(scope))();
  // Little stays alive between requests, so at the default Go would collect every few strokes.
  go.env = { GOGC: "400", ...env };
  const instance = await WebAssembly.instantiate(module, go.importObject);
  // This returns once main has left its function on that scope and gone to sleep.
  void go.run(instance);
  const answer: unknown = Reflect.get(scope, "scraplineAnswer");
  if (typeof answer !== "function") throw new Error("the Go program did not start");
  return (request, payload) => {
    const reply: unknown = answer(request, payload);
    if (typeof reply !== "string") throw new Error("the Go program has exited");
    return reply;
  };
}
