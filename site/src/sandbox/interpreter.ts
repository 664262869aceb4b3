import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from "quickjs-emscripten-core";
import globals from "./globals.js?raw";
import { type SandboxScript, type ScriptFailure, type ScriptPlace, sandboxLimits } from "./messages.ts";

const pagesInMegabyte = 16;
/** The browser's own stack, on which QuickJS recurses too, must not run out first. */
const stackBytes = 256 << 10;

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
  onBegin(): void;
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
  #printed = { lines: 0, letters: 0 };
  log: string[] = [];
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
      if (performance.now() > this.#deadline) this.failure ??= { kind: "time", places: [] };
      return this.failure !== undefined;
    });
    const write = context.newFunction("write", (text, toOutput) => {
      if (this.failure) return;
      for (const line of context.getString(text).split("\n")) {
        this.#printed.letters += line.length;
        if (++this.#printed.lines > sandboxLimits.printedLines || this.#printed.letters > sandboxLimits.letters) {
          return this.#abort("flood");
        }
        if (!(context.getNumber(toOutput) && streams.answer(line))) this.log.push(line);
      }
    });
    const read = context.newFunction("read", () => {
      const line = streams.read();
      return line === undefined ? this.#abort("input") : context.newString(line);
    });
    const install = context.unwrapResult(context.evalCode(globals, "globals"));
    context.unwrapResult(context.callFunction(install, context.undefined, write, read, context.newNumber(seed)));
  }

  /** Starts the limits, and the log, afresh. */
  allow(): void {
    this.#deadline = performance.now() + this.#setup.ms;
    this.#setup.onBegin();
    this.#printed = { lines: 0, letters: 0 };
    this.log = [];
  }

  /** Runs a script and the promises that it settles. Returns its value, if that is a string. */
  run({ name, source }: SandboxScript): string {
    const { context } = this;
    try {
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
    const places = isObject ? placesIn(context.getString(context.getProp(thrown, "stack"))) : [];
    const message = text(thrown);
    // With no memory left for an error, QuickJS throws null.
    const kind =
      /^InternalError: (out of memory|string too long)/.test(message) || (!isObject && this.#isFull())
        ? "memory"
        : /^InternalError: stack overflow/.test(message)
          ? "stack"
          : "error";
    const known = this.failure ?? { kind, message, places };
    this.failure = known.places.length > 0 ? known : { ...known, places };
  }

  #isFull(): boolean {
    return this.#memory.buffer.byteLength > 0.9 * (sandboxLimits.megabytes << 20);
  }

  #abort(kind: ScriptFailure["kind"]): { error: QuickJSHandle } {
    const { context } = this;
    const error = context.unwrapResult(context.evalCode("new Error()", "globals"));
    this.failure ??= { kind, places: placesIn(context.getString(context.getProp(error, "stack"))) };
    return { error };
  }
}
