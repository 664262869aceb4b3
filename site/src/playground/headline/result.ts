import { type Outcome, winnerOf } from "../../game/game.ts";
import { other, type Side } from "../../game/position.ts";
import type { Study } from "../../game/study.ts";
import { text } from "../../ui/preferences.ts";
import { ownSeat } from "../match/match.ts";
import { doorText, playText } from "../words.ts";

/** What a side is called in a sentence. */
export function nameOfSide(study: Study, side: Side): string {
  if (ownSeat(study) === side) return doorText.value.scoreboard.you;
  const { [side]: name, [other(side)]: foes } = study.names;
  return name && name !== foes ? name : text.value.side[side];
}

export function wordResult(study: Study, outcome: Outcome): string {
  const [say, winner, { scores }] = [doorText.value.result, winnerOf(outcome), outcome];
  if (outcome.ending === "forfeit") {
    return winner ? say.forfeit(nameOfSide(study, other(winner))) : playText.value.result(outcome);
  }
  if (!winner) return say.drawn(scores.blue);
  const [most, least] = [scores[winner], scores[other(winner)]];
  return ownSeat(study) === other(winner) ? say.youLost(least, most) : say.won(nameOfSide(study, winner), most, least);
}
