import variant from "@jitl/quickjs-wasmfile-release-sync";
import util from "node-inspect-extracted/dist/inspect.js?raw";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from "quickjs-emscripten-core";
import nodeConsole from "./guest/console.js?raw";
import deep from "./guest/deep.js?raw";
import newer from "./guest/newer.js?raw";
import runtime from "./guest/runtime.js?raw";
import type { OpenLoop } from "./loops.ts";
import { type SandboxScript, type ScriptFailure, type ScriptPlace, sandboxLimits } from "./messages.ts";

const pagesInMegabyte = 16;
/** The browser's own stack, on which QuickJS recurses too, must not run out first. */
const stackBytes = 96 << 10;

/** An error that comes of something that Node has, and the sandbox has not. */
const absence =
  /^ReferenceError: '(?:(.+)' is not in the sandbox|(Buffer|Intl|WebAssembly|Atomics|Text..coder|URL|setTimeout|setInterval|setImmediate|__dirname|__filename)' is not defined)/;

const placesIn = (stack: string): ScriptPlace[] =>
  [...stack.matchAll(/([^\s(]+):(\d+):(\d+)\)?$/gm)].map(([, script = "", line, column]) => ({
    script,
    line: Number(line),
    column: Number(column),
  }));

/** What every interpreter of a machine shares. */
export interface InterpreterSetup {
  readonly module: WebAssembly.Module;
  /** The time for one request, or one turn. */
  readonly ms: number;
  /** Hears whenever that time starts afresh. */
  onBegin(ms: number): void;
}

export interface Streams {
  /** Whether a line on the standard output is taken. One that is not goes to the log. */
  answer(line: string): boolean;
  /** The next line of input. Asking for one that is not there stops the program. */
  read(): string | undefined;
}

/**
 * One QuickJS, within the sandboxLimits. It has a wasm instance to itself, which is dropped whole when it is done with, so
 * nothing is freed by hand and a program that broke its heap cannot harm the next.
 */
export class Interpreter {
  readonly context: QuickJSContext;
  readonly #memory: WebAssembly.Memory;
  readonly #setup: InterpreterSetup;
  #deadline = Infinity;
  #limitMs = 0;
  #clock = { at: performance.now(), showed: 0, slowdown: 1 };
  /** The start of a line on the standard error, and of one on the standard output. */
  readonly #unfinished = ["", ""];
  /** The last built-in that was looked for, and is newer than Node 20. */
  #missed: { name: string; place?: ScriptPlace } | undefined;
  #printed = { lines: 0, letters: 0 };
  #log: string[] = [];
  /** The first failure. The program is interrupted as soon as there is one, whatever it catches. */
  failure: ScriptFailure | undefined;

  static async start(setup: InterpreterSetup, streams: Streams, seed: number): Promise<Interpreter> {
    // QuickJS's own limit on memory is slow to act, so the wasm's is used.
    const wasmMemory = new WebAssembly.Memory({
      initial: 16 * pagesInMegabyte,
      maximum: sandboxLimits.megabytes * pagesInMegabyte,
    });
    const quickJS = await newQuickJSWASMModuleFromVariant(
      newVariant(variant, { wasmModule: setup.module, wasmMemory, locateFile: (file) => file }),
    );
    return new Interpreter(quickJS.newContext(), wasmMemory, setup, streams, seed);
  }

