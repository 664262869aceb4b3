// What passes between a page and the machine that runs its user's code, and the limits on that code.

export interface SandboxScript {
  /** What a failure calls it. */
  readonly name: string;
  readonly source: string;
}

export interface BotRequest {
  readonly bot: SandboxScript;
  /** Its Math.random repeats for a seed. */
  readonly seed: number;
  /** How many times slower its clocks go, from its second turn. */
  readonly slowdown?: number;
}

export type Request =
  /** Begins afresh, and runs these in order. The value is the last one's. */
  | { readonly scripts: readonly SandboxScript[] }
  /** Begins afresh with a contest bot, and fails if its syntax is wrong. It runs once it has input. */
  | BotRequest
  /** Gives the bot a turn's input. */
  | { readonly input: string };

export interface ScriptFailure {
  /**
   * `silent`: a bot ended, or read on, without answering. `input`: code that is no bot called readline. `newer`: it used
   * a built-in that Node 20 lacks. `absent`: it used something of Node's that is not here. These two name it in `message`.
   */
  readonly kind: "error" | "time" | "memory" | "stack" | "flood" | "silent" | "input" | "newer" | "absent";
  readonly message?: string;
  /** The time that it ran out of. */
  readonly limitMs?: number;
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
  /** How long a bot's turn took, by its own clock. */
  readonly ms?: number;
  /** Whether a bot has already printed the line that answers its next turn. */
  readonly isAhead?: boolean;
}

/** Each holds for one request, or one turn of a bot. */
export const sandboxLimits = {
  ms: 1300,
  /** A bot's first turn has so many times as long. */
  firstTurnShare: 4,
  /** Calls within calls. Node has room for about as many. */
  depth: 10_000,
  megabytes: 128,
  printedLines: 5000,
  /** Printed, or in a value. */
  letters: 1_000_000,
} as const;

export interface Sandbox {
  /** Rejects only if the sandbox itself cannot start, or is stopped. After a failure, begin afresh. */
  ask(request: Request): Promise<SandboxReply>;
}
