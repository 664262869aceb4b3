import { Icon } from "../../board/Legend.tsx";
import { OrderMark } from "../../board/OrderMarks.tsx";
import { levels } from "../../engine/play.ts";
import { botTurnQuestion } from "../../layers/bot.tsx";
import { Copyable } from "../../share/Copyable.tsx";
import type { Editor } from "../../tools/editor.ts";
import { Select } from "../../ui/controls.tsx";
import { palette, text } from "../../ui/preferences.ts";
import { type Editable, inView } from "../../work/work.ts";
import { playText, studyText } from "../words.ts";
import { Pointer } from "./Pointer.tsx";

/** The words of the layer that shows the bot's turn: each order with its reason, and the line that it would send. */
export function Advice({ tab, editor: { live, view, target } }: { tab: Editable; editor: Editor }) {
  const [say, { orders }] = [studyText.value.advice, text.value];
  const planning = live.asking(botTurnQuestion);
  const [plan, busy, title] = [planning.answer.value, planning.busy.value, say.title(view.value.side)];
  return (
    <section class="advice" aria-label={title} aria-busy={busy}>
      <h2>{title}</h2>
      {view.value.level && (
        <Select
          label={say.level}
          options={levels}
          value={view.value.level}
          onChange={(level) => tab.change(inView({ level }))}
          show={(level) => playText.value.player[level] ?? level}
        />
      )}
      {busy && <p class="facts">{playText.value.thinking}</p>}
      {plan?.orders.length === 0 && <p class="facts">{say.nothing}</p>}
      <ul class="routes">
        {plan?.orders.map((order, index) => (
          <Pointer key={index} target={target} at={{ tile: order.from }}>
            <Icon>
              <OrderMark {...order} palette={palette.value} advice />
            </Icon>
            <span>
              <b>{orders.order(order)}</b> <span class="facts">{orders.reason(order)}</span>
            </span>
          </Pointer>
        ))}
      </ul>
      {plan && <Copyable form="commands" content={plan.commands} rows={2} />}
    </section>
  );
}
