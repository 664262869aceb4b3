import type { Findings, Term } from "../../engine/analysis.ts";
import { findingsOf, proving, upTo } from "../ask.ts";
import { Slider } from "../controls.tsx";
import { DataTable } from "../DataTable.tsx";
import { figure } from "../figure.ts";
import { planOnShow } from "../layers.tsx";

export const orders = figure({
  board: "181",
  ...planOnShow(upTo.spawns),
  asks: ({ ask }) => ({ greedy: ask([], (core, { position }) => findingsOf(core, position, upTo.spawns)) }),
  boards: [() => ({}), () => ({ settings: proving })],
  tells: ({ greedy, findings, say }) => ({
    titles: [say.score.order.greedy, say.score.order.best],
    readout: say.score.compared(greedy.analysis, findings.analysis),
  }),
});

const gains = [0, 0.02, 0.1, 0.3, 0.6, 1, 2, 3, 5, 10, 20];
const costs = [0, -0.04, -0.1, -0.2, -0.5, -1, -2];

export const termOf = ({ analysis }: Findings, name: Term["name"]): Term =>
  analysis.terms.find((term) => term.name === name) ?? { name, count: 0, weight: 0, value: 0 };

export const weights = figure({
  board: "288",
  ...planOnShow(),
  knobs: { chosen: {} as Partial<Record<Term["name"], number>> },
  boards: [({ chosen }) => ({ settings: { ...proving, weights: chosen } })],
  tells({ chosen, findings, set, say }) {
    // Nothing is under attack yet on these boards.
    const terms = findings.analysis.terms.filter(({ name }) => name !== "held");
    const slider = ({ name, weight }: Term) => {
      const value = chosen[name] ?? weight;
      const stops = [...new Set([...(name === "matter" ? costs : gains), value])];
      return (
        <Slider
          label={say.score.weightOf(say.score.terms[name])}
          stops={stops.sort((a, b) => Math.abs(a) - Math.abs(b))}
          value={value}
          onChange={(next) => set({ chosen: { ...chosen, [name]: next } })}
        />
      );
    };
    return {
      readout: say.score.total(
        findings.analysis.score,
        termOf(findings, "contested").count,
        termOf(findings, "matter").count,
      ),
      table: (
        <DataTable
          heads={say.score.heads}
          rows={terms.map((term) => [say.score.terms[term.name], term.count, slider(term), term.value.toFixed(2)])}
        />
      ),
    };
  },
});

export const thrift = { matter: 20, contested: 2 };

export const thrifty = figure({
  ...weights,
  board: "33",
  challenge: {
    isMet: ({ findings }) =>
      termOf(findings, "matter").count <= thrift.matter && termOf(findings, "contested").count >= thrift.contested,
    answer: [{ chosen: { matter: -0.2 } }],
  },
});
