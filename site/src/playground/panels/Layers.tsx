import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { type Control, isOn, type Layer } from "../../board/layer.ts";
import { withLayer } from "../../layers/switches.ts";
import type { Editor } from "../../tools/editor.ts";
import { language, text } from "../../ui/preferences.ts";
import { Tick } from "../../ui/Tick.tsx";
import { switched, techniques } from "../../view/view.ts";
import { type Editable, inView } from "../../work/work.ts";

interface Props {
  tab: Editable;
  editor: Editor;
  hasTurns?: boolean;
}

/** What the board shows, and what the assignment may use. `children` come first among the bot's layers. */
export function Layers({ children, ...props }: Props & { children?: ComponentChildren }) {
  const say = text.value.techniques;
  const { use } = props.editor.view.value;
  return (
    <>
      <fieldset class="checklist">
        <legend>{text.value.layers}</legend>
        <LayerTicks {...props} panel="layers" />
      </fieldset>
      <fieldset class="checklist">
        <legend>{text.value.judging}</legend>
        {children}
        <LayerTicks {...props} panel="judgement" />
      </fieldset>
      <fieldset class="checklist">
        <legend>{say.title}</legend>
        {techniques.map((name) => (
          <div key={name}>
            <Tick
              checked={use.includes(name)}
              onChange={(on) => props.tab.change(inView({ use: switched(techniques, use, name, on) }))}
            >
              {text.value.techniqueName[name]}
            </Tick>
            <p class="facts">{say.about[name]}</p>
          </div>
        ))}
      </fieldset>
    </>
  );
}

/** A box for each layer that belongs in a panel. */
export function LayerTicks({ panel, ...props }: Props & Pick<Control, "panel">) {
  return props.editor.layers
    .filter(({ control }) => control?.panel === panel)
    .map((layer) => <LayerTick key={layer.name} {...props} layer={layer} />);
}

function LayerTick({ tab, editor: { view, scene, drawing }, hasTurns = false, layer }: Props & { layer: Layer }) {
  const on = isOn(layer, view.value);
  const note = useComputed(() => scene.value && layer.control?.note?.(scene.value, language.value)).value;
  if (layer.control?.offered?.({ position: drawing.settled.value, view: view.value, hasTurns }) === false) return null;
  return (
    <div data-layer-box={layer.name}>
      <Tick checked={on} onChange={(next) => tab.change((work) => inView(withLayer(work.view, layer, next))(work))}>
        {layer.words?.[language.value].name}
      </Tick>
      {on && note && (
        <p class="facts" role="status">
          {note}
        </p>
      )}
    </div>
  );
}
