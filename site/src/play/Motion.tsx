import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { onTile, unit } from "../board/geometry.ts";
import { merged } from "../board/OrderMarks.tsx";
import type { Palette } from "../board/palette.ts";
import { Label, RecyclerMark, RobotMark } from "../board/symbols.tsx";
import type { Order, Turn } from "../engine/play.ts";
import { sameXY, tileAt, type XY } from "../game/position.ts";

// The board shows the new position at once. Over it, stand-ins act out the turn in the order of the rules, while the
// pieces that they will become are hidden. There are two acts, and only the one in progress is in the document, so
// that the turn's first frame is quick.
const longestMs = 520;
/** Each act's share of the whole. */
const shares = { orders: 0.6, aftermath: 0.4 };
/** Shares of their acts. */
const [built, fought] = [1 / 3, 0.625];

const flash = (from: number, peak: number): Keyframe[] => [
  { opacity: 0, scale: 0.4 },
  { opacity: 0, scale: 0.4, offset: from },
  { opacity: 1, scale: 1, offset: peak },
  { opacity: 0, scale: 1.2 },
];

function keyframesOf({ motion, way }: DOMStringMap): Keyframe[] {
  const start = { translate: "0 0" };
  if (motion === "move") return [start, { ...start, offset: built, easing: "ease-in-out" }, { translate: way }];
  if (motion === "fight") return flash(0, fought / 2);
  if (motion === "recycle") return flash(fought / 2, fought);
  return [{ scale: 0 }, { scale: 1, offset: built }, { scale: 1 }];
}

const burst = "M0-17l4 9 9-5-4 9 9 4-9 4 4 9-9-5-4 9-4-9-9 5 4-9-9-4 9-4-4-9 9 5z";

const placed = (at: XY, mark: ComponentChildren) => <g transform={onTile(at)}>{mark}</g>;

const wayOf = ({ from, to }: Order) => `${(to[0] - from[0]) * unit}px ${(to[1] - from[1]) * unit}px`;

/** The tiles whose pieces change during a turn, other than by leaving. */
function busyTiles({ orders }: Turn): XY[] {
  return orders.map(({ to }) => to).filter((at, i, all) => all.findIndex((other) => sameXY(other, at)) === i);
}

interface Props {
  turn: Turn;
  palette: Palette;
}

/** Acts out the turn that has just been played. For those who ask for less motion, it shows nothing. */
export function Motion({ turn, palette, withinMs }: Props & { withinMs: number }) {
  const group = useRef<SVGGElement>(null);
  const [act, setAct] = useState<keyof typeof shares | null>(() =>
    matchMedia("(prefers-reduced-motion: reduce)").matches ? null : "orders",
  );

  useLayoutEffect(() => {
    if (!act || !group.current) return;
    const timing = { duration: shares[act] * Math.min(longestMs, withinMs), fill: "forwards" } as const;
    const actors = [...group.current.querySelectorAll<SVGElement>("[data-motion]")];
    const animations = actors.map((actor) => actor.animate(keyframesOf(actor.dataset), timing));
    const clock = group.current.animate(null, timing);
    clock.onfinish = () => setAct(act === "orders" ? "aftermath" : null);
    const hidden = act === "orders" ? stillToCome(turn, group.current) : [];
    for (const element of hidden) element.style.opacity = "0";
    return () => {
      for (const animation of [clock, ...animations]) animation.cancel();
      for (const element of hidden) element.style.opacity = "";
    };
  }, [act]);

  return (
    <g ref={group} pointer-events="none">
      {act === "orders" && <StandIns turn={turn} palette={palette} />}
      {act === "aftermath" && <Losses turn={turn} palette={palette} />}
    </g>
  );
}

/** The pieces that the stand-ins will become, and the next turn's orders. */
function stillToCome(turn: Turn, group: SVGGElement): SVGElement[] {
  const busy = new Set(busyTiles(turn).map(String));
  const pieces = [...(group.ownerSVGElement?.querySelectorAll<SVGElement>("[data-piece], [data-given]") ?? [])];
  return pieces.filter((piece) => "given" in piece.dataset || busy.has(piece.dataset.at ?? ""));
}

function StandIns({ turn, palette }: Props) {
  const orders = merged(turn.orders);
  const moves = orders.filter(({ kind }) => kind === "move");
  const staying = busyTiles(turn).map((at) => {
    const { owner, robots } = tileAt(turn.before, at);
    const count = moves.reduce((left, move) => left - (sameXY(move.from, at) ? move.count : 0), robots);
    return owner && count > 0 && placed(at, <RobotMark side={owner} palette={palette} count={count} />);
  });
  const made = orders
    .filter(({ kind }) => kind !== "move")
    .map(({ kind, side, count, from }) =>
      placed(
        from,
        <g data-motion={kind}>
          {kind === "build" ? <RecyclerMark {...{ side, palette }} /> : <RobotMark {...{ side, palette, count }} />}
        </g>,
      ),
    );
  // All that go the same way share one animation.
  const moving = [...new Set(moves.map(wayOf))].map((way) => (
    <g key={way} data-motion="move" data-way={way}>
      {moves
        .filter((move) => wayOf(move) === way)
        .map(({ side, count, from }) => placed(from, <RobotMark {...{ side, palette, count }} />))}
    </g>
  ));
  return <>{[staying, made, moving]}</>;
}

function Losses({ turn, palette }: Props) {
  return (
    <>
      {turn.aftermath.map(({ kind, count, from }) =>
        placed(
          from,
          <g data-motion={kind}>
            {kind === "fight" && <path d={burst} fill={palette.tie.fill} stroke={palette.tie.solid} />}
            <Label y={kind === "fight" ? 0 : 13} size={10} fill={kind === "fight" ? palette.ink : palette.grass.solid}>
              −{kind === "fight" ? count : 1}
            </Label>
          </g>,
        ),
      )}
    </>
  );
}
