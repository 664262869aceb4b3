import { type Findings, findAt, gridAt, never, placeOf, tilesWhere } from "../../engine/analysis.ts";
import type { Core } from "../../engine/core.ts";
import { planTurn } from "../../engine/play.ts";
import { checkerboard } from "../../game/checkerboard.ts";
import { hasPiece, type Position, tileAt, withTile, type XY } from "../../game/position.ts";
import { routeWords } from "../../layers/routes/words.ts";
import { assignmentOf } from "../../view/assignment.ts";
import { findingsOf, idle, playedFrames, upTo } from "../ask.ts";
import { Stepper } from "../controls.tsx";
import { DataTable } from "../DataTable.tsx";
import { isBlueAndFree, painted, placing, siting } from "../edits.ts";
import { figure } from "../figure.ts";
import { flagsOn } from "../layers.tsx";
import { lasts } from "./flag.ts";
import { harvest } from "./game.tsx";

const gate: XY = [3, 1];
const besieger: XY = [4, 1];

/** The part of a plan that answers an attack, as an assignment. */
function defenceIn({ analysis: { routes, holds } }: Findings) {
  const guards = routes.filter(({ role }) => role === "hold").map(({ assign }) => assign);
  const blocks = holds.filter(({ status }) => status === "blocked").map((hold) => `block ${placeOf(hold)}`);
  return assignmentOf([...guards, ...blocks], null);
}

export const holding = figure({
  board: `
    matter 20 0
    8b 8b 8b  .  8r  8r 8r
    8b 8b 8b1 8b 8r1 8r 8r
    8b 8b 8b  .  8r  8r 8r`,
  view: { layers: ["routes"], use: upTo.spawns.use },
  knobs: { robots: 1 },
  asks: ({ ask }) => ({
    plan: ask(["robots"], (core, { position, robots }) =>
      findingsOf(core, withTile(position, besieger, { ...tileAt(position, besieger), robots }), upTo.spawns),
    ),
  }),
  boards: [({ plan }) => ({ position: plan.position, view: defenceIn(plan) })],
  drags: (tile) => tile.owner === "blue" && tile.robots > 0,
  tells({ robots, findings, set, say, language }) {
    const hold = findAt(findings.analysis.holds, gate);
    return {
      controls: (
        <Stepper
          label={say.game.robotsOf("red")}
          first={1}
          last={3}
          value={robots}
          onChange={(count) => set({ robots: count })}
          say={say}
        />
      ),
      readout: hold ? routeWords[language].hold[hold.status](hold, "blue") : "",
    };
  },
});

export const farmSites = { rich: [1, 1], poor: [4, 2] } as const;

export const farming = figure({
  board: `
    6b  9b  4b 8b  6b  8b 8 8
    10b 8b  9b 6b  4b  8b 8 8r
    8b  10b 6b 4b  10b 4b 8 8
    4b  8b  9b 10b 6b  8b 8 8`,
  view: { layers: ["grass"] },
  scrap: true,
  knobs: { site: farmSites.poor as XY },
  asks: ({ ask }) => ({
    frames: ask(["site"], (core, { position, site }) =>
      playedFrames(core, painted(position, site, "recycler"), tileAt(position, site).scrap, idle),
    ),
  }),
  boards: [({ frames, position }) => ({ position: frames[0] ?? position })],
  steers: siting(isBlueAndFree),
  tells: ({ frames, say }) => ({ readout: say.game.harvest(frames.length - 1, harvest(frames)) }),
});

const level = "greedy";

export const wholeTurn = figure({
  board: `
    matter 30 20
    turn 6
    8b  9b  10b 8b  8b1 8r1 8r  8r  6r 8
    10b 8b  9b  8b  6b  8r2 9r  8r  8r 6
    8b  10b 8b  .   8b1 .   8r  10r 8r 8
    6   8b  8b  8b1 8   8   8r1 8r  9r 8
    8   6   8   8   8   8   8   8   6  8`,
  view: { layers: ["bot"], level },
  asks: ({ ask }) => ({ plan: ask([], (core, { position }) => planTurn(core, position, "blue", { level })) }),
  drags: hasPiece,
  tells: ({ plan, say, text }) => ({
    readout: plan.commands.replaceAll(";", "; "),
    table: (
      <DataTable
        wordy
        heads={say.bot.heads}
        rows={plan.orders.map((order) => [text.orders.order(order), text.orders.reason(order)])}
      />
    ),
  }),
});

const timedRuns = 9;

/** The milliseconds that each of some runs of the whole method takes, in order. */
async function timesOf(core: Core, position: Position, runs: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < runs) {
    const began = performance.now();
    await core.analyze(position, { side: "blue" });
    times.push(performance.now() - began);
  }
  return times.sort((a, b) => a - b);
}

export const worstCase = figure({
  board: checkerboard(),
  view: { layers: ["points"] },
  knobs: { timings: 0 },
  asks: ({ ask }) => ({
    times: ask(["timings"], (core, { position, timings }) => timesOf(core, position, timings > 0 ? timedRuns : 0)),
  }),
  tells({ timings, times, findings, set, say }) {
    const median = times[timedRuns >> 1];
    return {
      controls: (
        <button type="button" class="primary" onClick={() => set({ timings: timings + 1 })}>
          {say.bot.time}
        </button>
      ),
      readout: [
        say.bot.points(findings.analysis.points.length),
        ...(median === undefined ? [] : [say.bot.timed(Math.round(median), timedRuns)]),
      ].join(say.gap),
    };
  },
});

export const sealBuilds = 2;

const home: XY = [0, 2];

/** Whether Red is shut out from the flag, and each side's tiles once the recyclers have finished. */
export function sealOf(findings: Findings) {
  const { foe, grassAt } = findings.analysis;
  const lasting = tilesWhere(grassAt, (turn) => turn === never);
  const red = lasting.filter((at) => gridAt(foe, at) !== never).length;
  return { isSealed: lasts(findings, home) && gridAt(foe, home) === never, blue: lasting.length - red, red };
}

const building = placing("recycler", isBlueAndFree, { several: true });

export const seal = figure({
  board: `
    8b 8b 8b  8b .  .  8b 8r 8r  8r .
    8b 8b 8b  8b 9b 4b 8b 8r 8r2 8r 8r
    8b 8b 8b1 8b .  .  .  8r 8r  8r .
    8b 8b 8b  8b 6b 9b 8b 8r 8r2 8r 8r
    8b 8b 8b  8b .  .  8b 8r 8r  8r .`,
  view: { layers: ["grass"] },
  layers: [flagsOn(home)],
  scrap: true,
  knobs: { refused: false },
  tap(at, now) {
    const { position } = building(at, now) ?? now;
    const refused = position.tiles.filter((tile) => tile.recycler).length > sealBuilds;
    return refused ? { refused } : { refused, position };
  },
  tells({ refused, findings, say }) {
    const { isSealed, blue, red } = sealOf(findings);
    const unsealed = lasts(findings, home) ? say.bot.open : say.figure.flagLost;
    return {
      readout: isSealed ? say.bot.sealed(blue, red) : unsealed,
      refusal: refused && say.bot.allBuilt(sealBuilds),
    };
  },
  challenge: {
    isMet({ findings }) {
      const { isSealed, blue, red } = sealOf(findings);
      return isSealed && blue > red;
    },
    answer: [[[5, 1]], [[5, 3]]],
  },
});
