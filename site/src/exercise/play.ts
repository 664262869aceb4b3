import type { Core } from "../engine/core.ts";
import { Fault } from "../engine/fault.ts";
import { judgementFor } from "../engine/judgement.ts";
import { lineAfter } from "../engine/play.ts";
import type { Position, Side } from "../game/position.ts";
import type { Appraisal } from "./attempt.ts";

// The goals that the bot judges.

export async function appraiseTurn(
  core: Core,
  goal: "best" | "win",
  position: Position,
  side: Side,
  orders: string,
): Promise<Appraisal> {
  const commands = orders || "WAIT";
  const { verdict, doubt } = await core.call("evaluate", { side, commands }, position);
  if (!verdict) throw new Fault({ code: "crash", message: "the core gave no verdict" });
  // Once the result is settled only tiles can tell two turns apart, and only beyond the doubt.
  const isSettled = verdict.was === "win" || verdict.was === "loss";
  const tilesShort = isSettled && verdict.cost > doubt + 0.5 ? Math.round(verdict.cost) : 0;
  const line = await lineAfter(core, position, side, commands);
  return {
    met: goal === "win" ? verdict.became === "win" : verdict.grade === "" && tilesShort === 0,
    progress: { kind: "chance", chance: verdict.after, best: verdict.before, tilesShort },
    line: line.flatMap((frame) => frame.commands ?? []),
  };
}

export async function appraisePosition(core: Core, position: Position, side: Side): Promise<Appraisal> {
  const { winChance, standing } = judgementFor(side, await core.call("judge", {}, position));
  return { met: standing === "win", progress: { kind: "chance", chance: winChance, best: winChance, tilesShort: 0 } };
}
