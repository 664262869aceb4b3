import type { Core } from "../engine/core.ts";
import { resolveTurn } from "../engine/play.ts";
import { bySide } from "../game/game.ts";
import type { Position, Side } from "../game/position.ts";
import type { Sandbox } from "../sandbox/messages.ts";
import type { BotFile, Trouble } from "./sources.ts";

export interface BotOutput {
  /** Empty if it is in trouble. */
  readonly commands: string;
  readonly log: readonly string[];
  readonly trouble?: Trouble;
}

/** A game is stored with each turn's log, so only the start of a long one is kept. */
const mostLettersKept = 16 << 10;

export function stderrOf({ log }: BotOutput): string {
  const text = log.join("\n");
  return text.length > mostLettersKept ? `${text.slice(0, mostLettersKept).replace(/\n[^\n]*$/, "")}\n…` : text;
}

/** Plays one side of one game, whose positions it must be given in order. */
export type RunningBot = (position: Position) => Promise<BotOutput>;

/** What a side reads on its first turn. */
export const inputFor = (core: Core, position: Position, side: Side): Promise<string> =>
  core.write(position, side === "blue" ? "protocol" : "protocolRed", "");

/** Starts a bot in the sandbox, which is then its own. */
export async function startBot(core: Core, sandbox: Sandbox, file: BotFile, side: Side, seed = 0): Promise<RunningBot> {
  await sandbox.ask({ bot: { name: "bot", source: file.source }, seed });
  let knowsSize = false;
  return async (position) => {
    const { turn } = position;
    const whole = await inputFor(core, position, side);
    const input = knowsSize ? whole.slice(whole.indexOf("\n") + 1) : whole;
    knowsSize = true;
    const { value: commands, log, failure } = await sandbox.ask({ input });
    if (failure) {
      const [at] = failure.places.flatMap(({ script, line }) => (script === "bot" && file.origin(line)) || []);
      return { commands: "", log, trouble: { kind: failure.kind, message: failure.message, at, turn } };
    }
    const tried = await resolveTurn(
      core,
      position,
      bySide((each) => (each === side ? commands : "")),
    );
    const [refused] = tried.bad;
    if (commands.trim() && !refused) return { commands, log };
    return { commands: "", log, trouble: { kind: "forfeit", refused, turn } };
  };
}
