import { Icon } from "../board/Legend.tsx";
import { OrderMark } from "../board/Orders.tsx";
import { Copyable } from "../share/Copyable.tsx";
import { wordProblem } from "../text/messages.ts";
import { palette, text } from "../ui/preferences.ts";
import { Pointer } from "./Pointer.tsx";
import type { Playground } from "./state.ts";
import { playText, studyText } from "./words.ts";

/** The words of the layer that shows the bot's turn: each order with its reason, and the line that it would send. */
export function Advice({ playground: { advice, view, target } }: { playground: Playground }) {
  const { layers, side } = view.value;
  if (!layers.includes("bot")) return null;
  const [say, { orders }] = [studyText.value.advice, text.value];
  const [plan, fault] = [advice.answer.value, advice.fault.value];
  return (
    <section class="card advice" aria-label={say.title(side)} aria-busy={!plan && !fault}>
      <h2>{say.title(side)}</h2>
      {fault && (
        <p class="error" role="alert">
          {wordProblem(fault, text.value)}
        </p>
      )}
      {!plan && !fault && <p class="facts">{playText.value.thinking}</p>}
      {plan?.orders.length === 0 && <p class="facts">{say.nothing}</p>}
      <ul class="routes">
        {plan?.orders.map((order, index) => (
          <Pointer key={index} target={target} at={{ tile: order.from }}>
            <Icon>
              <OrderMark {...order} palette={palette.value} />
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
