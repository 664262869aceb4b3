import { limits } from "../../game/position.ts";
import { symmetries, tools } from "../../tools/brush.ts";
import type { DrawingTools } from "../../tools/drawing.ts";
import { ToolIcon } from "../../tools/ToolIcon.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { NumberField, SideChoice } from "../../ui/controls.tsx";
import { palette, text } from "../../ui/preferences.ts";
import { Glossed } from "../start/Glossed.tsx";

/** The drawing tools, what to try with the chosen one, and the settings that it uses. `seed` names an untouched map. */
export function DrawTools({ drawing, seed }: { drawing: DrawingTools; seed?: string }) {
  const say = text.value.tools;
  const { setBrush } = drawing;
  const brush = drawing.brush.value;
  const { tool } = brush;
  return (
    <>
      <Choice
        label={say.title}
        class="tools"
        options={tools}
        value={tool}
        onChange={(chosen) => setBrush({ tool: chosen })}
        show={(option) => (
          <>
            <ToolIcon tool={option} brush={brush} palette={palette.value} />
            <span>{text.value.toolName[option]}</span>
          </>
        )}
      />
      <p class="hint">
        <strong>
          <Glossed>{say.hint[tool]}</Glossed>
        </strong>{" "}
        {tool === "move" && seed && text.value.newMap.opened(seed)}
      </p>
      <div class="options">
        {(tool === "robots" || tool === "recycler" || tool === "owner") && (
          <span class="field">
            <span class="phone-label" aria-hidden="true">
              {say.side}
            </span>
            <SideChoice label={say.side} value={brush.side} onChange={(side) => setBrush({ side })} />
          </span>
        )}
        {(tool === "robots" || tool === "scrap") && (
          <NumberField
            key={tool}
            label={say.amount[tool]}
            value={brush[tool]}
            min={1}
            max={limits[tool]}
            onChange={(amount) => setBrush({ [tool]: amount })}
          />
        )}
        {(tool !== "move" || brush.symmetry !== "none") && (
          <span class="field">
            <span aria-hidden="true">{say.symmetry}</span>
            <Choice
              label={say.symmetry}
              options={symmetries}
              value={brush.symmetry}
              onChange={(symmetry) => setBrush({ symmetry })}
              show={(symmetry) => say.symmetries[symmetry]}
            />
          </span>
        )}
      </div>
    </>
  );
}
