import { type Caller, resolveTurn } from "../engine/play.ts";
import type { Commands } from "../game/game.ts";
import { frameOf, type Study, withTurn } from "../game/study.ts";

/** A study with some turns played on from the one on show, as far as the game lasts. It stands on the last. */
export async function withLinePlayed(core: Caller, study: Study, line: readonly Commands[]): Promise<Study> {
  let played = study;
  for (const commands of line) {
    if (frameOf(played).outcome) break;
    played = withTurn(played, (await resolveTurn(core, frameOf(played).position, commands)).frame);
  }
  return played;
}
