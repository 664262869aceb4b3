import { useMemo } from "preact/hooks";
import type { Route } from "../engine/analysis.ts";
import type { Side } from "../game/position.ts";
import { onTile, pair } from "./geometry.ts";
import { arrowThrough, chooseLanes } from "./lanes.ts";
import { Badge, Label } from "./marks.tsx";
import { memo } from "./memo.ts";
import type { Palette } from "./palette.ts";
import { concerns, type Overlay, routeName, type Target } from "./scene.ts";
import { names } from "./trimmed.ts";

export const routeLooks = ["race", "spawn", "late", "rest"] as const;
type RouteLook = (typeof routeLooks)[number];

export function lookOf({ role, start }: Route): RouteLook {
  return role === "late" || role === "rest" ? role : start > 0 ? "spawn" : "race";
}

export function strokeOf(look: RouteLook, side: Side, palette: Palette) {
  const { colour, width, dashes } = {
    race: { colour: palette[side].solid, width: 2.6, dashes: undefined },
    spawn: { colour: palette.spawn, width: 2.4, dashes: "5 4.5" },
    late: { colour: palette.late, width: 2.4, dashes: "0.1 4.5" },
    rest: { colour: palette.faint, width: 1.2, dashes: undefined },
  }[look];
  return { stroke: colour, "stroke-width": width, "stroke-dasharray": dashes, "stroke-linecap": "round" as const };
}

type Props = Overlay & { target: Target | null };

/** The routes that are being pointed at. */
function litRoutes({ findings, target }: Props): number[] {
  if (!target) return [];
  const isLit = (route: Route, index: number) =>
    route.path.length > 1 && ("route" in target ? index === target.route : concerns(route, target.tile));
  return findings.analysis.routes.flatMap((route, index) => (isLit(route, index) ? [index] : []));
}

export function Routes(props: Props) {
  const { analysis, settings } = props.findings;
  const arrows = useMemo(() => {
    const lanes = chooseLanes(analysis.routes.map((route) => route.path));
    return analysis.routes.map((route, index) => arrowThrough(route.path, lanes[index] ?? 0));
  }, [analysis]);
  const lit = litRoutes(props);
  const { focus } = props.view.composition;
  const chosen =
    lit.length > 0 ? lit : analysis.routes.flatMap((route, i) => (focus && names(focus, route, i) ? i : []));
  return (
    <g>
      {analysis.routes.map((route, index) => {
        const arrow = arrows[index];
        const emphasis = chosen.length === 0 ? "plain" : chosen.includes(index) ? "lit" : "dim";
        // A single step has no room for its letter, and cannot be confused with another route.
        const named = route.path.length > 2 && (route.role !== "rest" || emphasis === "lit");
        return (
          arrow && (
            <RouteArrow
              key={index}
              index={index}
              line={arrow.line}
              head={arrow.head}
              nameAt={named ? pair(arrow.gate) : null}
              look={lookOf(route)}
              emphasis={emphasis}
              side={settings.side}
              palette={props.palette}
            />
          )
        );
      })}
    </g>
  );
}

interface ArrowProps {
  index: number;
  line: string;
  head: string;
  nameAt: string | null;
  look: RouteLook;
  emphasis: "plain" | "lit" | "dim";
  side: Side;
  palette: Palette;
}

const RouteArrow = memo(({ index, line, head, nameAt, look, emphasis, side, palette }: ArrowProps) => {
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
          <Label size={index < 26 ? 7.5 : 5.5} fill={stroke.stroke}>
            {routeName(index)}
          </Label>
        </g>
      )}
    </g>
  );
});

/** How many robots are spawned on each tile, now or later. */
export function Spawns({ findings, palette }: Overlay) {
  const counts = new Map<string, number>();
  for (const { start, path, count } of findings.analysis.routes) {
    if (start > 0 && path[0]) counts.set(onTile(path[0]), (counts.get(onTile(path[0])) ?? 0) + count);
  }
  return (
    <g transform="translate(0 -13.5)">
      {[...counts].map(([transform, count]) => (
        <g key={transform} transform={transform} data-spawn={count}>
          <Badge text={`+${count}`} fill={palette.spawn} palette={palette} />
        </g>
      ))}
    </g>
  );
}
