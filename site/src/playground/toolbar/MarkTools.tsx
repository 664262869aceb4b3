import { Icon } from "../../board/Legend.tsx";
import { paintOf } from "../../layers/marks.tsx";
import { marksEn } from "../../text/marks.en.ts";
import { marksJa } from "../../text/marks.ja.ts";
import { type Marking, markTools, type Pen } from "../../tools/marking.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Glyph } from "../../ui/Glyph.tsx";
import { language, palette } from "../../ui/preferences.ts";
import { markColours, markLimits } from "../../view/marks.ts";

const markMessages = { en: marksEn, ja: marksJa };

const shapes = {
  arrow: "M-9 9L9-9M-2-9H9V2",
  path: "M-10 9H-1V-5H10M5-10l5 5-5 5",
  region: "M-10-9H10V9H-10zM-10 1L0-9M-6 9L10-7M4 9l6-6",
  highlight: "M-5-10H5q5 0 5 5V5q0 5-5 5H-5q-5 0-5-5V-5q0-5 5-5z",
  label: "M-9-5v-4H9v4M0-9V10M-4 10h8",
};

function MarkIcon({ tool }: Pick<Pen, "tool">) {
  if (tool === "erase") return <Glyph name="erase" />;
  return (
    <Icon>
      <path d={shapes[tool]} fill="none" stroke="currentColor" stroke-width="2.4" stroke-linecap="round" />
    </Icon>
  );
}

/** The toolbar for marks. */
export function MarkTools({ marking }: { marking: Marking }) {
  const say = markMessages[language.value];
  const pen = marking.pen.value;
  const change = (to: Partial<Pen>) => {
    marking.pen.value = { ...pen, ...to };
  };
  return (
    <>
      <Choice
        label={say.title}
        class="tools"
        options={markTools}
        value={pen.tool}
        onChange={(tool) => change({ tool })}
        show={(tool) => (
          <>
            <MarkIcon tool={tool} />
            <span>{say.tool[tool]}</span>
          </>
        )}
      />
      <p class="hint">
        <strong>{say.hint[pen.tool]}</strong>
      </p>
      <div class="options">
        {pen.tool === "label" && (
          <span class="field">
            <span class="phone-label" aria-hidden="true">
              {say.text}
            </span>
            <input
              class="label-text"
              aria-label={say.text}
              maxLength={markLimits.labelLength}
              value={pen.text}
              onInput={(event) => change({ text: event.currentTarget.value })}
            />
          </span>
        )}
        {pen.tool !== "erase" && (
          <span class="field">
            <span class="phone-label" aria-hidden="true">
              {say.colour}
            </span>
            <Choice
              label={say.colour}
              options={markColours}
              value={pen.colour}
              onChange={(colour) => change({ colour })}
              show={(colour) => (
                <>
                  <span class="paint" style={{ background: paintOf(colour, palette.value) }} />
                  <span class="unseen">{say.colours[colour]}</span>
                </>
              )}
            />
          </span>
        )}
        {pen.tool === "erase" && (
          <button type="button" onClick={marking.clear}>
            {say.clear}
          </button>
        )}
      </div>
    </>
  );
}
