import { hasPiece } from "../../game/position.ts";
import { Choice } from "../../ui/Choice.tsx";
import { upTo } from "../ask.ts";
import { figure } from "../figure.ts";
import { planOnShow } from "../layers.tsx";

type Stage = keyof typeof upTo;

/** One board solved by the method at each of some stages, starting at the last. */
export function stages(board: string, ...options: readonly [Stage, ...Stage[]]) {
  return figure({
    board,
    ...planOnShow(),
    explains: true,
    knobs: { stage: options.at(-1) ?? options[0] },
    boards: [({ stage }) => ({ view: upTo[stage] })],
    drags: hasPiece,
    tells: ({ stage: chosen, findings, set, say }) => ({
      controls: options.length > 1 && (
        <Choice
          label={say.stages.title}
          options={options}
          value={chosen}
          onChange={(stage) => set({ stage })}
          show={(stage) => say.stages.name[stage]}
        />
      ),
      readout: [
        say.figure.secures(findings.analysis.summary),
        ...(options.includes("late")
          ? [say.late.supported(findings.analysis.points.filter((p) => p.supported).length)]
          : []),
      ].join(say.gap),
    }),
  });
}
