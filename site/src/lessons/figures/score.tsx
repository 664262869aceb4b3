import type { Findings, Term } from "../../engine/analysis.ts";
import type { Core } from "../../engine/core.ts";
import { ask, proving, upTo } from "../ask.ts";
import { Slider } from "../controls.tsx";
import { figure, type Picture, type State, type Viewing } from "../figure.ts";
import { defenceLine } from "../layers.tsx";
import { Table } from "../Table.tsx";

export const orders = figure({
  board: "181",
  knobs: {},
  work: async (core, { position }) => ({
    greedy: await ask(core, position, upTo.spawns),
    best: await ask(core, position, { ...upTo.spawns, ...proving }),
  }),
  view: ({ result, say }) => ({
    panels: (["greedy", "best"] as const).map((order) => ({
      shows: defenceLine(result[order]),
      layers: ["points", "routes"],
      title: say.score.order[order],
    })),
    readout: say.score.compared(result.greedy.analysis, result.best.analysis),
  }),
});

type Knobs = { readonly weights: Partial<Record<Term["name"], number>> };

const gains = [0, 0.02, 0.1, 0.3, 0.6, 1, 2, 3, 5, 10, 20];
const costs = [0, -0.04, -0.1, -0.2, -0.5, -1, -2];

export const termOf = ({ analysis }: Findings, name: Term["name"]): Term =>
  analysis.terms.find((term) => term.name === name) ?? { name, count: 0, weight: 0, value: 0 };

const weighing = {
  knobs: { weights: {} } as Knobs,
  work: (core: Core, { position, weights }: State<Knobs>) => ask(core, position, { ...proving, weights }),
  view({ state, result, set, say }: Viewing<Knobs, Findings>): Picture {
    // Nothing is under attack yet on these boards.
    const terms = result.analysis.terms.filter(({ name }) => name !== "held");
    const slider = ({ name, weight }: Term) => {
      const value = state.weights[name] ?? weight;
      const stops = [...new Set([...(name === "matter" ? costs : gains), value])];
      return (
        <Slider
          label={say.score.weightOf(say.score.terms[name])}
          stops={stops.sort((a, b) => Math.abs(a) - Math.abs(b))}
          value={value}
          onChange={(next) => set({ weights: { ...state.weights, [name]: next } })}
        />
      );
    };
    return {
      panels: [{ shows: defenceLine(result), layers: ["points", "routes"] }],
      readout: say.score.total(
        result.analysis.score,
        termOf(result, "contested").count,
        termOf(result, "matter").count,
      ),
      table: (
        <Table
          heads={say.score.heads}
          rows={terms.map((term) => [say.score.terms[term.name], term.count, slider(term), term.value.toFixed(2)])}
        />
      ),
    };
  },
};

export const weights = figure({ board: "288", ...weighing });

export const thrift = { matter: 20, contested: 2 };

export const thrifty = figure({
  board: "33",
  ...weighing,
  challenge: {
    isMet: (result) =>
      termOf(result, "matter").count <= thrift.matter && termOf(result, "contested").count >= thrift.contested,
    answer: [{ weights: { matter: -0.2 } }],
  },
});
