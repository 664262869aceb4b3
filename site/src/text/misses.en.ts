import type { Miss } from "../engine/bridge.ts";

/** `foe` is the other side's name. */
export type MissWords = Readonly<Record<Miss["reason"], (miss: Miss, foe: string) => string>>;

/** Why a route that the user gave does not do what they asked. */
export const missesEn: MissWords = {
  late: ({ arrival, foe, supports }, name) =>
    `The robot arrives on turn ${arrival}; ${name} is there on ${foe}.${supports ? " It counts only as late support." : ""}`,
  unreachable: () => "No way leads there.",
  throughFront: (_, foe) => `Every way that is in time crosses a point where ${foe} can meet the robot.`,
  blocked: () => "One of your own recyclers closes the way.",
  afterChainEnd: () => "The route has ended: it goes on only from a defence point, and only with chains on.",
  alreadyCovered: () => "Another robot covers it already.",
  alreadyMine: () => "It is yours already.",
  notAPoint: () => "It is not a collision point, so it earns nothing.",
  offBoard: () => "It is off the board.",
  noRobot: () => "No free robot of yours stands there.",
  noSpawn: () => "Nothing can be spawned there: the tile is not sure to be yours by then.",
  noMatter: () => "The matter does not pay for this.",
  spawnTooLate: () => "By that turn, every point has been decided.",
  spawnsOff: () => "Spawns are switched off.",
  noBlock: (_, foe) => `A block needs an empty tile of yours with a ${foe} robot beside it.`,
};
