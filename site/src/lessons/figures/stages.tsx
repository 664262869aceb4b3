import { Choice } from "../../ui/Choice.tsx";
import { ask, upTo } from "../ask.ts";
import { dragging } from "../edits.ts";
import { figure } from "../figure.ts";
import { defenceLine } from "../layers.tsx";

type Stage = keyof typeof upTo;

/** One board solved by the method at each of some stages, starting at the last. */
export function stages(board: string, ...options: readonly [Stage, ...Stage[]]) {
  return figure({
    board,
    knobs: { stage: options.at(-1) ?? options[0] },
    work: (core, { position, stage }) => ask(core, position, upTo[stage]),
    ...dragging(),
    view: ({ state, result, set, say }) => ({
      panels: [{ shows: defenceLine(result), layers: ["points", "routes"], explains: true }],
      controls: options.length > 1 && (
        <Choice
          label={say.stages.title}
          options={options}
          value={state.stage}
          onChange={(stage) => set({ stage })}
          show={(stage) => say.stages.name[stage]}
        />
      ),
      readout: [
        say.figure.secures(result.analysis.summary),
        ...(options.includes("late")
          ? [say.late.supported(result.analysis.points.filter((p) => p.supported).length)]
          : []),
      ].join(say.gap),
    }),
  });
}
