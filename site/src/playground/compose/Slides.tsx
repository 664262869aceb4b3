import type { View } from "../../board/view.ts";
import { composeText } from "../../share/words.ts";
import { IconButton } from "../../ui/Glyph.tsx";
import type { SlideEditing } from "../../work/slide-editing.ts";

/** A figure's steps. The chosen one is what the rest of the tab shows and changes. */
export function Slides({ steps, figure }: { steps: SlideEditing; figure: View }) {
  const say = composeText.value;
  return (
    <section class="slides" aria-label={say.steps}>
      <div class="row">
        <h3 class="grow">{say.steps}</h3>
        <button type="button" disabled={steps.isFull.value} onClick={steps.add}>
          {say.add}
        </button>
      </div>
      {steps.slides.value.length === 0 && <p class="facts">{say.aboutSteps}</p>}
      <ol>
        {steps.slides.value.map(({ caption = figure.composition.caption }, index) => (
          <li key={index} class="row">
            <button
              type="button"
              class="plain grow"
              aria-current={index === steps.index.value ? "step" : undefined}
              onClick={() => steps.choose(index)}
            >
              <b>{say.step(index + 1)}</b> {caption}
            </button>
            {index === steps.index.value && (
              <>
                {index > 0 && <IconButton glyph="up" label={say.earlier} onClick={() => steps.moveEarlier(index)} />}
                <IconButton glyph="remove" label={say.remove} onClick={() => steps.remove(index)} />
              </>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
