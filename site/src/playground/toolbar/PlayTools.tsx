import { useComputed } from "@preact/signals";
import { Icon } from "../../board/Legend.tsx";
import { OrderMark } from "../../board/OrderMarks.tsx";
import type { Play } from "../../play/play.ts";
import { type Ordering, type OrderTool, orderTools } from "../../tools/ordering.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Glyph } from "../../ui/Glyph.tsx";
import { palette } from "../../ui/preferences.ts";
import { playText } from "../words.ts";

const amounts = ["one", "all"] as const;

interface Props {
  play: Play;
  ordering: Ordering;
}

/** The toolbar for giving orders. */
export function PlayTools({ play, ordering }: Props) {
  const say = playText.value;
  const tool = ordering.tool.value;
  const side = useComputed(() => play.people.value[0] ?? "blue").value;
  const icon = (kind: OrderTool) =>
    kind === "cancel" ? (
      <Glyph name="close" />
    ) : (
      <Icon>
        <OrderMark kind={kind} side={side} count={1} palette={palette.value} />
      </Icon>
    );
  return (
    <>
      <Choice
        label={say.tools}
        class="tools"
        options={orderTools}
        value={tool}
        onChange={ordering.setTool}
        show={(option) => (
          <>
            {icon(option)}
            <span>{say.tool[option]}</span>
          </>
        )}
      />
      <div class="options">
        {(tool === "move" || tool === "spawn") && (
          <span class="field">
            <span class="phone-label" aria-hidden="true">
              {say.amount}
            </span>
            <Choice
              label={say.amount}
              options={amounts}
              value={ordering.all.value ? "all" : "one"}
              onChange={(amount) => {
                ordering.all.value = amount === "all";
              }}
              show={(amount) => say.amounts[amount]}
            />
          </span>
        )}
        <PlayButton play={play} />
      </div>
    </>
  );
}

function PlayButton({ play }: { play: Play }) {
  const over = useComputed(() => play.frame.value.outcome !== undefined).value;
  return (
    <button type="button" class="primary" aria-disabled={play.thinking.value || over} onClick={play.playTurn}>
      {playText.value.playTurn}
    </button>
  );
}
