import { Interpreter, type InterpreterSetup } from "./interpreter.ts";
import type { SandboxReply, SandboxScript } from "./messages.ts";
import { asProgram, hooks, withPausingLoop } from "./pausing.ts";

/**
 * A bot written for the contest, which reads with readline() and keeps its state between turns.
 *
 * It first runs as it is, until it asks for the turn after. That shows where its game loop is, which is then made to
 * wait for each turn. A bot with no such loop is run from the start on every turn, with all its input so far.
 */
export class ContestBot {
  readonly #setup: InterpreterSetup;
  readonly #seed: number;
  readonly #original: SandboxScript;
  #pausing: SandboxScript | null = null;
  readonly #turns: string[] = [];
  /** The program, if it is waiting for its next turn. */
  #waiting: Interpreter | null = null;
  /** How many turns the program has been handed, and what it has not yet read of the last. */
  #handed = 0;
  #unread: string[] = [];
  #answer: string | undefined;

  constructor(setup: InterpreterSetup, { name, source }: SandboxScript, seed: number) {
    this.#setup = setup;
    this.#original = { name, source: asProgram(source) };
    this.#seed = seed;
  }

  async play(input: string): Promise<SandboxReply> {
    this.#turns.push(input);
    const resumed = this.#waiting;
    const interpreter = resumed ?? (await this.#start());
    this.#waiting = null;
    this.#handOn(interpreter);
    interpreter.run(resumed ? { name: "globals", source: "$resume()" } : (this.#pausing ?? this.#original));

    const { log, failure } = interpreter;
    const answer = this.#handed === this.#turns.length ? this.#answer : undefined;
    if (failure && failure.kind !== "input") return { value: "", log, failure };
    if (answer === undefined) return { value: "", log, failure: { kind: "silent", places: failure?.places ?? [] } };
    if (failure && !this.#pausing) {
      const { name, source } = this.#original;
      const own = failure.places.filter(({ script }) => script === name);
      this.#pausing = { name, source: withPausingLoop(source, own) ?? source };
    }
    return { value: answer, log };
  }

  #handOn(interpreter: Interpreter): void {
    this.#unread = (this.#turns[this.#handed++] ?? "").trimEnd().split("\n").reverse();
    this.#answer = undefined;
    interpreter.allow();
  }

  async #start(): Promise<Interpreter> {
    this.#handed = 0;
    const answered = () => this.#answer !== undefined && this.#unread.length === 0;
    const streams = {
      answer: (line: string) => {
        const first = this.#answer === undefined;
        this.#answer ??= line;
        return first;
      },
      read: () => {
        if (answered() && this.#handed < this.#turns.length) this.#handOn(interpreter);
        return this.#unread.pop();
      },
    };
    const interpreter = await Interpreter.start(this.#setup, streams, this.#seed);
    const { context } = interpreter;
    const mustWait = context.newFunction("mustWait", () => {
      if (!answered() || this.#handed < this.#turns.length) return context.false;
      this.#waiting = interpreter;
      return context.true;
    });
    context.setProp(context.global, "$mustWait", mustWait);
    context.setProp(
      context.global,
      hooks.failed,
      context.newFunction("failed", (error) => interpreter.fail(error)),
    );
    const source = `var $resume, ${hooks.nextTurn} = () => $mustWait() && new Promise((go) => { $resume = go })`;
    interpreter.run({ name: "globals", source });
    return interpreter;
  }
}
