import { useComputed } from "@preact/signals";
import type { Editor } from "../../tools/editor.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Select } from "../../ui/controls.tsx";
import { Glyph, IconButton } from "../../ui/Glyph.tsx";
import { assignmentIn, assignmentOf, pinsIn, type Solver, solvers } from "../../view/assignment.ts";
import { spanAt } from "../../view/view.ts";
import { assignText } from "./words.ts";

const glyphs = { route: "route", spawn: "add", block: "block", pin: "pin", order: "order", erase: "erase" } as const;

type Props = Pick<Editor, "assigning" | "scene" | "view">;

/** Who assigns the robots that the user has not. `byHand` offers nobody too. */
export function SolverChoice({ assigning, view, byHand }: Pick<Props, "assigning" | "view"> & { byHand: boolean }) {
  const say = assignText.value;
  const assignment = assignmentIn(view.value);
  const label = byHand ? say.rest : say.solver;
  return (
    <span class="field">
      <span aria-hidden="true">{label}</span>
      <Select<Solver | null>
        label={label}
        options={byHand ? [null, ...solvers] : solvers}
        value={assigning.solver.value}
        onChange={(solver) => assigning.set(assignmentOf(pinsIn(assignment.assign), solver, assignment))}
        show={(solver) => (solver ? say.solvers[solver] : say.nobody)}
      />
    </span>
  );
}

function Serving({ assigning, view, length }: Pick<Props, "assigning" | "view"> & { length: number }) {
  const say = assignText.value;
  const assignment = assignmentIn(view.value);
  const served = Math.min(length, assignment.served?.to ?? length);
  const go = (to: number) => () => assigning.set({ ...assignment, served: spanAt(to) }, "served");
  return (
    <span class="serving">
      <IconButton glyph="previous" label={say.earlier} idle={served === 0} onClick={go(Math.max(0, served - 1))} />
      {`${served} / ${length}`}
      {served < length ? (
        <IconButton glyph="next" label={say.later} onClick={go(served + 1)} />
      ) : (
        <IconButton glyph="reset" label={say.again} onClick={go(0)} />
      )}
    </span>
  );
}

/** The toolbar for assigning by hand. */
export function AssignTools({ assigning, scene, view }: Props) {
  const say = assignText.value;
  const findings = useComputed(() => scene.value?.findings).value;
  const tool = assigning.tool.value;
  const onward = tool === "route" && assigning.chosen.value && say.onward;
  return (
    <>
      <Choice
        label={say.tools}
        class="tools"
        options={assigning.offered.value}
        value={tool}
        onChange={assigning.setTool}
        show={(option) => (
          <>
            <Glyph name={glyphs[option]} />
            <span>{say.tool[option]}</span>
          </>
        )}
      />
      <p class="hint" role="status">
        <strong>{onward || say.hint[tool]}</strong>
      </p>
      <div class="options">
        {assigning.solver.value === "nearest" && findings && (
          <Serving {...{ assigning, view }} length={findings.analysis.queue.length} />
        )}
        <SolverChoice {...{ assigning, view }} byHand />
      </div>
    </>
  );
}
