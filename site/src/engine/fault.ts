import type { CoreProblem } from "./bridge.ts";

/** The core's problems, and the site's own, which need no line or arguments. */
export type Problem = Pick<CoreProblem, "code" | "message"> & Partial<CoreProblem>;

/** The ways in which the engine or the browser's storage fails, as opposed to refusing what it was given. */
const breakdowns = ["download", "start", "crash", "silent", "panic", "storage"] as const;
type Breakdown = (typeof breakdowns)[number];

/** Every error that the engine gives. Its code is a Breakdown, or that of a core.Problem. */
export class Fault extends Error implements Problem {
  readonly code: string;
  readonly line: Problem["line"];
  readonly args: Problem["args"];

  constructor({ code, message, line, args }: Problem) {
    super(message);
    this.code = code;
    this.line = line;
    this.args = args;
  }
}

export const breakdownOf = ({ code }: Problem): Breakdown | undefined => breakdowns.find((known) => known === code);

export function asFault(code: Breakdown, error: unknown): Fault {
  if (error instanceof Fault) return error;
  return new Fault({ code, message: error instanceof Error ? error.message : String(error) });
}

export function failingAs<T>(code: Breakdown, work: () => Promise<T>): Promise<T> {
  return work().catch((error: unknown) => Promise.reject(asFault(code, error)));
}
