// What passes between a page and the machine that runs its user's code, and the limits on that code.

export interface SandboxScript {
  /** What a failure calls it. */
  readonly name: string;
  readonly source: string;
}

export type Request =
  /** Begins afresh, and runs these in order. The value is the last one's. */
  | { readonly scripts: readonly SandboxScript[] }
  /** Begins afresh with a contest bot, whose Math.random repeats for a seed. It runs once it has input. */
  | { readonly bot: SandboxScript; readonly seed: number }
  /** Gives the bot a turn's input. */
  | { readonly input: string };

export interface ScriptFailure {
  /** `silent`: a bot ended, or read on, without answering. `input`: code that is no bot called readline. */
  readonly kind: "error" | "time" | "memory" | "stack" | "flood" | "silent" | "input";
  readonly message?: string;
  /** The calls that led to it, the innermost first. */
  readonly places: readonly ScriptPlace[];
}

export interface ScriptPlace {
  readonly script: string;
  readonly line: number;
  readonly column: number;
}

export interface SandboxReply {
  /** The scripts' value, if it is a string, or the bot's answer. */
  readonly value: string;
  /** What was printed, apart from that answer. */
  readonly log: readonly string[];
  readonly failure?: ScriptFailure;
}

/** Each holds for one request, or one turn of a bot. */
export const sandboxLimits = {
  /** More than the contest gives to turn 1. */
  ms: 1300,
  megabytes: 128,
  printedLines: 5000,
  /** Printed, or in a value. */
  letters: 1_000_000,
} as const;

export interface Sandbox {
  /** Rejects only if the sandbox itself cannot start, or is stopped. After a failure, begin afresh. */
  ask(request: Request): Promise<SandboxReply>;
}
