import { Icon } from "../../board/Legend.tsx";
import { OrderMark } from "../../board/Orders.tsx";
import { Copyable } from "../../share/Copyable.tsx";
import type { Editor } from "../../tools/editor.ts";
import { palette, text } from "../../ui/preferences.ts";
import { playText, studyText } from "../words.ts";
import { Pointer } from "./Pointer.tsx";

/** The words of the layer that shows the bot's turn: each order with its reason, and the line that it would send. */
export function Advice({ live, view, target }: Pick<Editor, "live" | "view" | "target">) {
  const [say, { orders }] = [studyText.value.advice, text.value];
  const [plan, busy, title] = [live.plan.answer.value, live.plan.busy.value, say.title(view.value.side)];
  return (
    <section class="advice" aria-label={title} aria-busy={busy}>
      <h2>{title}</h2>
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
