import type { Core } from "../engine/core.ts";
import { resolveTurn } from "../engine/play.ts";
import type { Position, XY } from "../game/position.ts";
import type { Flaw, Judged } from "./trial.ts";

function tileOf(command: string): XY | undefined {
  const [, x, y] = command.match(/^(?:BUILD|\w+ \d+) (\d+) (\d+)/) ?? [];
  return x && y ? [Number(x), Number(y)] : undefined;
}

/** A turn is right if the referee carries all of it out, and its robots do not all stand by while a race is on. */
export async function judgeTurn(core: Core, position: Position, result: unknown): Promise<Judged | null> {
  if (!Array.isArray(result) || !result.every((command) => typeof command === "string")) return null;
  const turn = await resolveTurn(core, position, { blue: result.join(";"), red: "" });
  const flaws: Flaw[] = [
    ...turn.bad.map((bad) => ({ kind: "bad" as const, bad })),
    ...turn.skipped.map((skip) => ({ kind: "skipped" as const, at: tileOf(skip.command), skip })),
  ];
  if (flaws.length > 0 || turn.orders.some(({ kind }) => kind === "move")) return { flaws, worked: { turn } };
  const { holds, routes } = await core.analyze(position, { side: "blue", solver: "nearest" });
  const racers = holds.length > 0 ? [] : routes.filter(({ role, path }) => role === "race" && path.length > 1);
  return { flaws: racers.map(({ path }) => ({ kind: "idle", at: path[0] })), worked: { turn } };
}
