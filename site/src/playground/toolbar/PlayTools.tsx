import { useComputed } from "@preact/signals";
import { Icon } from "../../board/Legend.tsx";
import { OrderMark } from "../../board/OrderMarks.tsx";
import { nextFrameOf } from "../../game/study.ts";
import type { Play } from "../../play/play.ts";
import { type Ordering, type OrderTool, orderTools } from "../../tools/ordering.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Glyph } from "../../ui/Glyph.tsx";
import { palette } from "../../ui/preferences.ts";
import { Yours } from "../review/Candidates.tsx";
import type { Judge } from "../review/judge.ts";
import { playText, studyText } from "../words.ts";

const amounts = ["one", "all"] as const;

interface Props {
  play: Play;
  ordering: Ordering;
}

/** The toolbar for giving orders. */
export function PlayTools({ play, ordering, judge }: Props & { judge: Judge }) {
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
      <Prompt {...{ play, ordering }} />
      <div class="options">
        <Yours judge={judge} />
        {(tool === "move" || tool === "spawn") && (
          <Choice
            label={say.amount}
            options={amounts}
            value={ordering.all.value ? "all" : "one"}
            onChange={(amount) => {
              ordering.all.value = amount === "all";
            }}
            show={(amount) => say.amounts[amount]}
          />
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

/** The one thing that a player most needs to be told. */
function Prompt({ play, ordering }: Props) {
  const advice = useComputed(() => {
    const [say, { orders }, study] = [playText.value, studyText.value, play.study.value];
    const [{ outcome }, tool] = [play.frame.value, ordering.tool.value];
    if (outcome) return say.outcome(outcome);
    if (play.people.value.length === 0) return orders.watch;
    if (play.thinking.value) return say.thinking;
    if (tool !== "move" || !nextFrameOf(study)) return say.hint[tool];
    return study.orders.has(play.frame.value) ? orders.branches : orders.recorded;
  });
  return (
    <p class="hint" role="status">
      <strong>{advice.value}</strong>
    </p>
  );
}
