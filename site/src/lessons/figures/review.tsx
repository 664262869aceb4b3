import { findAt } from "../../engine/analysis.ts";
import { judgementFor } from "../../engine/judgement.ts";
import { withBuild } from "../../game/commands.ts";
import { hasPiece, type XY } from "../../game/position.ts";
import { evaluationOf } from "../../layers/evaluation.ts";
import { pays, recyclerWords, sitesIn } from "../../layers/recyclers.tsx";
import { Tick } from "../../ui/Tick.tsx";
import { isBlueAndFree, siting } from "../edits.ts";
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
  view: { layers: ["bar"] },
  drags: hasPiece,
  // Firm, as the next figure's verdict on the same board is.
  asks: ({ ask }) => ({
    judgement: ask([], async (core, { position }) => judgementFor("blue", await core.call("judge", {}, position))),
  }),
  boards: [({ judgement }) => ({ known: { judgement } })],
  tells: ({ judgement, text }) => ({ readout: text.judge.outlook(judgement) }),
});

/** It does nothing about the two robots that can enter. */
const careless = "MOVE 1 3 3 2 3";

export const mistake = figure({
  board: battle,
  knobs: { better: false },
  asks: ({ ask }) => ({
    judged: ask([], (core, { position }) => evaluationOf(core, position, { side: "blue", commands: careless })),
  }),
  boards: [
    ({ better, judged: { verdict } }) => ({
      ...{ commands: { blue: careless, red: "" }, known: { verdict } },
      view: { layers: better ? ["better"] : [] },
    }),
  ],
  tells: ({ better, judged: { verdict }, set, say, text }) => ({
    controls: (
      <Tick checked={better} onChange={(on) => set({ better: on })}>
        {say.review.showBetter}
      </Tick>
    ),
    readout:
      better && verdict
        ? text.judge.sentences([text.judge.verdict("blue", verdict), ...verdict.why.map(text.judge.mistake)])
        : say.review.think,
  }),
});

const farmland = `
  matter 10 10
  turn 4
  6b  10b 8b1 8   8 8 8   8r1 4r 4r
  10b 9b  10b 8b1 8 8 8r1 4r  4r 4r
  4b  10b 8b  8   8 8 8   4r  4r 4r
  6b  4b  8b1 8   8 8 8   8r1 4r 4r
  8b  8b  8b  8b1 8 8 8r1 4r  4r 4r
  8b  6b  8   8   8 8 8   8   4r 4r`;

export const sites = figure({
  board: farmland,
  view: { layers: ["recyclers"] },
  explains: true,
  tells({ scene, say }) {
    const all = sitesIn(scene);
    return { readout: say.review.sites(all.filter(pays).length, all.length) };
  },
});

export const findTheBuild = figure({
  board: battle,
  scrap: true,
  knobs: { site: [0, 0] as XY },
  asks: ({ ask }) => ({
    evaluation: ask([], (core, { position }) =>
      evaluationOf(core, position, { side: "blue", recyclers: true, quick: true }),
    ),
  }),
  boards: [({ site }) => ({ commands: { blue: withBuild("", site), red: "" } })],
  steers: siting(isBlueAndFree),
  tells({ evaluation, site, language }) {
    const chosen = findAt(evaluation.recyclers, site);
    return { readout: chosen ? recyclerWords[language].site(chosen) : "" };
  },
  challenge: {
    isMet: ({ evaluation: { recyclers }, site }) =>
      findAt(recyclers, site)?.margin === Math.max(...recyclers.map(({ margin }) => margin)),
    answer: [[[3, 2]]],
  },
});
