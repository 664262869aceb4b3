import { useComputed } from "@preact/signals";
import { layerNames, partNames, stepNames } from "../../board/view.ts";
import type { Editor } from "../../tools/editor.ts";
import { Tick } from "../../ui/controls.tsx";
import { text } from "../../ui/preferences.ts";
import { type Editable, inView } from "../../work/work.ts";

export const toggled = <T,>(all: readonly T[], on: readonly T[], name: T) =>
  all.filter((other) => on.includes(other) !== (other === name));

/** What the board shows, and what the assignment may use. The layers from `bar` on are switched in the review. */
export function Layers({ tab, editor, hasTurns }: { tab: Editable; editor: Editor; hasTurns: boolean }) {
  const { layers: say, steps: sayStep } = text.value;
  const { layers, hidden, steps, selected } = editor.view.value;
  const recycling = useComputed(() => editor.drawing.position.value.tiles.some((tile) => tile.recycler)).value;
  // A layer with nothing to show says what it is waiting for.
  const notes: Record<string, string | false> = {
    to: layers.includes("to") && !selected && say.chooseTile,
    grass: layers.includes("grass") && !recycling && say.noGrass,
  };
  const parts = (["scrap", "orders", "stripes"] as const).filter(
    (name) => ({ scrap: hidden.includes(name), orders: hasTurns, stripes: recycling })[name],
  );
  return (
    <>
      <fieldset class="checklist">
        <legend>{say.title}</legend>
        {layerNames.slice(0, layerNames.indexOf("bar")).map((name) => (
          <div key={name}>
            <Tick
              checked={layers.includes(name)}
              onChange={() => tab.change(inView({ layers: toggled(layerNames, layers, name) }))}
            >
              {say.name[name]}
            </Tick>
            {notes[name] && <p class="facts">{notes[name]}</p>}
          </div>
        ))}
        {parts.map((name) => (
          <Tick
            key={name}
            checked={!hidden.includes(name)}
            onChange={() => tab.change(inView({ hidden: toggled(partNames, hidden, name) }))}
          >
            {say.part[name]}
          </Tick>
        ))}
      </fieldset>
      <fieldset class="checklist">
        <legend>{sayStep.title}</legend>
        {stepNames.map((name) => (
          <div key={name}>
            <Tick
              checked={steps.includes(name)}
              onChange={() => tab.change(inView({ steps: toggled(stepNames, steps, name) }))}
            >
              {sayStep.name[name]}
            </Tick>
            <p class="facts">{sayStep.about[name]}</p>
          </div>
        ))}
      </fieldset>
    </>
  );
}
