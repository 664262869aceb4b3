import { ContestBot } from "./contest-bot.ts";
import { Interpreter, type InterpreterSetup } from "./interpreter.ts";
import type { Sandbox, SandboxReply, SandboxScript } from "./messages.ts";

async function runAll(setup: InterpreterSetup, scripts: readonly SandboxScript[]): Promise<SandboxReply> {
  const interpreter = await Interpreter.start(setup, { answer: () => false, read: () => undefined }, 0);
  interpreter.allow();
  let value = "";
  for (const script of scripts) if (!interpreter.failure) value = interpreter.run(script);
  return { value, log: interpreter.log, failure: interpreter.failure };
}

/** The sandbox in this thread: a worker's, or a test's. It takes one request at a time. */
export function createMachine(setup: InterpreterSetup): Sandbox {
  let bot: ContestBot | undefined;
  return {
    async ask(request) {
      if ("scripts" in request) return runAll(setup, request.scripts);
      if ("bot" in request) {
        bot = new ContestBot(setup, request.bot, request.seed);
        return { value: "", log: [] };
      }
      if (!bot) throw new Error("the sandbox has no bot to give input to");
      return bot.play(request.input);
    },
  };
}
