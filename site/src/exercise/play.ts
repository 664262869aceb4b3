import type { Core } from "../engine/core.ts";
import type { Position, Side } from "../game/position.ts";
import type { Appraisal } from "./attempt.ts";

export async function judgeTurn(
  core: Core,
  goal: "best" | "win",
  position: Position,
  side: Side,
  commands: string,
): Promise<Appraisal> {
  throw new Error(`${[core, goal, position, side, commands]}`);
}
export async function judgePosition(core: Core, position: Position, side: Side): Promise<Appraisal> {
  throw new Error(`${[core, position, side]}`);
}
