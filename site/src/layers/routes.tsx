import { centreOf, onTile, pair, toward } from "../board/geometry.ts";
import { entryIf, scaled } from "../board/Legend.tsx";
import type { Layer, LegendEntry, Painted } from "../board/layer.ts";
import { memo } from "../board/memo.ts";
import type { Scene, Target } from "../board/scene.ts";
import { cropSight, placesIn, searchSight } from "../board/sight.ts";
import { Badge, RecyclerMark } from "../board/symbols.tsx";
import { type Findings, findAt, type Hold, type Place, placeOf, type Route } from "../engine/analysis.ts";
import type { Miss } from "../engine/bridge.ts";
import { onBoard, type Side, sameXY } from "../game/position.ts";
import type { Language } from "../text/messages.ts";
import { isChosen, lookOf, routeLooks, routeNames } from "../view/letters.ts";
import { Arrows, type ArrowsShown, RouteSwatch } from "./routes/Arrows.tsx";
import { explainAssignment, explainRoute } from "./routes/sentences.ts";
import { routeWords } from "./routes/words.ts";

export interface RoutesShown extends ArrowsShown {
  readonly findings: Findings;
  readonly holds: readonly Hold[];
  readonly missed: readonly Miss[];
}

/** The routes that a figure has not left out. */
function drawnOf(routes: readonly Route[], scene: Scene): readonly Route[] {
  const [{ routes: chosen, hide, letters }, inCrop] = [scene.view, cropSight(scene)];
  if (!inCrop && chosen.length === 0 && !hide.includes("spare")) return routes;
  const names = routeNames(routes, letters);
  return routes.filter((route, index) => {
    if (inCrop && !route.path.some(inCrop)) return false;
    return chosen.length > 0 ? isChosen(chosen, route, names[index]) : route.role !== "rest" || !hide.includes("spare");
  });
}

/** A late robot that earns its credit is drawn as late, with no cross, so a solver's plan looks the same as a text. */
const crossedOf = (missed: readonly Miss[]): readonly Miss[] =>
  missed.some(({ supports }) => supports) ? missed.filter(({ supports }) => !supports) : missed;

/** The assignment of some findings, as far as a scene shows it. */
export function routesOf(findings: Findings, scene: Scene, target: Target | null = null): RoutesShown {
  const [{ routes, holds, missed }, { letters, focus }, sight] = [findings.analysis, scene.view, searchSight(scene)];
  return {
    ...{ findings, routes, letters, focus, target },
    drawn: drawnOf(routes, scene),
    side: findings.settings.side,
    holds: placesIn(sight, holds),
    missed: placesIn(sight, crossedOf(missed)),
  };
}

type HoldProps = Painted<{ side: Side; status: Hold["status"] }>;

function HoldMark({ side, palette, status }: HoldProps) {
  if (status === "blocked") return <RecyclerMark side={side} palette={palette} planned />;
  return (
    <rect
      x="-18.5"
      y="-18.5"
      width="37"
      height="37"
      rx="3"
      fill="none"
      stroke={status === "held" ? palette[side].solid : palette.alarm}
      stroke-width="1.8"
      stroke-dasharray={status === "held" ? undefined : "5 3.5"}
    />
  );
}

const PlacedHold = memo(({ x, y, ...hold }: Place & HoldProps) => (
  <g transform={onTile([x, y])} data-hold={hold.status}>
    <HoldMark {...hold} />
  </g>
));

const Holds = ({ holds, side, palette }: Painted<RoutesShown>) =>
  holds.map(({ x, y, status }) => <PlacedHold key={`${x},${y}`} {...{ x, y, side, status, palette }} />);

/** Ties each missed point to its robot, unless a route already goes there. */
function MissedWays({ findings: { position }, drawn, missed, palette }: Painted<RoutesShown>) {
  const lines = missed.map((miss) => {
    const ends = [miss.from, placeOf(miss)] as const;
    const walked = drawn.some(({ path }) => ends.every((end) => path.some((tile) => sameXY(tile, end))));
    if (miss.route < 0 || walked || sameXY(...ends) || !ends.every((end) => onBoard(position, end))) return "";
    const [from, to] = [centreOf(ends[0]), centreOf(ends[1])];
    return `M${pair(toward(from, to, 12))}L${pair(toward(to, from, 12))}`;
  });
  return (
    lines.some(Boolean) && <path d={lines.join("")} stroke={palette.alarm} stroke-width="1.6" stroke-dasharray="4 3" />
  );
}

