import { allLayers } from "../../layers/all.ts";
import { composeText } from "../../share/words.ts";
import { NumberField, Select } from "../../ui/controls.tsx";
import { language, text } from "../../ui/preferences.ts";
import { TextField } from "../../ui/TextField.tsx";
import { Tick } from "../../ui/Tick.tsx";
import type { Goal } from "../../view/goal.ts";
import { tidyLine } from "../../view/spelling.ts";
import { figureLimits, switched, techniques, type View } from "../../view/view.ts";

interface Props {
  view: View;
  compose(change: Partial<View>, group?: string): void;
}

const goalKinds = ["secure", "first", "best", "win", "farm"] as const;

function goalOf(kind: Goal["kind"], { tile }: View): Goal {
  if (kind === "secure") return { kind, count: 1 };
  return kind === "first" ? { kind, at: tile ?? [0, 0] } : { kind };
}

/** The switches and the exercise that a live figure gives its reader. */
export function ForReaders({ view, compose }: Props) {
  const [say, { goal, switches }] = [composeText.value, view];
  // A technique and a layer of one name are the technique.
  const labels = new Map<string, string | undefined>([
    ...allLayers
      .filter(
        ({ name, control }) => control?.key === "layers" && (view.layers.includes(name) || switches.includes(name)),
      )
      .map(({ name, words }) => [name, words?.[language.value].name] as const),
    ...techniques.map((name) => [name, text.value.techniqueName[name]] as const),
  ]);
  return (
    <div class="choices">
      <fieldset class="ticks">
        <legend>{say.switches}</legend>
        {[...labels].map(([name, label]) => (
          <Tick
            key={name}
            checked={switches.includes(name)}
            onChange={(on) => compose({ switches: switched([...labels.keys()], switches, name, on) })}
          >
            {label}
          </Tick>
        ))}
      </fieldset>
      <div class="row wrapping">
        <span class="field">
          <span aria-hidden="true">{say.goal}</span>
          <Select
            label={say.goal}
            options={[null, ...goalKinds.filter((kind) => kind !== "first" || view.tile || goal?.kind === kind)]}
            value={goal?.kind ?? null}
            onChange={(kind) => compose(kind ? { goal: goalOf(kind, view) } : { goal: null, hint: "", answer: "" })}
            show={(kind) => (kind ? say.goals[kind] : say.noGoal)}
          />
        </span>
        {goal?.kind === "secure" && (
          <NumberField
            label={say.count}
            value={goal.count}
            min={1}
            max={99}
            onChange={(count) => compose({ goal: { ...goal, count } })}
          />
        )}
      </div>
      {goal && (
        <>
          <TextField
            label={say.hintText}
            rows={1}
            longest={figureLimits.caption}
            value={view.hint}
            tidy={tidyLine}
            onChange={(hint) => compose({ hint }, "hint")}
          />
          <TextField
            label={say.answer}
            rows={2}
            longest={figureLimits.answer}
            placeholder={say.aboutAnswer}
            value={view.answer}
            tidy={(typed) => typed.trim()}
            onChange={(answer) => compose({ answer }, "answer")}
          />
        </>
      )}
    </div>
  );
}
