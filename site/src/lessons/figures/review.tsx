import { judgementOf } from "../../board/ask-scene.ts";
import { evaluationOf } from "../../board/evaluation.ts";
import { findAt } from "../../engine/analysis.ts";
import { step } from "../../engine/play.ts";
import { withBuild } from "../../game/commands.ts";
import type { XY } from "../../game/position.ts";
import { ask, upTo } from "../ask.ts";
import { Tick } from "../controls.tsx";
import { dragging, isBlueAndFree, siting } from "../edits.ts";
import { figure } from "../figure.ts";

const battle = `
  matter 10 10
  turn 9
  8b 8b 8b 8b1 8r1 8r 8r 8r
  8b 8b 8b 8b  .   8r 8r 8r
  8b 8b 8b 8b  8r2 8r 8r 8r
  8b 8b 8b 8b1 .   8r 8r 8r`;

export const outlook = figure({
  board: battle,
  knobs: {},
  work: async (core, { position }) => ({
    findings: await ask(core, position, upTo.nearest),
    evaluation: await evaluationOf(core, position, { side: "blue" }),
  }),
  ...dragging(),
  view: ({ result: { findings, evaluation }, text }) => ({
    panels: [{ shows: findings, layers: ["bar"], answers: { evaluation } }],
    readout: text.judge.outlook(evaluation),
  }),
});

/** It does nothing about the two robots that can enter. */
const careless = "MOVE 1 3 3 2 3";

export const mistake = figure({
  board: battle,
  knobs: { better: false },
  async work(core, { position }) {
    return {
      findings: await ask(core, position, upTo.nearest),
      turn: await step(core, position, { blue: careless, red: "" }),
      advice: await judgementOf(core, position, { side: "blue", commands: careless }),
    };
  },
  view: ({ state, result: { findings, turn, advice }, set, say, text }) => ({
    panels: [{ shows: findings, answers: { turn, advice: state.better ? advice : null } }],
    controls: <Tick label={say.review.showBetter} checked={state.better} onChange={(better) => set({ better })} />,
    readout: text.judge.sentences([
      text.judge.cost("blue", advice.verdict.cost),
      ...advice.verdict.why.map(text.judge.mistake),
    ]),
  }),
});

const farmland = `
  matter 10 0
  turn 4
  6b  10b 6b  8b1 8 8 8r1 8r
  10b 9b  10b 8b  8 8 8r  8r
  4b  10b 4b  8b1 8 8 8r1 8r
  6b  4b  8b  6b  8 8 8r  8r
  8b  8b  8b  8b1 8 8 8r1 8r`;

export const sites = figure({
  board: farmland,
  knobs: {},
  async work(core, { position }) {
    return {
      findings: await ask(core, position, upTo.nearest),
      evaluation: await evaluationOf(core, position, { side: "blue", recyclers: true }),
    };
  },
  view: ({ result: { findings, evaluation }, say }) => ({
    panels: [{ shows: findings, layers: ["recyclers"], answers: { evaluation }, explains: true }],
    readout: say.review.sites(
      evaluation.recyclers.filter(({ change }) => change > 0).length,
      evaluation.recyclers.length,
    ),
  }),
});

export const findTheBuild = figure({
  board: battle,
  knobs: { site: [0, 0] as XY },
  async work(core, { position, site }) {
    const commands = withBuild("", site);
    const { recyclers } = await evaluationOf(core, position, { side: "blue", recyclers: true });
    return {
      findings: await ask(core, position, upTo.nearest),
      turn: await step(core, position, { blue: commands, red: "" }),
      chosen: findAt(recyclers, site),
      best: Math.max(...recyclers.map(({ margin }) => margin)),
    };
  },
  ...siting(isBlueAndFree),
  view: ({ result: { findings, turn, chosen }, text }) => ({
    panels: [{ shows: findings, answers: { turn }, scrap: true }],
    readout: chosen ? text.judge.site(chosen) : "",
  }),
  challenge: { isMet: ({ chosen, best }) => chosen?.margin === best, answer: [[[3, 2]]] },
});
