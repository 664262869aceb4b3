import { ContestBot } from "./contest-bot.ts";
import { deepened } from "./deepening.ts";
import { Interpreter, type InterpreterSetup } from "./interpreter.ts";
import { watchedShare, withWatchedLoops } from "./loops.ts";
import type { Sandbox, SandboxReply, SandboxScript } from "./messages.ts";

async function runOnce(setup: InterpreterSetup, scripts: readonly SandboxScript[], share = 1) {
  const interpreter = await Interpreter.start(setup, { answer: () => false, read: () => undefined }, 0);
  interpreter.allow(share);
  let value = "";
  for (const script of scripts) if (!interpreter.failure) value = interpreter.run(script);
  return { value, interpreter };
}

async function runAll(setup: InterpreterSetup, scripts: readonly SandboxScript[]): Promise<SandboxReply> {
  const { value, interpreter } = await runOnce(setup, scripts);
  const { log, failure } = interpreter;
  if (failure?.kind === "stack") {
    const deeper = scripts.map((script) => deepened(script, failure.places));
    if (deeper.some((script, i) => script !== scripts[i])) return runAll(setup, deeper);
  }
  if (failure?.kind !== "time") return { value, log, failure };
  const watched = await runOnce(setup, scripts.map(withWatchedLoops), watchedShare);
  return { value, log, failure: { ...failure, places: watched.interpreter.endlessLoop() ?? failure.places } };
}

/** The sandbox in this thread: a worker's, or a test's. It takes one request at a time. */
export function createMachine(setup: InterpreterSetup): Sandbox {
  let bot: ContestBot | undefined;
  return {
    async ask(request) {
      if ("scripts" in request) return runAll(setup, request.scripts);
      if ("bot" in request) {
        bot = new ContestBot(setup, request);
        return bot.compile();
      }
      if (!bot) throw new Error("the sandbox has no bot to give input to");
      return bot.play(request.input);
    },
  };
}
