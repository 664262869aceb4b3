import type { Core } from "../../engine/core.ts";
import { frameAt, gameFrom, winnerOf } from "../../game/game.ts";
import { other, type Position, type Side, sides } from "../../game/position.ts";
import { randomSeed } from "../../game/seed.ts";
import { isBot, isGame, lineOf, type Player, type Study, studyOf } from "../../game/study.ts";
import { withOrdersAlone, withRace } from "../../layers/plans.ts";
import { defaultView } from "../../view/view.ts";
import { rungOf } from "../../work/progress.ts";
import { type Mode, type Work, workOf } from "../../work/work.ts";

/** The side of a person who is playing a bot, if one is. */
export const ownSeat = ({ players }: Study): Side | undefined =>
  sides.find((side) => players[side] === "person" && isBot(players[other(side)]));

export const isMatch = ({ study, mode }: Work): boolean => mode === "play" && ownSeat(study) !== undefined;

/** A game against the bot begins with no plan on show, and a board that is drawn on again has its race back. */
export function inMode(work: Work, mode: Mode): Work {
  if (isGame(work.study)) return { ...work, mode };
  const view = mode === "play" ? withOrdersAlone(work.view) : work.mode === "play" ? withRace(work.view) : work.view;
  return { ...work, mode, view };
}

function matchOn(position: Position, side: Side, opponent: Player): Work {
  const players = { blue: opponent, red: opponent, [side]: "person" };
  return inMode(workOf({ ...studyOf(gameFrom(position)), players }, { ...defaultView, side }), "play");
}

/** Every robot takes an order by hand, so a game is on one of the smaller official maps. */
const widestMap = 14;

export async function newMatch(core: Core, opponent: Player): Promise<Work> {
  for (;;) {
    const seed = randomSeed();
    const { position } = await core.read(`seed=${seed}`);
    if (position.width <= widestMap) return { ...matchOn(position, "blue", opponent), seed };
  }
}

/** The same board and seats again, as a work of its own. */
export function rematch({ study, seed }: Work): Work {
  const side = ownSeat(study) ?? "blue";
  return { ...matchOn(lineOf(study).frames[0].position, side, study.players[other(side)]), seed };
}

/** The rung of the ladder that the line on show has beaten, or 0. That level played all of it, on a map that nobody drew on. */
export function rungBeaten(study: Study): number {
  const [side, { frames }] = [ownSeat(study), lineOf(study)];
  const { outcome } = frameAt(frames, Infinity);
  if (!side || !outcome || winnerOf(outcome) !== side) return 0;
  const foe = study.players[other(side)];
  const isFair = frames.every(
    ({ drawn, bots }, index) => !drawn && (index === 0 || (bots?.[other(side)] === foe && !bots[side])),
  );
  return isFair ? rungOf(foe) : 0;
}
