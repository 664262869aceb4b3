import type { Core } from "../engine/core.ts";
import { failingAs } from "../engine/fault.ts";
import { resolveTurn } from "../engine/play.ts";
import { bySide } from "../game/game.ts";
import type { Position, Side } from "../game/position.ts";
import type { BotRequest, Sandbox, SandboxReply } from "../sandbox/messages.ts";
import type { BotFile, Trouble } from "./sources.ts";

export interface BotOutput {
  /** Empty if it is in trouble. */
  readonly commands: string;
  readonly log: readonly string[];
  readonly trouble?: Trouble;
  /** As in a sandbox's reply. */
  readonly ms?: number;
  readonly isAhead?: boolean;
}

/** A game is stored with each turn's log, so only the start of a long one is kept. */
const mostLettersKept = 16 << 10;

export function stderrOf({ log }: Pick<BotOutput, "log">): string {
  const text = log.join("\n");
  return text.length > mostLettersKept ? `${text.slice(0, mostLettersKept).replace(/\n[^\n]*$/, "")}\n…` : text;
}

/** Plays one side of one game, whose positions it must be given in order. */
export interface RunningBot {
  (position: Position): Promise<BotOutput>;
  readonly isTypeScript: boolean;
}

/** What a side reads on its first turn. */
export const inputFor = (core: Core, position: Position, side: Side): Promise<string> =>
  core.write(position, side === "blue" ? "protocol" : "protocolRed", "");

/** What is not JavaScript is tried as TypeScript, whose compiler is only then downloaded. */
async function load(sandbox: Sandbox, request: BotRequest) {
  if (!(await sandbox.ask(request)).failure) return { isTypeScript: false };
  const { withoutTypes } = await failingAs("download", () => import("../sandbox/typescript.ts"));
  const bot = withoutTypes(request.bot);
  const { failure } = "kind" in bot ? { failure: bot } : await sandbox.ask({ ...request, bot });
  return { isTypeScript: !failure, failure };
}

/** Starts a bot in the sandbox, which is then its own. */
export async function startBot(
  core: Core,
  sandbox: Sandbox,
  file: BotFile,
  side: Side,
  settings: Partial<Omit<BotRequest, "bot">> = {},
): Promise<RunningBot> {
  const loaded = await load(sandbox, { bot: { name: "bot", source: file.source }, seed: 0, ...settings });
  let [knowsSize, wasAhead] = [false, false];
  async function play(position: Position): Promise<BotOutput> {
    const { turn } = position;
    const whole = await inputFor(core, position, side);
    const input = knowsSize ? whole.slice(whole.indexOf("\n") + 1) : whole;
    knowsSize = true;
    const reply: SandboxReply = loaded.failure
      ? { value: "", log: [], failure: loaded.failure }
      : await sandbox.ask({ input });
    const { value: commands, log, failure, ms, isAhead = false } = reply;
    const wasEarly = wasAhead;
    wasAhead = isAhead;
    if (failure) {
      const { places, ...cause } = failure;
      const [at] = places.flatMap(({ script, line }) => (script === "bot" && file.origin(line)) || []);
      return { commands: "", log, trouble: { ...cause, at, turn } };
    }
    const tried = await resolveTurn(
      core,
      position,
      bySide((each) => (each === side ? commands : "")),
    );
    const [refused] = tried.bad;
    if (commands.trim() && !refused) return { commands, log, ms, isAhead };
    return { commands: "", log, trouble: { kind: "forfeit", refused, wasEarly, turn } };
  }
  return Object.assign(play, { isTypeScript: loaded.isTypeScript });
}
