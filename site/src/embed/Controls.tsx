import { inLanguage } from "../address/link.ts";
import { siteRoot } from "../address/site.ts";
import type { Palette } from "../board/palette.ts";
import { other } from "../game/position.ts";
import { Transport, TurnName, TurnSlider } from "../play/Transport.tsx";
import { boardMessages, type Language } from "../text/messages.ts";
import type { Brush } from "../tools/brush.ts";
import type { DrawingTools } from "../tools/drawing.ts";
import type { Editor } from "../tools/editor.ts";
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
  /** How many steps the figure has. */
  steps: number;
  enlarged: boolean;
  toggleEnlarged(): void;
  /** Absent where there is no legend. */
  toggleLegend?(): void;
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

const routeTools = ["route", "spawn", "erase"] as const;

function RouteTools({ editor: { assigning, view }, language }: { editor: Editor; language: Language }) {
  const say = embedMessages[language];
  return (
    <>
      <fieldset class="tools worded" aria-label={say.tools}>
        {routeTools
          .filter((tool) => tool !== "spawn" || view.value.use.includes("spawns"))
          .map((tool) => (
            <button
              key={tool}
              type="button"
              aria-pressed={tool === assigning.tool.value}
              onClick={() => assigning.setTool(tool)}
            >
              {say.assignTool[tool]}
            </button>
          ))}
      </fieldset>
      <span class="hint">{say.hint.assign}</span>
    </>
  );
}

type ToolProps = Pick<Props, "options" | "state" | "language"> & { palette: Palette; isExercise: boolean };

/** The tools of a figure's mode. */
export function ModeTools({ options: { mode }, state, language, palette, isExercise }: ToolProps) {
  return (
    <>
      {mode === "play" && (
        <div class="bar orders" data-exercise={isExercise || undefined}>
          {state && <OrderTools editor={state.editor} {...{ language, isExercise }} />}
        </div>
      )}
      {mode === "edit" && (
        <div class="bar">{state && <Tools drawing={state.editor.drawing} {...{ language, palette }} />}</div>
      )}
      {mode === "assign" && <div class="bar">{state && <RouteTools editor={state.editor} language={language} />}</div>}
    </>
  );
}

/** The controls at the foot of every figure, with a game's and the steps'. */
export function Bars({ options: { mode, hasTurns }, state, language, steps, ...card }: Props) {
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
      {steps > 0 && hasTurns && mode !== "look" && <div class="bar">{timeline}</div>}
      <div class="bar foot">
        {state && (
          <>
            {stepper || timeline || <span class="hint">{say.hint.look}</span>}
            {card.toggleLegend && (
              <IconButton glyph="list" label={boardMessages[language].legend} onClick={card.toggleLegend} />
            )}
            <IconButton
              glyph={card.enlarged ? "close" : "enlarge"}
              label={card.enlarged ? say.shrink : say.enlarge}
              onClick={card.toggleEnlarged}
            />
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
