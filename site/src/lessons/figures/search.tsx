import { findingsOf, proving } from "../ask.ts";
import { Slider } from "../controls.tsx";
import { figure } from "../figure.ts";
import { planOnShow } from "../layers.tsx";
import { racing } from "./racing.tsx";

export const race = racing("503", { tunable: false });

export const beamWork = 50_000;

export const beam = figure({
  board: "47",
  ...planOnShow({ solver: "beam" }),
  knobs: { width: 256 },
  asks: ({ ask }) => ({ best: ask([], (core, { position }) => findingsOf(core, position, {}, proving)) }),
  boards: [({ width }) => ({ settings: { search: { work: beamWork, width } } })],
  tells: ({ width, findings: run, best, set, say }) => ({
    controls: (
      <Slider
        label={say.search.dials.width}
        stops={[1, 2, 4, 8, 16, 32, 64, 128, 256]}
        value={width}
        onChange={(next) => set({ width: next })}
      />
    ),
    readout: say.search.beam(run.analysis.score, best.analysis.score, run.analysis.work >= beamWork),
  }),
  challenge: { isMet: ({ findings: run, best }) => run.analysis.score === best.analysis.score, answer: [{ width: 2 }] },
});
