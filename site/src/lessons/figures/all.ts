import type { Figure } from "../figure.ts";
import {
  chainGraph,
  chainsOpening,
  chainWalk,
  fork,
  forkWalk,
  nearestOpening,
  nearestSmall,
  oneEach,
  spawnsOpening,
  twoChains,
} from "./assignment.tsx";
import { farming, holding, seal, wholeTurn, worstCase } from "./bot.tsx";
import { owned, twoWaves, wall, wave } from "./distances.tsx";
import { fight, recycling, trail } from "./game.tsx";
import { backward, bridge, cutOff, forecast } from "./grass.tsx";
import { lateOpening, secondWave, tie } from "./late.tsx";
import { duel, landGrab } from "./match.tsx";
import { corridor, front, threeFlags } from "./points.tsx";
import { findTheBuild, mistake, outlook, sites } from "./review.tsx";
import { orders, thrifty, weights } from "./score.tsx";
import { beam, race } from "./search.tsx";

/** Every figure, by the name that the prose calls it. */
// biome-ignore format: a row a lesson
export const figures: Readonly<Record<string, Figure>> = {
  trail, fight, recycling, duel, landGrab,
  wave, owned, twoWaves, wall,
  forecast, bridge, backward, cutOff,
  corridor, front, threeFlags,
  nearestSmall, nearestOpening, oneEach,
  chainWalk, chainGraph, chainsOpening, twoChains,
  forkWalk, spawnsOpening, fork,
  tie, lateOpening, secondWave,
  orders, weights, thrifty,
  holding, farming, wholeTurn, worstCase, seal,
  race, beam,
  outlook, mistake, sites, findTheBuild,
};
