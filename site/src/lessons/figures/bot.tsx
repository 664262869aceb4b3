import { tilesWhere } from "../../board/Composed.tsx";
import { findAt, gridAt, never } from "../../engine/analysis.ts";
import { Fault } from "../../engine/fault.ts";
import { planTurn } from "../../engine/play.ts";
import { checkerboard } from "../../game/checkerboard.ts";
import { tileAt, withTile, type XY } from "../../game/position.ts";
import { ask, idle, playOut, upTo } from "../ask.ts";
import { Stepper } from "../controls.tsx";
import { dragging, isBlueAndFree, painted, placing, siting } from "../edits.ts";
import { figure } from "../figure.ts";
import { Flags, revised } from "../layers.tsx";
import { Table } from "../Table.tsx";
import { lasts } from "./flag.ts";
import { harvest } from "./game.tsx";

const gate: XY = [3, 1];
const besieger: XY = [4, 1];

export const holding = figure({
  board: `
    matter 20 0
    8b 8b 8b  .  8r  8r 8r
    8b 8b 8b1 8b 8r1 8r 8r
    8b 8b 8b  .  8r  8r 8r`,
  knobs: { robots: 1 },
  async work(core, { position, robots }) {
    const besieged = withTile(position, besieger, { ...tileAt(position, besieger), robots });
    const findings = await ask(core, besieged, upTo.spawns);
    return revised(findings, { routes: findings.analysis.routes.filter(({ role }) => role === "hold") });
  },
  ...dragging((tile) => tile.owner === "blue" && tile.robots > 0),
  view({ state, result, set, say, text }) {
    const hold = findAt(result.analysis.holds, gate);
    return {
      panels: [{ shows: result, layers: ["routes"] }],
      controls: (
        <Stepper
          label={say.game.robotsOf("red")}
          first={1}
          last={3}
          value={state.robots}
          onChange={(robots) => set({ robots })}
          say={say}
        />
      ),
      readout: hold ? text.explain.hold[hold.status](hold, "blue") : "",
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
  knobs: { site: farmSites.poor as XY },
  async work(core, { position, site }) {
    const built = painted(position, site, "recycler");
    const frames = await playOut(core, built, tileAt(built, site).scrap, idle);
    return { findings: await ask(core, built, upTo.nearest), turns: frames.length - 1, ...harvest(frames) };
  },
  ...siting(isBlueAndFree),
  view: ({ result, say }) => ({
    panels: [{ shows: result.findings, layers: ["grass"], scrap: true }],
    readout: say.game.harvest(result.turns, result),
  }),
});

export const wholeTurn = figure({
  board: `
    matter 30 20
    turn 6
    8b  9b  10b 8b  8b1 8r1 8r  8r  6r 8
    10b 8b  9b  8b  6b  8r2 9r  8r  8r 6
    8b  10b 8b  .   8b1 .   8r  10r 8r 8
    6   8b  8b  8b1 8   8   8r1 8r  9r 8
    8   6   8   8   8   8   8   8   6  8`,
  knobs: {},
  work: async (core, { position }) => ({
    findings: await ask(core, position, upTo.nearest),
    plan: await planTurn(core, position, "blue", { level: "greedy" }),
  }),
  ...dragging(),
  view: ({ result: { findings, plan }, say, text }) => ({
    panels: [{ shows: findings, answers: { plan }, layers: ["bot"] }],
    readout: plan.commands.replaceAll(";", "; "),
    table: (
      <Table
        wordy
        heads={say.bot.heads}
        rows={plan.orders.map((order) => [text.orders.order(order), text.orders.reason(order)])}
      />
    ),
  }),
});

const timedRuns = 9;

export const worstCase = figure({
  board: checkerboard(),
  knobs: { timings: 0 },
  async work(core, { position, timings }) {
    const findings = await ask(core, position);
    const times: number[] = [];
    while (timings > 0 && times.length < timedRuns) {
      const began = performance.now();
      await core.analyze(position, findings.settings);
      times.push(performance.now() - began);
    }
    return { findings, median: times.sort((a, b) => a - b)[timedRuns >> 1] };
  },
  view: ({ state, result: { findings, median }, set, say }) => ({
    panels: [{ shows: findings, layers: ["points"] }],
    controls: (
      <button type="button" class="primary" onClick={() => set({ timings: state.timings + 1 })}>
        {say.bot.time}
      </button>
    ),
    readout: [
      say.bot.points(findings.analysis.points.length),
      ...(median === undefined ? [] : [say.bot.timed(Math.round(median), timedRuns)]),
    ].join(say.gap),
  }),
});

export const sealBuilds = 2;

const home: XY = [0, 2];

export const seal = figure({
  board: `
    8b 8b 8b  8b .  .  8b 8r 8r  8r .
    8b 8b 8b  8b 9b 4b 8b 8r 8r2 8r 8r
    8b 8b 8b1 8b .  .  .  8r 8r  8r .
    8b 8b 8b  8b 6b 9b 8b 8r 8r2 8r 8r
    8b 8b 8b  8b .  .  8b 8r 8r  8r .`,
  knobs: {},
  async work(core, { position }) {
    const built = position.tiles.filter((tile) => tile.recycler).length;
    if (built > sealBuilds) throw new Fault({ code: "refused", message: "too many recyclers" });
    const findings = await ask(core, position, upTo.nearest);
    const { foe, grassAt } = findings.analysis;
    const lasting = tilesWhere(grassAt, (turn) => turn === never);
    const red = lasting.filter((at) => gridAt(foe, at) !== never).length;
    const isSealed = lasts(findings, home) && gridAt(foe, home) === never;
    return { findings, isSealed, blue: lasting.length - red, red };
  },
  ...placing("recycler", isBlueAndFree, { several: true }),
  refusal: (say) => say.bot.allBuilt(sealBuilds),
  view: ({ result, say }) => ({
    panels: [{ shows: result.findings, layers: ["grass"], scrap: true, over: <Flags tiles={[home]} /> }],
    readout: result.isSealed
      ? say.bot.sealed(result.blue, result.red)
      : lasts(result.findings, home)
        ? say.bot.open
        : say.figure.flagLost,
  }),
  challenge: { isMet: ({ isSealed, blue, red }) => isSealed && blue > red, answer: [[[5, 1]], [[5, 3]]] },
});
