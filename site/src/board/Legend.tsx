import type { ComponentChildren } from "preact";
import { first, never, type PointKind, type PointStatus, pointKinds } from "../engine/analysis.ts";
import type { Order } from "../engine/play.ts";
import type { Two } from "../game/game.ts";
import { other, sides, xyOf } from "../game/position.ts";
import type { BoardMessages } from "../text/board.en.ts";
import { MissMark, queueOf } from "./ByHand.tsx";
import { crestOpacity, spreading, wayDashes } from "./Composed.tsx";
import { areaOf, inArea, spreadOf } from "./composition.ts";
import { FateMark } from "./Fates.tsx";
import { plate, showsStripes, stripes } from "./Ground.tsx";
import { square } from "./geometry.ts";
import { ChangeMark, PointChangeMark, SiteMark } from "./Judgement.tsx";
import { Badge, fontFamily, HoldMark, Label, PinMark, PointMark, RecyclerMark, RobotMark, tuft } from "./marks.tsx";
import { OrderMark } from "./Orders.tsx";
import type { Palette } from "./palette.ts";
import { lookOf, routeLooks, strokeOf } from "./Routes.tsx";
import { advisedOrders, givenOrders, hasOverlay, hueOf, type Overlay, type Scene, sitesIn } from "./scene.ts";
import { trimmed } from "./trimmed.ts";
import type { Layer } from "./view.ts";

/** A mark, drawn around (0, 0) to fit an Icon, and what it means. */
export type LegendEntry = readonly [mark: ComponentChildren, meaning: string];

export function Icon({ children }: { children: ComponentChildren }) {
  return (
    <svg class="icon" viewBox="-14 -14 28 28" font-family={fontFamily} stroke-linejoin="round" aria-hidden="true">
      {children}
    </svg>
  );
}

const swatch = (d: string, fill: string, stroke?: string) => (
  <path d={d} transform="scale(0.62) translate(-20 -20)" fill={fill} stroke={stroke} />
);
const tileSwatch = (fill: string, stroke?: string) => swatch(square([0, 0], 0, 4), fill, stroke);
const digit = (fill: string) => (
  <Label size={19} fill={fill}>
    3
  </Label>
);
const badge = (text: string, fill: string, palette: Palette) => (
  <g transform="scale(1.7)">
    <Badge text={text} fill={fill} palette={palette} />
  </g>
);

export const grassMark = (palette: Palette) => (
  <>
    {tileSwatch(palette.grass.fill)}
    <path d={tuft(0, 0)} fill="none" stroke={palette.grass.solid} stroke-width="1.6" stroke-linecap="round" />
  </>
);

const stripesMark = (palette: Palette) => (
  <>
    {tileSwatch(palette.tile)}
    <g stroke-width="2.5" opacity="0.5">
      {swatch(stripes([0, 0]), "none", palette.grass.solid)}
    </g>
  </>
);

export const plateMark = (side: (typeof sides)[number], palette: Palette) =>
  swatch(plate([0, 0], side), palette[side].fill);

export const scrapMark = (scrap: number, palette: Palette) => (
  <>
    {tileSwatch(palette.tile)}
    <Label size={15} fill={palette.faint}>
      {scrap}
    </Label>
  </>
);

const when = (shown: unknown, mark: ComponentChildren, meaning: string): LegendEntry[] =>
  shown ? [[mark, meaning]] : [];

/** One entry for each meaning. */
export const distinct = (entries: readonly LegendEntry[]): LegendEntry[] => [
  ...new Map(entries.map((entry) => [entry[1], entry])).values(),
];

function boardEntries(
  { position, palette, view: { side, hidden, composition } }: Scene,
  { legend }: BoardMessages,
): LegendEntry[] {
  const area = areaOf(position, composition.crop);
  const tiles = position.tiles.filter((_, index) => inArea(area, xyOf(position, index)));
  const scrap = tiles.find((tile) => tile.scrap > 0)?.scrap ?? 0;
  const has = (key: "robots" | "recycler" | "owner") => tiles.some((tile) => tile[key]);
  return [
    ...when(has("robots"), <RobotMark side={side} palette={palette} count={1} />, legend.robots),
    ...when(has("recycler"), <RecyclerMark side={side} palette={palette} />, legend.recycler),
    ...when(has("owner"), plateMark(side, palette), legend.owned),
    ...when(scrap && !hidden.includes("scrap"), scrapMark(scrap, palette), legend.scrap),
    ...when(
      tiles.some((tile) => tile.scrap === 0),
      grassMark(palette),
      legend.grass,
    ),
  ];
}

