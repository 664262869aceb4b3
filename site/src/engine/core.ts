import { flatten, unflatten } from "../game/flat.ts";
import type { Position } from "../game/position.ts";
import type { Analysis, Settings } from "./analysis.ts";
import type { Operations } from "./bridge.ts";
import { Fault, type Problem } from "./fault.ts";

export type Form = "link" | "board" | "protocol";

export interface Reading {
  readonly position: Position;
  readonly warnings: readonly Problem[];
}

/** The bulk of a request. */
type Payload = Position | readonly Position[] | string | Uint8Array;

/** The operations of wasm/bridge. Each rejects with a Fault. */
export interface Core {
  /** Any operation by name. A feature wraps its own in typed functions, in a file of its own. */
  call<Op extends keyof Operations>(
    op: Op,
    args: Operations[Op]["args"],
    payload?: Payload,
  ): Promise<Operations[Op]["result"]>;
  /** Takes a seed, a link or a position as text. */
  read(text: string): Promise<Reading>;
  /** `base` is the page that a link opens. `protocol` is what Blue reads, and `protocolRed` what Red does. */
  write(position: Position, form: Form | "protocolRed", base: string): Promise<string>;
  analyze(position: Position, settings: Settings): Promise<Analysis>;
}

/** A bot blocks its worker, so bots have a core of their own. */
export interface Cores {
  readonly core: Core;
  readonly bots: Core;
}

function bytesOf(payload: Payload): Uint8Array {
  if (typeof payload === "string") return new TextEncoder().encode(payload);
  if (payload instanceof Uint8Array) return payload;
  const flats = [payload].flat().map(flatten);
  const words = new Int32Array(flats.reduce((sum, flat) => sum + flat.length, 0));
  let at = 0;
  for (const flat of flats) {
    words.set(flat, at);
    at += flat.length;
  }
  return new Uint8Array(words.buffer);
}

/** A position in a reply, where the bridge has flattened it. */
export function positionOf(flat: unknown): Position {
  const position = unflatten(flat);
  if (!position) throw new Fault({ code: "crash", message: "the core's position has the wrong shape" });
  return position;
}

/** The typed core, over any way of reaching the Go program: in a worker, or in this thread. */
export function coreOver(answer: (request: string, payload: Uint8Array) => Promise<string>): Core {
  const call: Core["call"] = async (op, args, payload = "") => {
    const reply: { result: Operations[typeof op]["result"] } | { error: Problem } = JSON.parse(
      await answer(JSON.stringify({ op, args }), bytesOf(payload)),
    );
    if ("error" in reply) throw new Fault(reply.error);
    return reply.result;
  };

  return {
    call,
    async read(text) {
      const { position, warnings } = await call("read", {}, text);
      return { position: positionOf(position), warnings };
    },
    write: (position, form, base) => call("write", { form, base }, position),
    analyze: (position, settings) => call("analyze", settings, position),
  };
}
