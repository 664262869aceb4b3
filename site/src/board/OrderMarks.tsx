import type { Order } from "../engine/play.ts";
import { type Side, sameXY, type XY } from "../game/position.ts";
import { beside, centreOf, onTile, pair, toward } from "./geometry.ts";
import { entryIf } from "./Legend.tsx";
import type { LegendEntry } from "./layer.ts";
import type { Palette } from "./palette.ts";
import { Badge, Label, RecyclerMark } from "./symbols.tsx";

// Orders that are given are solid, in their side's colour. The bot's advice is hollow and in ink, so that the two
// differ in grey too, and from the thin lines of routes.

interface MarkProps {
  kind: Order["kind"];
  side: Side;
  count: number;
  palette: Palette;
  advice?: boolean;
}

function paintsOf({ side, palette, advice }: Omit<MarkProps, "kind">) {
  return advice
    ? { fill: palette.paper, edge: palette.ink, text: palette.ink }
    : { fill: palette[side].text, edge: palette.paper, text: palette.onSolid };
}

/** A stubby arrow with its count. It points along `way`. */
function MoveMark({ way, ...props }: Omit<MarkProps, "kind"> & { way: XY }) {
  const [x, y] = toward([0, 0], way, 1);
  const at = (along: number, across: number) => pair([along * x + across * y, along * y - across * x]);
  const outline = [at(-9, 5), at(2, 5), at(2, 8.5), at(12, 0), at(2, -8.5), at(2, -5), at(-9, -5)];
  const [{ fill, edge, text }, { count }] = [paintsOf(props), props];
  return (
    <>
      <path d={`M${outline.join(" ")}z`} fill={fill} stroke={edge} stroke-width="2.4" paint-order="stroke" />
      <Label size={count < 10 ? 9.5 : count < 100 ? 7.5 : 5} fill={text}>
        {count}
      </Label>
    </>
  );
}

function Plus({ text, ...props }: Omit<MarkProps, "kind"> & { text: string }) {
  const paints = paintsOf(props);
  return (
    <Badge text={text} fill={paints.fill} palette={{ ...props.palette, paper: paints.edge, onSolid: paints.text }} />
  );
}

/** An order's mark, for the board, a legend or a list. */
export function OrderMark(props: MarkProps) {
  const { kind, side, count, palette, advice } = props;
  if (kind === "move") return <MoveMark {...props} way={[1, 0]} />;
  if (kind === "hold") {
    const corners = "M-11-5v-6h6M5-11h6v6M11 5v6h-6M-5 11h-6v-6";
    return <path d={corners} fill="none" stroke={advice ? palette.ink : palette[side].text} stroke-width="1.5" />;
  }
  if (kind === "spawn") {
    return (
      <g transform="scale(1.5)">
        <Plus {...props} text={`+${count}`} />
      </g>
    );
  }
  const inked = { ...palette, [side]: { ...palette[side], solid: palette.ink } };
  return (
    <>
      <RecyclerMark side={side} palette={advice ? inked : palette} planned />
      <g transform="translate(9 -9)">
        <Plus {...props} text="+" />
      </g>
    </>
  );
}

/** Orders that do the same, as several commands may, become one. */
export function merged(orders: readonly Order[]): Order[] {
  const alike = new Map<string, Order>();
  for (const order of orders) {
    const key = [order.kind, order.from, order.to].join();
    alike.set(key, { ...order, count: order.count + (alike.get(key)?.count ?? 0) });
  }
  return [...alike.values()];
}

interface Looks {
  palette: Palette;
  advice?: boolean;
}

function Placed({ order, oncoming, crowded, ...looks }: Looks & { order: Order; oncoming: boolean; crowded: boolean }) {
  const { kind, side, count, from, to } = order;
  if (kind === "move") {
    const edge = toward(centreOf(from), centreOf(to), 21);
    return (
      <g transform={`translate(${pair(beside(edge, centreOf(to), crowded ? -13 : oncoming ? 8 : 0))})`}>
        <MoveMark {...{ side, count, ...looks }} way={[to[0] - from[0], to[1] - from[1]]} />
      </g>
    );
  }
  const fit = { build: "", hold: " scale(1.5)", spawn: " translate(10 -12.5) scale(0.75)" }[kind];
  return (
    <g transform={onTile(from) + (crowded && kind === "spawn" ? " translate(-18)" : "") + fit}>
      <OrderMark {...{ kind, side, count, ...looks }} />
    </g>
  );
}

/** One turn's orders, a person's or a bot's. They make way for any that lie `beside` them on the same tiles. */
export function Orders({
  orders,
  beside: others = [],
  ...looks
}: Looks & { orders: readonly Order[]; beside?: readonly Order[] }) {
  const distinct = merged(orders);
  return (
    <g pointer-events="none" data-given={looks.advice ? undefined : "true"}>
      {distinct.map((order, index) => (
        <g
          // The next turn's order of the same kind takes over this one's elements.
          key={order.kind + (index - distinct.findIndex(({ kind }) => kind === order.kind))}
          data-order={order.kind}
          data-side={order.side}
          data-from={order.from.join()}
          data-to={order.to.join()}
        >
          <Placed
            order={order}
            oncoming={distinct.some(({ from, to }) => sameXY(from, order.to) && sameXY(to, order.from))}
            crowded={others.some(
              ({ from, to }) =>
                (sameXY(from, order.from) && sameXY(to, order.to)) ||
                (sameXY(from, order.to) && sameXY(to, order.from)),
            )}
            {...looks}
          />
        </g>
      ))}
    </g>
  );
}

/** An entry for each kind of order that there is. */
export function orderEntries(
  orders: readonly Order[],
  looks: Looks,
  meanings: Readonly<Record<Order["kind"], string>>,
): LegendEntry[] {
  return (["move", "spawn", "build", "hold"] as const).flatMap((kind) => {
    const side = orders.find((order) => order.kind === kind)?.side;
    return entryIf(side, side && <OrderMark {...{ kind, side, ...looks }} count={1} />, meanings[kind]);
  });
}
