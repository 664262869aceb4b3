import { composeText } from "../../share/words.ts";
import { IconButton } from "../../ui/Glyph.tsx";
import type { View } from "../../view/view.ts";
import type { StepEditing } from "../../work/step-editing.ts";

/** A figure's steps. The chosen one is what the rest of the tab shows and changes. */
export function Steps({ editing, figure }: { editing: StepEditing; figure: View }) {
  const say = composeText.value;
  return (
    <section class="steps" aria-label={say.steps}>
      <div class="row">
        <h3 class="grow">{say.steps}</h3>
        <button type="button" disabled={editing.isFull.value} onClick={editing.add}>
          {say.add}
        </button>
      </div>
      {editing.steps.value.length === 0 && <p class="facts">{say.aboutSteps}</p>}
      <ol>
        {editing.steps.value.map(({ caption = figure.caption }, index) => (
          <li key={index} class="row">
            <button
              type="button"
              class="plain grow"
              aria-current={index === editing.index.value ? "step" : undefined}
              onClick={() => editing.choose(index)}
            >
              <b>{say.step(index + 1)}</b> {caption}
            </button>
            {index === editing.index.value && (
              <>
                {index > 0 && <IconButton glyph="up" label={say.earlier} onClick={() => editing.moveEarlier(index)} />}
                <IconButton glyph="remove" label={say.remove} onClick={() => editing.remove(index)} />
              </>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
