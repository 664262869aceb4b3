import { type Findings, placeOf } from "../../engine/analysis.ts";
import { other } from "../../game/position.ts";
import { assignExample, lookKeys } from "../../keys/table.ts";
import { withRoutes } from "../../layers/plans.ts";
import { at } from "../../text/format.ts";
import type { Editor } from "../../tools/editor.ts";
import { text } from "../../ui/preferences.ts";
import { TextField } from "../../ui/TextField.tsx";
import { assignmentIn, assignmentOf, isByHand, pinsIn, usualAssignment } from "../../view/assignment.ts";
import { type Editable, usualMode, type Work } from "../../work/work.ts";
import { Pointer } from "../panels/Pointer.tsx";
import { SolverChoice } from "./AssignTools.tsx";
import { assignText } from "./words.ts";

/** The user begins with no routes, unless they have chosen a solver, and with the race on show. */
function byHand(work: Work): Work {
  const view = withRoutes(work.view);
  const assignment = isByHand(view) || view.solver ? {} : assignmentOf([], null);
  return { ...work, mode: "assign", view: { ...view, ...assignment } };
}

const bySolver = (work: Work): Work => ({
  ...work,
  mode: usualMode(work.study),
  view: { ...work.view, ...usualAssignment },
});

/** Who assigns the robots, and the way into and out of doing so by hand. */
export function Assigner({ tab, editor, active }: { tab: Editable; editor: Editor; active: boolean }) {
  const say = assignText.value;
  const own = isByHand(editor.view.value);
  return (
    <div class="row assigner">
      {!active && <SolverChoice {...editor} byHand={own} />}
      <button type="button" class="small" onClick={() => tab.change(active ? bySolver : byHand)}>
        {active ? say.stop : say.start}
      </button>
    </div>
  );
}

export function RoutesAsText({ assigning, view }: Pick<Editor, "assigning" | "view">) {
  const assignment = assignmentIn(view.value);
  return (
    <TextField
      label={assignText.value.text}
      rows={2}
      whole
      placeholder={assignExample}
      value={pinsIn(assignment.assign).join("; ")}
      tidy={(typed) => pinsIn(lookKeys.assign.parse(typed, "assign").value ?? "").join("; ")}
      onChange={(routes) => assigning.set(assignmentOf(pinsIn(routes), assigning.solver.value, assignment))}
    />
  );
}

/** Each thing that the user asked for and did not get, with the reason. */
export function Missed({ findings: { analysis, settings }, target }: Pick<Editor, "target"> & { findings: Findings }) {
  if (analysis.missed.length === 0) return null;
  const foe = text.value.side[other(settings.side)];
  return (
    <ul class="routes missed" aria-label={assignText.value.missed}>
      {analysis.missed.map((miss, index) => (
        <Pointer key={index} target={target} at={{ tile: placeOf(miss) }}>
          <b>{at(miss)}</b>
          {text.value.misses[miss.reason](miss, foe)}
        </Pointer>
      ))}
    </ul>
  );
}