  private constructor(
    context: QuickJSContext,
    memory: WebAssembly.Memory,
    setup: InterpreterSetup,
    streams: Streams,
    seed: number,
  ) {
    this.context = context;
    this.#memory = memory;
    this.#setup = setup;
    context.runtime.setMaxStackSize(stackBytes);
    context.runtime.setInterruptHandler(() => {
      if (performance.now() > this.#deadline) this.failure ??= { kind: "time", limitMs: this.#limitMs, places: [] };
      return this.failure !== undefined;
    });
    const evaluate = (source: string) => context.unwrapResult(context.evalCode(source, "globals"));
    const functions: Record<string, Parameters<QuickJSContext["newFunction"]>[1]> = {
      write: (text, toOutput) => this.#write(context.getString(text), context.getNumber(toOutput), streams),
      read: () => {
        const line = streams.read();
        return line === undefined ? this.#abort("input") : context.newString(line);
      },
      exit: () => this.#abort("silent"),
      now: () => context.newNumber(this.now()),
      missed: (name) => {
        this.#missed = { name: context.getString(name), place: this.#placesOf(evaluate("new Error()"))[0] };
      },
      overflowed: (error) => {
        this.failure ??= { kind: "stack", places: this.#placesOf(error) };
      },
      loadUtil: () => evaluate(`(module, URL, exports = {}) => {${util}\n}`),
    };
    const host = context.newObject();
    for (const [name, call] of Object.entries(functions)) context.setProp(host, name, context.newFunction(name, call));
    for (const source of [runtime, nodeConsole, newer]) {
      context.unwrapResult(context.callFunction(evaluate(source), context.undefined, host, context.newNumber(seed)));
    }
    evaluate("var $loops = []");
  }

  #write(text: string, stream: number, { answer }: Streams) {
    if (this.failure) return;
    const lines = (this.#unfinished[stream] + text).split("\n");
    this.#printed.letters += text.length;
    const isTooLong = this.#printed.letters > sandboxLimits.letters;
    this.#unfinished[stream] = isTooLong ? "" : (lines.pop() ?? "");
    for (const line of lines) {
      if (isTooLong || ++this.#printed.lines > sandboxLimits.printedLines) return this.#abort("flood");
      if (!(stream && answer(line))) this.#log.push(line);
    }
  }

  /** What has been logged since the limits began, to its last letter. */
  get log(): string[] {
    return [...this.#log, ...this.#unfinished.filter(Boolean)];
  }

  /** The program's own clock, in ms. */
  now(): number {
    const { at, showed, slowdown } = this.#clock;
    return showed + (performance.now() - at) / slowdown;
  }

  slowClock(slowdown: number): void {
    this.#clock = { showed: this.now(), at: performance.now(), slowdown };
  }

  /** Starts the limits, and the log, afresh, with a share of the usual time. */
  allow(share = 1): void {
    this.#limitMs = share * this.#setup.ms;
    this.#deadline = performance.now() + this.#limitMs;
    this.#setup.onBegin(this.#limitMs);
    this.#printed = { lines: 0, letters: 0 };
    this.#log = [];
    this.#unfinished[0] = "";
  }

  /** Once a program with watched loops has run out of time: the innermost loop that took half of it or more. */
  endlessLoop(): ScriptPlace[] | undefined {
    if (this.failure?.kind !== "time") return;
    this.failure = undefined;
    const age = this.#limitMs / 2 / this.#clock.slowdown;
    this.allow();
    const source = `JSON.stringify($loops.findLast(({ since }) => Date.now() - since >= ${age}) ?? null)`;
    const loop: OpenLoop | null = JSON.parse(this.run({ name: "globals", source }) || "null");
    return loop ? [{ script: loop.script, line: loop.line, column: 1 }] : undefined;
  }

  /** Runs a script and the promises that it settles. Returns its value, if that is a string. */
  run({ name, source }: SandboxScript): string {
    const { context } = this;
    try {
      if (source.includes("$begin("))
        context.evalCode(`globalThis.$begin || (${deep.trim().slice(0, -1)})(${sandboxLimits.depth})`, "globals");
      const result = context.evalCode(source, name, { type: "global" });
      const { error } = result.error ? result : context.runtime.executePendingJobs();
      if (error) this.fail(error);
      if (result.error || this.failure || context.typeof(result.value) !== "string") return "";
      const text = result.value.consume(context.getString);
      if (text.length <= sandboxLimits.letters) return text;
      this.failure = { kind: "flood", places: [] };
    } catch (error) {
      const kind = error instanceof RangeError || /recursion/.test(String(error)) ? "stack" : "error";
      this.failure ??= { kind: this.#isFull() ? "memory" : kind, message: String(error), places: [] };
    }
    return "";
  }

  /** Records what was thrown, or where it was that an earlier failure stopped the program. */
  fail(thrown: QuickJSHandle): void {
    const { context } = this;
    const text = (handle: QuickJSHandle) => context.getString(handle).slice(0, 1000);
    const isObject = context.typeof(thrown) === "object" && !context.sameValue(thrown, context.null);
    const places = isObject ? this.#placesOf(thrown) : [];
    const message = text(thrown);
    // With no memory left for an error, QuickJS throws null.
    const kind =
      /^InternalError: (out of memory|string too long)/.test(message) || (!isObject && this.#isFull())
        ? "memory"
        : /^InternalError: stack overflow/.test(message)
          ? "stack"
          : "error";
    const known = this.failure ?? this.#explained({ kind, message, places });
    this.failure = known.places.length > 0 ? known : { ...known, places };
  }

  #explained(failure: ScriptFailure): ScriptFailure {
    const { message = "", places } = failure;
    const [, refused, undeclared] = message.match(absence) ?? [];
    if (refused ?? undeclared) return { kind: "absent", message: refused ?? undeclared, places };
    const { name, place } = this.#missed ?? {};
    const isThere = place && place.script === places[0]?.script && place.line === places[0].line;
    const isUse = /^TypeError: .*(not a function|not a constructor|of undefined)/.test(message);
    return isThere && isUse ? { kind: "newer", message: name, places } : failure;
  }

  #placesOf(error: QuickJSHandle): ScriptPlace[] {
    const stack = this.context.getString(this.context.getProp(error, "stack"));
    return placesIn(stack).filter(({ script }) => script !== "globals");
  }

  #isFull(): boolean {
    return this.#memory.buffer.byteLength > 0.9 * (sandboxLimits.megabytes << 20);
  }

  #abort(kind: ScriptFailure["kind"]): { error: QuickJSHandle } {
    const { context } = this;
    const error = context.unwrapResult(context.evalCode("new Error()", "globals"));
    this.failure ??= { kind, places: this.#placesOf(error) };
    return { error };
  }
}
