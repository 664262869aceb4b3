import { type Solver, solvers } from "../../board/assignment.ts";
import type { Findings } from "../../engine/analysis.ts";
import type { Side } from "../../game/position.ts";
import { ask, proving } from "../ask.ts";
import { Chart, Pen, type Run } from "../Chart.tsx";
import { Slider, Stepper } from "../controls.tsx";
import { dragging } from "../edits.ts";
import { figure } from "../figure.ts";
import { defenceLine } from "../layers.tsx";
import { Table } from "../Table.tsx";

/** For width and noise, 0 leaves the choice to the solver. */
const stops = {
  work: [300, 1000, 3000, 10_000, 30_000, 100_000, 300_000, 1_000_000],
  width: [0, 1, 2, 4, 8, 16, 32, 64, 128, 256],
  temperature: [0.1, 0.3, 1, 3, 10, 30],
  noise: [0, 1, 2, 4, 8, 16, 32],
  seed: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
  proof: [1_000_000, proving.search.work, 20_000_000, 50_000_000],
};

type Dial = keyof typeof stops;

const dials: Record<Dial, number> = {
  work: 100_000,
  width: 0,
  temperature: 1,
  noise: 0,
  seed: 0,
  proof: proving.search.work,
};

/** Every solver on equal work, beside a longer run of "exact" that tries to prove the optimum. */
export const racing = (board: string, { tunable, side = "blue" }: { tunable: boolean; side?: Side }) =>
  figure({
    board,
    knobs: { ...dials, solver: "random" as Solver, step: Infinity },
    async work(core, { position, work, width, temperature, noise, seed, proof }) {
      const runs: (Run & Findings)[] = [];
      for (const solver of solvers) {
        const search = { work, width, temperature, noise, seed, trace: true };
        const findings = await ask(core, position, { side, solver, search });
        runs.push({ ...findings, solver, steps: findings.analysis.improvements ?? [findings.analysis] });
      }
      const { analysis: long } = await ask(core, position, { side, solver: "exact", search: { work: proof } });
      const all = [long, ...runs.map((run) => run.analysis)];
      const best = { score: Math.max(...all.map(({ score }) => score)), optimal: all.some(({ optimal }) => optimal) };
      return { runs, best, budget: work, proof };
    },
    ...dragging(),
    view({ state, result: { runs, best, budget, proof }, set, say }) {
      const chosen = runs.find(({ solver }) => solver === state.solver);
      if (!chosen) return { panels: [], readout: "" };
      const step = Math.min(state.step, chosen.steps.length);
      const shown = chosen.steps[step - 1] ?? chosen.analysis;
      const slider = (dial: Dial) => (
        <Slider
          key={dial}
          label={say.search.dials[dial]}
          stops={stops[dial]}
          value={state[dial]}
          show={(value) => (value === 0 && dial !== "seed" ? say.search.auto : say.search.short(value))}
          onChange={(value) => set({ [dial]: value, step: Infinity })}
        />
      );
      const row = ({ solver, analysis: { score, optimal }, steps }: Run) => [
        <label key={solver} class="tick">
          <input
            type="radio"
            name="solver"
            checked={solver === state.solver}
            onChange={() => set({ solver, step: Infinity })}
          />
          <Pen solver={solver} />
          <code>{solver}</code>
        </label>,
        score.toFixed(2),
        (best.score - score).toFixed(2),
        <>
          {(steps.at(-1)?.work ?? 0).toLocaleString("en")}
          {solver === "exact" && <small>{optimal ? say.search.finished : say.search.unfinished}</small>}
        </>,
      ];
      return {
        panels: [
          {
            shows: defenceLine({ ...chosen, analysis: shown }),
            layers: ["points", "routes", "grass"],
            title: say.search.shown(chosen.solver, shown),
          },
        ],
        controls: [
          <Stepper
            key="step"
            label={say.search.step}
            first={1}
            last={chosen.steps.length}
            value={step}
            onChange={(step) => set({ step })}
            say={say}
          />,
          (tunable ? (Object.keys(stops) as Dial[]) : (["work"] as const)).map(slider),
        ],
        readout: best.optimal ? say.search.proved(best.score) : say.search.unproved(best.score, proof),
        table: (
          <div class="race">
            <Chart {...{ runs, budget, best, shown, say }} chosen={chosen.solver} />
            <Table heads={say.search.heads} rows={runs.map(row)} />
          </div>
        ),
      };
    },
  });
