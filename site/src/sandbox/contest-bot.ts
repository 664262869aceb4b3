import { deepened } from "./deepening.ts";
import { Interpreter, type InterpreterSetup } from "./interpreter.ts";
import { watchedShare, withWatchedLoops } from "./loops.ts";
import { type BotRequest, type SandboxReply, type SandboxScript, sandboxLimits } from "./messages.ts";
import { asFunction, asProgram, hooks, withPausingLoop } from "./pausing.ts";

/**
 * A bot written for the contest, which reads with readline() and keeps its state between turns.
 *
 * It first runs as it is, until it asks for the turn after. That shows where its game loop is, which is then made to
 * wait for each turn. A bot with no such loop is run from the start on every turn, with all its input so far.
 */
export class ContestBot {
  readonly #setup: InterpreterSetup;
  readonly #request: BotRequest;
  #program: SandboxScript;
  #soughtLoop = false;
  /** Whether it is being run again only to find its endless loop. */
  #isWatched = false;
  readonly #turns: string[] = [];
  /** The program, if it is waiting for its next turn. */
  #waiting: Interpreter | null = null;
  /** How many turns the program has been handed, and what it has not yet read of the last. */
  #handed = 0;
  #unread: string[] = [];
  #handedAt = 0;
  /** Every line of its standard output. As the referee has it, the nth answers turn n, whenever it was printed. */
  #answers: string[] = [];

  constructor(setup: InterpreterSetup, request: BotRequest) {
    this.#setup = setup;
    this.#request = request;
    this.#program = { ...request.bot, source: asProgram(request.bot.source) };
  }

  async compile(): Promise<SandboxReply> {
    const { name, source } = this.#request.bot;
    const interpreter = await this.#start();
    interpreter.run({ name, source: `(${asFunction(source)})` });
    return { value: "", log: [], failure: interpreter.failure };
  }

  play(input: string): Promise<SandboxReply> {
    this.#turns.push(input);
    return this.#answer();
  }

  async #answer(): Promise<SandboxReply> {
    const interpreter = await this.#run();
    const { log, failure } = interpreter;
    const ms = interpreter.now() - this.#handedAt;
    const deeper = failure?.kind === "stack" ? deepened(this.#program, failure.places) : this.#program;
    if (deeper !== this.#program) {
      this.#program = deeper;
      this.#waiting = null;
      return this.#answer();
    }
    if (failure?.kind === "time") {
      return { value: "", log, failure: { ...failure, places: (await this.#findEndlessLoop()) ?? failure.places } };
    }
    if (failure && failure.kind !== "input" && failure.kind !== "silent") return { value: "", log, failure };
    const value = this.#answers[this.#turns.length - 1];
    if (value === undefined) return { value: "", log, failure: { kind: "silent", places: failure?.places ?? [] } };
    if (failure?.kind === "input" && !this.#soughtLoop) {
      const { name, source } = this.#program;
      const own = failure.places.filter(({ script }) => script === name);
      this.#program = { name, source: withPausingLoop(source, own) ?? source };
      this.#soughtLoop = true;
    }
    return { value, log, ms, isAhead: this.#answers.length > this.#turns.length };
  }

  async #run(): Promise<Interpreter> {
    const resumed = this.#waiting;
    const interpreter = resumed ?? (await this.#start());
    this.#waiting = null;
    this.#handOn(interpreter);
    interpreter.run(resumed ? { name: "globals", source: "$resume()" } : this.#program);
    return interpreter;
  }

  async #findEndlessLoop() {
    this.#program = withWatchedLoops(this.#program);
    this.#isWatched = true;
    this.#waiting = null;
    return (await this.#run()).endlessLoop();
  }

  #handOn(interpreter: Interpreter): void {
    this.#unread = (this.#turns[this.#handed++] ?? "").trimEnd().split("\n").reverse();
    if (this.#handed === 2) interpreter.slowClock(this.#request.slowdown ?? 1);
    this.#handedAt = interpreter.now();
    const share = this.#handed === 1 ? sandboxLimits.firstTurnShare : 1;
    interpreter.allow(this.#isWatched && this.#handed === this.#turns.length ? share * watchedShare : share);
  }

  async #start(): Promise<Interpreter> {
    this.#handed = 0;
    this.#answers = [];
    const answered = () => this.#answers.length >= this.#handed && this.#unread.length === 0;
    const streams = {
      answer: (line: string) => this.#answers.push(line) > 0,
      read: () => {
        if (answered() && this.#handed < this.#turns.length) this.#handOn(interpreter);
        return this.#unread.pop();
      },
    };
    const interpreter = await Interpreter.start(this.#setup, streams, this.#request.seed);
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
