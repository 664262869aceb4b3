import { ask, proving } from "../ask.ts";
import { Slider } from "../controls.tsx";
import { figure } from "../figure.ts";
import { defenceLine } from "../layers.tsx";
import { racing } from "./racing.tsx";

export const race = racing("503", { tunable: false });

export const beamWork = 50_000;

export const beam = figure({
  board: "47",
  knobs: { width: 256 },
  work: async (core, { position, width }) => ({
    run: await ask(core, position, { solver: "beam", search: { work: beamWork, width } }),
    best: await ask(core, position, proving),
  }),
  view: ({ state, result: { run, best }, set, say }) => ({
    panels: [{ shows: defenceLine(run), layers: ["points", "routes"] }],
    controls: (
      <Slider
        label={say.search.dials.width}
        stops={[1, 2, 4, 8, 16, 32, 64, 128, 256]}
        value={state.width}
        onChange={(width) => set({ width })}
      />
    ),
    readout: say.search.beam(run.analysis.score, best.analysis.score, run.analysis.work >= beamWork),
  }),
  challenge: { isMet: ({ run, best }) => run.analysis.score === best.analysis.score, answer: [{ width: 2 }] },
});
