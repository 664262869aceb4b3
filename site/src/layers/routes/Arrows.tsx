import { useMemo } from "preact/hooks";
import { pair } from "../../board/geometry.ts";
import type { Painted } from "../../board/layer.ts";
import { memo } from "../../board/memo.ts";
import type { Palette } from "../../board/palette.ts";
import type { Target } from "../../board/scene.ts";
import { Label } from "../../board/symbols.tsx";
import { concerns, type Route } from "../../engine/analysis.ts";
import type { Side } from "../../game/position.ts";
import { isChosen, type Letters, lookOf, type RouteChoice, type RouteLook, routeNames } from "../../view/letters.ts";
import { arrowThrough, chooseLanes } from "./lanes.ts";

function strokeOf(look: RouteLook, side: Side, palette: Palette) {
  const { colour, width, dashes } = {
    race: { colour: palette[side].solid, width: 2.6, dashes: undefined },
    spawn: { colour: palette.spawn, width: 2.4, dashes: "5 4.5" },
    late: { colour: palette.late, width: 2.4, dashes: "0.1 4.5" },
    rest: { colour: palette.faint, width: 1.2, dashes: undefined },
  }[look];
  return { stroke: colour, "stroke-width": width, "stroke-dasharray": dashes, "stroke-linecap": "round" as const };
}

/** A piece of a route's line, for a legend or a list. */
export const RouteSwatch = ({ look, side, palette }: Painted<{ look: RouteLook; side: Side }>) => (
  <path d="M-12 0h24" {...strokeOf(look, side, palette)} />
);

export interface ArrowsShown {
  /** All of the assignment's, so that one that is left out keeps its letter. */
  readonly routes: readonly Route[];
  readonly drawn: readonly Route[];
  readonly letters: Letters;
  readonly focus: RouteChoice;
  readonly side: Side;
  readonly target: Target | null;
}

export function Arrows({ routes, drawn, letters, focus, side, target, palette }: Painted<ArrowsShown>) {
  const arrows = useMemo(() => {
    const lanes = chooseLanes(drawn.map(({ path }) => path));
    return drawn.map(({ path }, i) => arrowThrough(path, lanes[i] ?? 0));
  }, [drawn]);
  const names = useMemo(() => routeNames(routes, letters), [routes, letters]);
  const isPointed = (route: Route) =>
    target &&
    route.path.length > 1 &&
    ("route" in target ? route === routes[target.route] : concerns(route, target.tile));
  const pointed = drawn.filter(isPointed);
  const lit = pointed.length > 0 ? pointed : routes.filter((route, index) => isChosen(focus, route, names[index]));
  return drawn.map((route, i) => {
    const [arrow, index] = [arrows[i], routes.indexOf(route)];
    const emphasis = lit.length === 0 ? "plain" : lit.includes(route) ? "lit" : "dim";
    // A single step has no room for its letter, and cannot be confused with another route.
    const named = route.path.length > 2 && (route.role !== "rest" || emphasis === "lit");
    return (
      arrow && (
        <Arrow
          key={index}
          {...{ index, emphasis, side, palette }}
          line={arrow.line}
          head={arrow.head}
          name={names[index] ?? ""}
          nameAt={named ? pair(arrow.gate) : null}
          look={lookOf(route)}
        />
      )
    );
  });
}

interface ArrowProps {
  index: number;
  line: string;
  head: string;
  name: string;
  nameAt: string | null;
  look: RouteLook;
  emphasis: "plain" | "lit" | "dim";
  side: Side;
}

const Arrow = memo(({ index, line, head, name, nameAt, look, emphasis, side, palette }: Painted<ArrowProps>) => {
  const stroke = strokeOf(look, side, palette);
  return (
    <g data-route={index} data-emphasis={emphasis} opacity={emphasis === "dim" ? 0.25 : undefined}>
      <path
        d={line}
        fill="none"
        stroke={stroke.stroke}
        stroke-width="8"
        stroke-opacity={emphasis === "lit" ? 0.25 : 0}
        pointer-events="stroke"
      />
      <path d={line} fill="none" {...stroke} />
      <path d={head} fill={stroke.stroke} />
      {nameAt && (
        <g transform={`translate(${nameAt})`}>
          <circle r="5.2" fill={palette.paper} stroke={stroke.stroke} />
          <Label size={name.length === 1 ? 7.5 : 5.5} fill={stroke.stroke}>
            {name}
          </Label>
        </g>
      )}
    </g>
  );
});
