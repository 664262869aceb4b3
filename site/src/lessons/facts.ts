import { gridAt } from "../engine/analysis.ts";
import type { Core } from "../engine/core.ts";
import { resolveTurn } from "../engine/play.ts";
import type { Position, XY } from "../game/position.ts";
import { usualSolver } from "../view/assignment.ts";
import { findingsOf, upTo } from "./ask.ts";
import type { Action, Figure, Questions, Result } from "./figure.ts";
import { nearestOpening, spawnsOpening } from "./figures/assignment.tsx";
import { farming, farmSites, sealBuilds, worstCase } from "./figures/bot.tsx";
import { harvest } from "./figures/game.tsx";
import { bridge, bridgeTile, tripsOf } from "./figures/grass.tsx";
import { landGoal } from "./figures/match.tsx";
import { termOf, thrift, weights } from "./figures/score.tsx";
import { beamWork } from "./figures/search.tsx";
import { runFigure } from "./run.ts";

/** The numbers that the prose quotes, by the names that it gives in braces. */
export type Facts = Readonly<Record<string, number>>;

/** What the core cannot know. The year is text in the prose, as it takes no separator. */
const contest = { rank: 6, entrants: 4577, turnMs: 50 };

/** Each level's percentage against best, from docs/bot.md. The matches are too slow for a build. */
const arena = { arenaGames: 200, minimaxScore: 36.2, mctsScore: 21.5 };

/** How a bot does without chains, spawns and late, from the same page. */
const withoutSteps = { stepsGames: 1000, byRuleScore: 31.8, byRuleLand: 1.8, searchingScore: 53.1 };

/** How a figure stands after a reader has done some things. */
export async function resultOf<Knobs extends object, Asked extends Questions>(
  core: Core,
  figure: Figure<Knobs, Asked>,
  ...actions: Action<NoInfer<Knobs>>[]
): Promise<Result<Knobs, Asked>> {
  const running = await runFigure(figure, core);
  await running.act(...actions);
  const [fault, result] = [running.fault.value, running.result.value];
  running.dispose();
  if (fault) throw fault;
  return result;
}

/** Watches the referee. */
async function rules(core: Core): Promise<Facts> {
  const { position } = await core.read("8b 8 8r");
  const play = async (from: Position, blue = "WAIT") => resolveTurn(core, from, { blue, red: "WAIT" });
  const spawned = await play(position, "SPAWN 1 0 0");
  let lastTurn = 1;
  while (!(await play({ ...position, turn: lastTurn })).frame.outcome) lastTurn++;
  return {
    cost: position.matter.blue - spawned.left.blue.matter,
    income: spawned.frame.position.matter.red - position.matter.red,
    quietTurns: position.countdown,
    lastTurn,
  };
}

const openings = 50;

/** The percentage of the defence points that each stage secures, on the first few seeds' maps. */
async function survey(core: Core): Promise<Facts> {
  const total = { points: 0, nearest: 0, chains: 0, spawns: 0, shaken: 0 };
  for (let seed = 1; seed <= openings; seed++) {
    const { position } = await core.read(String(seed));
    for (const stage of ["nearest", "chains", "spawns", "shaken"] as const) {
      const method = stage === "shaken" ? { ...upTo.spawns, solver: usualSolver } : upTo[stage];
      const { summary } = (await findingsOf(core, position, method)).analysis;
      total[stage] += summary.secured;
      if (stage === "nearest") total.points += summary.toSecure;
    }
  }
  const share = (secured: number) => Math.round((100 * secured) / total.points);
  return {
    openings,
    nearestShare: share(total.nearest),
    chainsShare: share(total.chains),
    spawnsShare: share(total.spawns),
    shakenShare: share(total.shaken),
  };
}

async function fromFigures(core: Core): Promise<Facts> {
  const { findings: river } = await resultOf(core, bridge);
  const { findings: opening } = await resultOf(core, nearestOpening);
  const wide = async (stage: "chains" | "spawns") =>
    (await resultOf(core, spawnsOpening, { stage })).findings.analysis.summary;
  const { findings: weighed } = await resultOf(core, weights);
  const farm = async (site: XY) => harvest((await resultOf(core, farming, { site })).frames);
  const [poor, rich] = [await farm(farmSites.poor), await farm(farmSites.rich)];
  return {
    bridgeTurn: gridAt(river.analysis.grassAt, bridgeTile),
    ...tripsOf(river),
    openingRobots: opening.position.tiles.reduce((sum, { owner, robots }) => sum + (owner === "blue" ? robots : 0), 0),
    openingPoints: opening.analysis.summary.toSecure,
    openingNearest: opening.analysis.summary.secured,
    widePoints: (await wide("chains")).toSecure,
    wideChains: (await wide("chains")).secured,
    securedWeight: termOf(weighed, "secured").weight,
    contestedWeight: termOf(weighed, "contested").weight,
    lateWeight: termOf(weighed, "late").weight,
    poorMatter: poor.matter,
    poorGrass: poor.grass,
    richMatter: rich.matter,
    richGrass: rich.grass,
    worstPoints: (await resultOf(core, worstCase)).findings.analysis.points.length,
  };
}

export async function gatherFacts(core: Core): Promise<Facts> {
  return {
    ...contest,
    ...arena,
    ...withoutSteps,
    ...(await rules(core)),
    ...(await survey(core)),
    ...(await fromFigures(core)),
    landTiles: landGoal.tiles,
    landTurns: landGoal.turns,
    thriftMatter: thrift.matter,
    thriftContested: thrift.contested,
    sealBuilds,
    beamWork,
  };
}
