import type { Analysis } from "../../engine/analysis.ts";
import type { Core } from "../../engine/core.ts";
import { hasPiece, type Position, type Side } from "../../game/position.ts";
import { type Solver, solvers } from "../../view/assignment.ts";
import { proving } from "../ask.ts";
import { Slider, Stepper } from "../controls.tsx";
import { DataTable } from "../DataTable.tsx";
import { figure } from "../figure.ts";
import { planOnShow } from "../layers.tsx";
import { RaceChart, type Run, SolverLine } from "../RaceChart.tsx";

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

async function raceOn(core: Core, position: Position, side: Side, dialled: Omit<typeof dials, "proof">) {
  const runs: Run[] = [];
  for (const solver of solvers) {
    const analysis = await core.analyze(position, { side, solver, search: { ...dialled, trace: true } });
    runs.push({ solver, analysis, improvements: analysis.improvements ?? [analysis] });
  }
  return { position, runs, budget: dialled.work };
}

interface Raced {
  readonly race: { readonly runs: readonly Run[] };
  readonly long: Analysis;
}

/** The score to beat, and whether it is proved that none can. */
export function bestOf({ race, long }: Raced) {
  const all = [long, ...race.runs.map((run) => run.analysis)];
  return { score: Math.max(...all.map(({ score }) => score)), optimal: all.some(({ optimal }) => optimal) };
}

/** The chosen solver's improvements, and the one that is on the board. */
function chosenOf({ race, long, solver, improvement }: Raced & { solver: Solver; improvement: number }) {
  const { improvements = [] } = race.runs.find((run) => run.solver === solver) ?? {};
  return { count: improvements.length, shown: improvements[Math.min(improvement, improvements.length) - 1] ?? long };
}

/** Every solver on equal work, beside a longer run of "exact" that tries to prove the optimum. */
export const racing = (board: string, { tunable, side = "blue" }: { tunable: boolean; side?: Side }) =>
  figure({
    board,
    ...planOnShow({ side, layers: ["points", "routes", "grass"] }),
    knobs: { ...dials, solver: "random" as Solver, improvement: Infinity },
    asks: ({ ask }) => ({
      race: ask(
        ["work", "width", "temperature", "noise", "seed"],
        (core, { position, work, width, temperature, noise, seed }) =>
          raceOn(core, position, side, { work, width, temperature, noise, seed }),
      ),
      long: ask(["proof"], (core, { position, proof }) =>
        core.analyze(position, { side, solver: "exact", search: { work: proof } }),
      ),
    }),
    // A board that has been changed has no plan until its own race is over.
    boards: [
      (now) => ({
        view:
          now.race.position === now.position ? { assign: chosenOf(now).shown.assign } : { layers: ["points", "grass"] },
      }),
    ],
    drags: hasPiece,
    tells(now) {
      const {
        race: { runs, budget },
        set,
        say,
      } = now;
      const [best, { count, shown }] = [bestOf(now), chosenOf(now)];
      const slider = (dial: Dial) => (
        <Slider
          key={dial}
          label={say.search.dials[dial]}
          stops={stops[dial]}
          value={now[dial]}
          show={(value) => (value === 0 && dial !== "seed" ? say.search.auto : say.search.short(value))}
          onChange={(value) => set({ [dial]: value, improvement: Infinity })}
        />
      );
      const row = ({ solver, analysis: { score, optimal }, improvements }: Run) => [
        <label key={solver} class="tick">
          <input
            type="radio"
            name="solver"
            checked={solver === now.solver}
            onChange={() => set({ solver, improvement: Infinity })}
          />
          <SolverLine solver={solver} />
          <code>{solver}</code>
        </label>,
        score.toFixed(2),
        (best.score - score).toFixed(2),
        <>
          {(improvements.at(-1)?.work ?? 0).toLocaleString("en")}
          {solver === "exact" && <small>{optimal ? say.search.finished : say.search.unfinished}</small>}
        </>,
      ];
      return {
        titles: [say.search.shown(now.solver, shown)],
        controls: [
          <Stepper
            key="improvement"
            label={say.search.improvement}
            first={1}
            last={count}
            value={Math.min(now.improvement, count)}
            onChange={(improvement) => set({ improvement })}
            say={say}
          />,
          (tunable ? (Object.keys(stops) as Dial[]) : (["work"] as const)).map(slider),
        ],
        readout: best.optimal ? say.search.proved(best.score) : say.search.unproved(best.score, now.proof),
        table: (
          <div class="race">
            <RaceChart {...{ runs, budget, best, shown, say }} chosen={now.solver} />
            <DataTable heads={say.search.heads} rows={runs.map(row)} />
          </div>
        ),
      };
    },
  });