/** The kinds of point, and what the assignment makes of them. */
function pointEntries({ findings, view, palette }: Overlay, { legend }: BoardMessages): Two<LegendEntry[]> {
  const { side } = findings.settings;
  const { points } = findings.analysis;
  const mark = (kind: PointKind, status?: PointStatus, arrival?: number) => (
    <PointMark {...{ kind, status, arrival, palette }} hue={hueOf(kind, side, palette)} />
  );
  const kinds = pointKinds.filter((kind) => findings.analysis.summary[kind] > 0);
  const entries = kinds.map((kind): LegendEntry => [mark(kind), legend.point[kind](side)]);
  if (!view.layers.includes("routes")) return [entries, []];
  const example = (status: PointStatus, meaning: string, among: readonly PointKind[] = pointKinds) => {
    const point = among.flatMap((kind) => points.find((p) => p.kind === kind && p.status === status) ?? [])[0];
    const scale = status === "owned" ? "scale(0.7)" : undefined;
    return when(point, point && <g transform={scale}>{mark(point.kind, status, point.arrival)}</g>, meaning);
  };
  const statuses = [
    ...example("covered", legend.covered),
    ...example("late", legend.late),
    ...example("uncovered", legend.exposed, ["defence"]),
    ...example("uncovered", legend.unvisited, ["neutral", "attack"]),
    ...example("owned", legend.ownedPoint),
  ];
  return [entries, statuses];
}

function routeEntries(overlay: Overlay, { legend }: BoardMessages): LegendEntry[] {
  const { findings, palette } = overlay;
  const { side } = findings.settings;
  const { routes, holds, missed } = findings.analysis;
  return [
    ...when(
      missed.length,
      <g transform="scale(1.6)">
        <MissMark palette={palette} />
      </g>,
      legend.missed,
    ),
    ...when(queueOf(overlay).length, badge("1", palette.ink, palette), legend.queue),
    ...routeLooks.flatMap((look) =>
      when(
        routes.some((route) => route.path.length > 1 && lookOf(route) === look),
        <path d="M-12 0h24" {...strokeOf(look, side, palette)} />,
        legend.route[look],
      ),
    ),
    ...when(
      routes.some((route) => route.start > 0),
      badge("+1", palette.spawn, palette),
      legend.spawn,
    ),
    ...(["held", "blocked", "short"] as const).flatMap((status) =>
      when(
        holds.some((hold) => hold.status === status),
        <g transform={status === "blocked" ? undefined : "scale(0.66)"}>
          <HoldMark side={side} palette={palette} status={status} />
        </g>,
        legend.hold[status],
      ),
    ),
  ];
}

function fieldEntries({ position, findings, view, palette }: Overlay, { legend }: BoardMessages): LegendEntry[] {
  const { layers } = view;
  const { analysis, settings } = findings;
  const firsts = layers.includes("first") ? analysis.first : [];
  const has = (value: number) => firsts.some((row) => row.includes(value));
  const doomed = analysis.grassAt.flat().some((turn, i) => turn !== never && position.tiles[i]?.scrap);
  const wash = (hue: "blue" | "red" | "tie") => tileSwatch(palette[hue].wash, palette[hue].fill);
  return [
    ...when(has(first.me), wash(settings.side), legend.first(settings.side)),
    ...when(has(first.both), wash("tie"), legend.tie),
    ...when(has(first.foe), wash(other(settings.side)), legend.first(other(settings.side))),
    ...sides.flatMap((side) => when(layers.includes(side), digit(palette[side].text), legend.distance(side))),
    ...(layers.includes("to") && analysis.to ? when(true, digit(palette.target.text), legend.to(analysis.to)) : []),
    ...when(showsStripes(view) && doomed, stripesMark(palette), legend.stripes),
    ...when(layers.includes("grass") && doomed, badge("3", palette.grass.solid, palette), legend.grassTurn),
    ...when(
      layers.includes("chains") && analysis.chains.length > 0,
      <path d="M-12 5Q-2-9 11 3m-6 0h6v-6" fill="none" stroke={palette.ink} stroke-width="1.5" />,
      legend.chain,
    ),
  ];
}

export function orderEntries(
  orders: readonly Order[],
  palette: Palette,
  text: BoardMessages,
  advice = false,
): LegendEntry[] {
  const meanings = advice ? text.orders.advised : text.orders.legend;
  return (["move", "spawn", "build", "hold"] as const).flatMap((kind) => {
    const side = orders.find((order) => order.kind === kind)?.side;
    return when(side, side && <OrderMark {...{ kind, side, palette, advice }} count={1} />, meanings[kind]);
  });
}