const MissMark = ({ palette }: Painted<object>) => (
  <>
    <circle r="6.5" fill={palette.alarm} stroke={palette.paper} />
    <path d="M-2.6-2.6l5.2 5.2m0-5.2l-5.2 5.2" stroke={palette.onSolid} stroke-width="1.8" stroke-linecap="round" />
  </>
);

const SpawnMark = ({ count, palette }: Painted<{ count: number }>) => (
  <Badge text={`+${count}`} fill={palette.spawn} palette={palette} />
);

const QueueMark = ({ place, palette }: Painted<{ place: number }>) => (
  <Badge text={place} fill={palette.ink} palette={palette} />
);

/** The points that are numbered: those put first and, while `nearest` is stepped through, those served or to defend. */
function queueOf({ analysis, settings: { order = "", served } }: Findings) {
  return analysis.queue
    .map((at, index) => ({ at, place: index + 1 }))
    .filter(
      ({ at, place }) =>
        order.split(" ").includes(at.join()) ||
        (served !== undefined && (place <= served || findAt(analysis.points, at)?.kind === "defence")),
    );
}

/** The robots spawned on each tile, now or later; the order of `nearest`; and a cross where a point was missed. */
function Badges({ findings, drawn, missed, palette }: Painted<RoutesShown>) {
  const spawns = new Map<string, number>();
  for (const { start, path, count } of drawn) {
    if (start > 0 && path[0]) spawns.set(onTile(path[0]), (spawns.get(onTile(path[0])) ?? 0) + count);
  }
  const served = findings.settings.served ?? Infinity;
  return (
    <g pointer-events="none">
      {[...spawns].map(([place, count]) => (
        <g key={place} transform={`${place} translate(0 -13.5)`} data-spawn={count}>
          <SpawnMark {...{ count, palette }} />
        </g>
      ))}
      {queueOf(findings).map(({ at, place }) => (
        <g
          key={at.join()}
          transform={`${onTile(at)} translate(-12 12)`}
          opacity={place <= served ? undefined : 0.4}
          data-queue={place}
        >
          <QueueMark {...{ place, palette }} />
        </g>
      ))}
      {missed
        .filter((miss) => onBoard(findings.position, placeOf(miss)))
        .map((miss, index) => (
          <g key={index} transform={`${onTile(placeOf(miss))} translate(12 12)`} data-missed={miss.reason}>
            <MissMark palette={palette} />
          </g>
        ))}
    </g>
  );
}

function legend({ findings, drawn, holds, missed, side, palette }: Painted<RoutesShown>, language: Language) {
  const say = routeWords[language].legend;
  const spawns = drawn.some(({ start }) => start > 0);
  const lookEntry = (look: (typeof routeLooks)[number]): LegendEntry[] =>
    entryIf(
      drawn.some((route) => route.path.length > 1 && lookOf(route) === look),
      <RouteSwatch {...{ look, side, palette }} />,
      say[look],
    );
  const holdEntry = (status: Hold["status"]): LegendEntry[] =>
    entryIf(
      holds.some((hold) => hold.status === status),
      scaled(status === "blocked" ? 1 : 0.66, <HoldMark {...{ side, status, palette }} />),
      say[status],
    );
  return [
    ...entryIf(missed.length, scaled(1.6, <MissMark palette={palette} />), say.missed),
    ...entryIf(queueOf(findings).length, scaled(1.7, <QueueMark place={1} palette={palette} />), say.queue),
    ...routeLooks.flatMap(lookEntry),
    ...entryIf(spawns, scaled(1.7, <SpawnMark count={1} palette={palette} />), say.spawning),
    ...(["held", "blocked", "short"] as const).flatMap(holdEntry),
  ];
}

/** The assignment: routes, spawns, holds and misses. It is the one layer too large for a file, so it has a folder too. */
export const routesLayer: Layer<RoutesShown> = {
  name: "routes",
  words: routeWords,
  control: { key: "layers", panel: "layers" },
  shows: (scene, target) => scene.findings && routesOf(scene.findings, scene, target),
  draws: {
    shading: Holds,
    lines: (shown) => (
      <>
        <Arrows {...shown} />
        <MissedWays {...shown} />
      </>
    ),
    badges: Badges,
  },
  fades: true,
  legend,
  explains: explainAssignment,
  explainsRoute: explainRoute,
};
