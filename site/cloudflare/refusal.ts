import { asFault, breakdownOf, Fault } from "../src/engine/fault.ts";

/** A request that the Worker itself turns down. */
export class Refusal extends Fault {
  readonly status: number;

  constructor(status: number, code: string, message: string) {
    super({ code, message });
    this.status = status;
  }
}

/** What the core refuses is the request's fault. A breakdown is ours. */
export function responseTo(error: unknown): Response {
  const fault = asFault("crash", error);
  const status = fault instanceof Refusal ? fault.status : breakdownOf(fault) ? 500 : 400;
  const { code, message, line } = fault;
  return Response.json({ error: { code, message, line: line || undefined } }, { status });
}