function fateEntries({ fates, palette }: Scene, text: BoardMessages): LegendEntry[] {
  if (!fates) return [];
  return sides.flatMap((gainer) =>
    when(
      fates.tiles.some((tile) => tile.gainer === gainer),
      <g transform="scale(0.66)">
        <FateMark {...{ gainer, palette }} />
      </g>,
      text.orders.fate(text.side[gainer], text.orders.line(fates.lines[1])),
    ),
  );
}

function judgementEntries(scene: Scene, { judge }: BoardMessages): LegendEntry[] {
  const { changes, advice, palette, view } = scene;
  const scaled = (scale: number, mark: ComponentChildren) => <g transform={`scale(${scale})`}>{mark}</g>;
  const entries = [
    ...when(advice?.verdict, badge("!", palette.alarm, palette), judge.cost(view.side, advice?.verdict?.cost ?? 0)),
    ...when(
      sitesIn(scene).length,
      scaled(0.78, <SiteMark site={{ matter: 30, change: 1, owners: ["blue"] }} palette={palette} />),
      judge.legend.site,
    ),
  ];
  if (!changes) return entries;
  return [
    ...entries,
    ...when(true, badge("±", palette.ink, palette), judge.legend.value(changes)),
    ...sides.flatMap((gainer) => {
      const count = changes.tiles.filter((tile) => tile.gainer === gainer).length;
      return when(count, scaled(0.7, <ChangeMark {...{ gainer, palette }} />), judge.legend.changed(gainer, count));
    }),
    ...(["gained", "lost"] as const).flatMap((way) =>
      when(
        changes[way].length,
        scaled(1.7, <PointChangeMark gained={way === "gained"} palette={palette} />),
        judge.legend[way](changes[way].length),
      ),
    ),
  ];
}

export const crestMark = (colour: string) => <g opacity={crestOpacity}>{tileSwatch(colour)}</g>;

function composedEntries({ way, view, palette }: Scene, { legend }: BoardMessages): LegendEntry[] {
  const dots = (
    <path d="M-12 0h25" stroke={palette.ink} stroke-width="3.6" stroke-linecap="round" stroke-dasharray={wayDashes} />
  );
  const turn = spreadOf(view.composition) ?? 0;
  return [
    ...when(way, dots, way?.tiles.length ? legend.way(way.tiles.length - 1) : legend.noWay),
    ...spreading(view).map(
      (layer): LegendEntry =>
        layer === "to"
          ? [crestMark(palette.target.solid), legend.ring(turn)]
          : [crestMark(palette[layer].solid), legend.crest(layer, turn)],
    ),
  ];
}

function pinnedEntries({ view: { pinned }, palette }: Scene, { legend }: BoardMessages): LegendEntry[] {
  if (!pinned) return [];
  const mark = (
    <g transform="scale(0.7)">
      <PinMark kind="defence" hue={palette[pinned.side]} />
    </g>
  );
  return when(pinned.points.length, mark, legend.pinned(pinned.turn));
}

/** Names what a scene shows, and nothing else. What most needs a name comes first. */
export function legendOf(scene: Scene, text: BoardMessages): LegendEntry[] {
  const overlay = hasOverlay(scene) ? { ...scene, findings: trimmed(scene.findings, scene.view) } : null;
  const shows = (layer: Layer) => (scene.view.layers.includes(layer) ? overlay : null);
  const [points, routes] = [shows("points"), shows("routes")];
  const [kinds, statuses] = points ? pointEntries(points, text) : [[], []];
  return [
    ...composedEntries(scene, text),
    ...fateEntries(scene, text),
    ...judgementEntries(scene, text),
    ...orderEntries(givenOrders(scene), scene.palette, text),
    ...orderEntries(advisedOrders(scene), scene.palette, text, true),
    ...kinds,
    ...(routes ? routeEntries(routes, text) : []),
    ...statuses,
    ...pinnedEntries(scene, text),
    ...(overlay ? fieldEntries(overlay, text) : []),
    ...boardEntries(scene, text),
  ];
}

export function Legend({ entries, text }: { entries: readonly LegendEntry[]; text: BoardMessages }) {
  return (
    <ul class="legend" aria-label={text.legend.title}>
      {entries.map(([mark, meaning]) => (
        <li key={meaning}>
          <Icon>{mark}</Icon>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
