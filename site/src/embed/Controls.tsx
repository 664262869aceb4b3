import { inLanguage } from "../address/link.ts";
import { siteRoot } from "../address/site.ts";
import type { Palette } from "../board/palette.ts";
import { other } from "../game/position.ts";
import { Transport, TurnName, TurnSlider } from "../play/Transport.tsx";
import { boardMessages, type Language } from "../text/messages.ts";
import type { Brush } from "../tools/brush.ts";
import type { DrawingTools } from "../tools/drawing.ts";
import { ToolIcon } from "../tools/ToolIcon.tsx";
import { AwaitedLink } from "../ui/AwaitedLink.tsx";
import { Glyph, IconButton } from "../ui/Glyph.tsx";
import { OrderTools } from "./OrderTools.tsx";
import type { FigureOptions } from "./options.ts";
import type { FigureState } from "./state.ts";
import { embedMessages } from "./words.ts";

interface Props {
  options: FigureOptions;
  /** Null while there is no board, when the bars are empty but keep their room. */
  state: FigureState | null;
  language: Language;
  palette: Palette;
  /** How many steps the figure has. */
  steps: number;
}

function Steps({ step, steps, language }: Pick<FigureState, "step"> & Pick<Props, "steps" | "language">) {
  const say = boardMessages[language].steps;
  const last = step.value === steps - 1;
  const go = (to: number) => () => {
    step.value = Math.max(0, to);
  };
  return (
    <>
      <IconButton glyph="previous" label={say.back} idle={step.value === 0} onClick={go(step.value - 1)} />
      <button type="button" class="primary next" onClick={go(last ? 0 : step.value + 1)}>
        {last ? say.again : say.next}
      </button>
      <span class="hint count">{`${step.value + 1} / ${steps}`}</span>
    </>
  );
}

const tools = ["move", "robots", "recycler", "owner", "grass", "erase"] as const;

function Tools({ drawing, language, palette }: { drawing: DrawingTools; language: Language; palette: Palette }) {
  const [text, say] = [boardMessages[language], embedMessages[language]];
  const brush = drawing.brush.value;
  const change = (to: Partial<Brush>) => () => drawing.setBrush(to);
  const named = (label: string) => ({ title: label, "aria-label": label });
  return (
    <>
      <fieldset class="tools" aria-label={say.tools}>
        {tools.map((tool) => (
          <button
            key={tool}
            type="button"
            {...named(text.toolName[tool])}
            aria-pressed={tool === brush.tool}
            onClick={change({ tool })}
          >
            <ToolIcon {...{ tool, brush, palette }} />
          </button>
        ))}
        {(brush.tool === "robots" || brush.tool === "recycler" || brush.tool === "owner") && (
          <button
            type="button"
            {...named(say.paintFor(text.side[brush.side]))}
            onClick={change({ side: other(brush.side) })}
          >
            <b style={{ color: palette[brush.side].text }}>{text.side[brush.side]}</b>
          </button>
        )}
      </fieldset>
      <span class="hint">{brush.tool === "move" ? say.hint.edit : text.toolName[brush.tool]}</span>
    </>
  );
}

/** The controls under a figure: a game's, the mode's own, Reset and the way to the playground. */
export function Bars({ options: { mode, hasTurns }, state, language, palette, steps }: Props) {
  const say = embedMessages[language];
  const stepper = state && steps > 0 && <Steps step={state.step} {...{ steps, language }} />;
  const moving = hasTurns && state && { play: state.editor.play, language };
  const timeline = moving && (
    <>
      <Transport {...moving} />
      <TurnSlider {...moving} />
      <TurnName {...moving} />
    </>
  );
  const inPlayground = (link: string) =>
    language === "en" ? link || siteRoot : inLanguage(link || siteRoot, language);
  return (
    <>
      {mode === "play" && (
        <div class="bar orders">{state && <OrderTools editor={state.editor} language={language} />}</div>
      )}
      {mode !== "look" && steps > 0 && <div class="bar">{stepper}</div>}
      {mode === "edit" && hasTurns && <div class="bar">{timeline}</div>}
      <div class="bar">
        {state && (
          <>
            {mode === "edit" ? (
              <Tools drawing={state.editor.drawing} {...{ language, palette }} />
            ) : (
              (mode === "look" && stepper) || timeline || <span class="hint">{say.hint.look}</span>
            )}
            <IconButton glyph="reset" label={say.reset} idle={!state.touched.value} onClick={state.resetByReader} />
            <AwaitedLink link={state.link} to={inPlayground} target="_blank" title={say.open}>
              <span>{say.open}</span>
              <Glyph name="open" />
            </AwaitedLink>
          </>
        )}
      </div>
    </>
  );
}
