import { onTile } from "../board/geometry.ts";
import { entryIf } from "../board/Legend.tsx";
import { isOn, type Layer, type LegendEntry, type Painted } from "../board/layer.ts";
import { memo } from "../board/memo.ts";
import type { Scene } from "../board/scene.ts";
import { placesIn, searchSight } from "../board/sight.ts";
import { hueOf, PointMark } from "../board/symbols.tsx";
import {
  type Findings,
  fieldOf,
  findAt,
  gridAt,
  type Hold,
  never,
  type Place,
  type Point,
  type PointKind,
  type PointStatus,
  pointKinds,
  type Route,
} from "../engine/analysis.ts";
import { bySide } from "../game/game.ts";
import {
  hasPiece,
  neighboursOf,
  onBoard,
  other,
  type Position,
  type Side,
  sides,
  tileAt,
  type XY,
} from "../game/position.ts";
import { some } from "../text/format.ts";
import { boardMessages, type Language } from "../text/messages.ts";
import { routesLayer, routesOf } from "./routes.tsx";

const [nameEn, nameJa] = [boardMessages.en.side, boardMessages.ja.side];
const arrivesEn = (turn: number) => (turn === 0 ? "is already here" : `can be here on turn ${turn}`);
const arrivesJa = (turn: number) => (turn === 0 ? "すでにここにいて" : `${turn}ターン後に到着でき`);

const en = {
  name: "Collision points",
  legend: {
    defence: (of: Side) => `Defence point: ${nameEn[of]} just ahead`,
    neutral: (_: Side): string => "Neutral point: a tie",
    attack: (of: Side) => `Attack point: ${nameEn[other(of)]} just ahead`,
    covered: "Turn of arrival",
    late: "One turn late",
    exposed: "Left uncovered",
    unvisited: "No robot sent",
    owned: "Point already owned",
  },
  primer: "The marks are collision points, which both sides reach at about the same time.",
  neither: "Neither side can get here.",
  together: (turn: number) => `Both sides can be here on turn ${turn}.`,
  alone: (of: Side, turn: number) => `${nameEn[of]} ${arrivesEn(turn)}, and ${nameEn[other(of)]} can never get here.`,
  ahead: (of: Side, turn: number, later: number) =>
    `${nameEn[of]} ${arrivesEn(turn)}, and ${nameEn[other(of)]} not until turn ${later}.`,
  arrival: (of: Side, turn: number) => `${nameEn[of]} ${arrivesEn(turn)}.`,
  noArrival: (of: Side) => `${nameEn[of]} can never get here.`,
  unpaidArrival: (of: Side, turn: number) =>
    `${nameEn[of]} counts as here on turn ${turn}, but only by a spawn that it cannot pay for yet.`,
  defence: (lead: number, of: Side) => `So it is a defence point: ${nameEn[of]} leads by only ${some(lead, "turn")}.`,
  neutral: (_lead: number, _of: Side): string => "So it is a neutral point, where robots that meet cancel one for one.",
  attack: (lead: number, of: Side) => `So it is an attack point: ${nameEn[of]} trails by only ${some(lead, "turn")}.`,
};
const ja: typeof en = {
  name: "衝突点",
  legend: {
    defence: (of) => `防衛点：${nameJa[of]}がわずかに先`,
    neutral: () => "中立点：同着",
    attack: (of) => `攻撃点：${nameJa[other(of)]}がわずかに先`,
    covered: "到着ターン",
    late: "1ターン遅れ",
    exposed: "守れない点",
    unvisited: "割り当てなし",
    owned: "すでに自陣の点",
  },
  primer: "印は衝突点、つまり両陣営がほぼ同時に着くマスです。",
  neither: "どちらもここには到達できません。",
  together: (turn) => `どちらも${turn}ターン後に到着できます。`,
  alone: (of, turn) => `${nameJa[of]}は${arrivesJa(turn)}、${nameJa[other(of)]}は到達できません。`,
  ahead: (of, turn, later) =>
    `${nameJa[of]}は${arrivesJa(turn)}、${nameJa[other(of)]}が来られるのは${later}ターン後です。`,
  arrival: (of, turn) => `${nameJa[of]}は${turn === 0 ? "すでにここにいます" : `${turn}ターン後に到着できます`}。`,
  noArrival: (of) => `${nameJa[of]}は到達できません。`,
  unpaidArrival: (of, turn) =>
    `${nameJa[of]}の到着は計算上${turn}ターン後ですが、それに必要なスポーンのマターが今は足りません。`,
  defence: (lead, of) => `${nameJa[of]}のリードが${lead}ターンだけなので、防衛点です。`,
  neutral: () => "同着なので中立点です。ぶつかったロボットは1対1で相殺されます。",
  attack: (lead, of) => `${nameJa[of]}の遅れが${lead}ターンだけなので、攻撃点です。`,
};
const words = { en, ja };

/** A point with no status is drawn as it is when no assignment is on show. */
export type DrawnPoint = Pick<Point, "x" | "y" | "kind"> & Partial<Pick<Point, "status" | "arrival">>;

export interface PointsShown {
  readonly points: readonly DrawnPoint[];
  readonly side: Side;
  /** A point steps aside, to its tile's top right corner, for one of these pieces or for a block. */
  readonly position: Position;
  /** Null unless the assignment is on show. */
  readonly holds: readonly Hold[] | null;
}

interface SignProps {
  kind: PointKind;
  status: PointStatus | undefined;
  arrival?: number;
  side: Side;
  aside?: boolean;
  small?: boolean;
}

/** A point as the board and the legend both draw it. */
function Sign({ aside, small, side, ...point }: Painted<SignProps>) {
  const fit = aside ? "translate(12 -11.5) scale(0.55)" : small || point.status === "owned" ? "scale(0.55)" : undefined;
  return (
    <g transform={fit}>
      <PointMark {...point} hue={hueOf(point.kind, side, point.palette)} />
    </g>
  );
}

const PlacedSign = memo(({ x, y, ...sign }: Painted<Place & SignProps>) => (
  <g transform={onTile([x, y])} data-point={sign.kind} data-x={x} data-y={y} data-status={sign.status}>
    <Sign {...sign} />
  </g>
));

const crowdedBoard = 24;

function Points({ points, side, position, holds, palette }: Painted<PointsShown>) {
  const blocks = holds?.filter(({ status }) => status === "blocked") ?? [];
  // Where most tiles are points, marks of full size would bury the board.
  const small = position.tiles.length >= crowdedBoard && points.length > position.tiles.length / 2;
  return points.map(({ x, y, kind, status, arrival }) => (
    <PlacedSign
      key={y * position.width + x}
      {...{ x, y, kind, arrival, side, small, palette }}
      status={holds ? status : undefined}
      aside={hasPiece(tileAt(position, [x, y])) || findAt(blocks, [x, y]) !== undefined}
    />
  ));
}

/** Each kind of point as most of its kind look, and then what the assignment makes of them. */
function legend({ points, side, holds, palette }: Painted<PointsShown>, language: Language): LegendEntry[] {
  const say = words[language].legend;
  const kinds = pointKinds.flatMap((kind) => {
    const statuses = points.filter((point) => point.kind === kind).map(({ status }) => (holds ? status : undefined));
    const count = (status?: PointStatus) => statuses.filter((each) => each === status).length;
    const [usual] = [...new Set(statuses)].sort((a, b) => count(b) - count(a));
    // An open defence point is an alarm, which has an entry of its own.
    const status = kind === "defence" && usual === "uncovered" ? undefined : usual;
    return entryIf(statuses.length, <Sign {...{ kind, status, side, palette }} />, say[kind](side));
  });
  const example = (status: PointStatus, meaning: string, among = pointKinds) => {
    const [point] = among.flatMap((kind) => points.find((p) => p.kind === kind && p.status === status) ?? []);
    return entryIf(holds && point, point && <Sign {...point} {...{ status, side, palette }} />, meaning);
  };
  return [
    ...kinds,
    ...example("covered", say.covered),
    ...example("late", say.late),
    ...example("uncovered", say.exposed, ["defence"]),
    ...example("uncovered", say.unvisited, ["neutral", "attack"]),
    ...example("owned", say.owned),
  ];
}

const robotCost = 10;

/** The fields count a spawn whatever the matter. This is whether a side's distance rests on one that it cannot pay for. */
function needsUnpaidSpawn(findings: Findings, side: Side, at: XY): boolean {
  const { position } = findings;
  const field = fieldOf(findings, side);
  const distance = gridAt(field, at);
  if (position.matter[side] >= robotCost || distance === never) return false;
  let tiles = [at];
  // A robot that is there so soon was, on each turn before, on a tile that is one turn nearer.
  for (let turn = distance - 1; turn >= 0; turn--) {
    const nearer = tiles
      .flatMap(neighboursOf)
      .filter((tile) => onBoard(position, tile) && gridAt(field, tile) === turn);
    tiles = [...new Map(nearer.map((tile) => [tile.join(), tile])).values()];
  }
  return tiles.length === 0;
}

/** Who can be on a tile when. */
function race(findings: Findings, at: XY, language: Language): string {
  const say = words[language];
  const turns = bySide((side) => gridAt(fieldOf(findings, side), at));
  const unpaid = sides.filter((side) => needsUnpaidSpawn(findings, side, at));
  if (unpaid.length > 0) {
    const arrival = (side: Side) => {
      if (turns[side] === never) return say.noArrival(side);
      return unpaid.includes(side) ? say.unpaidArrival(side, turns[side]) : say.arrival(side, turns[side]);
    };
    return sides.map(arrival).join(boardMessages[language].explain.gap);
  }
  if (turns.blue === turns.red) return turns.blue === never ? say.neither : say.together(turns.blue);
  const winner = turns.red === never || (turns.blue !== never && turns.blue < turns.red) ? "blue" : "red";
  const second = turns[other(winner)];
  return second === never ? say.alone(winner, turns[winner]) : say.ahead(winner, turns[winner], second);
}

/** A point whose route a figure leaves out does not say when that would arrive. */
function pointsOnShow(findings: Findings, scene: Scene): readonly DrawnPoint[] {
  const { points, routes } = findings.analysis;
  if (scene.view.routes.length === 0) return points;
  const drawn = routesOf(findings, scene).drawn;
  const stopsOn = (among: readonly Route[], { x, y, arrival }: Point) =>
    among.some(({ stops }) => findAt(stops, [x, y])?.turn === arrival);
  return points.map((point) =>
    stopsOn(routes, point) && !stopsOn(drawn, point) ? { x: point.x, y: point.y, kind: point.kind } : point,
  );
}

/** The collision points. */
export const pointsLayer: Layer<PointsShown> = {
  name: "points",
  words,
  control: { key: "layers", panel: "layers" },
  shows: (scene) =>
    scene.findings && {
      points: placesIn(searchSight(scene), pointsOnShow(scene.findings, scene)),
      side: scene.findings.settings.side,
      position: scene.findings.position,
      holds: isOn(routesLayer, scene.view) ? scene.findings.analysis.holds : null,
    },
  draws: { points: Points },
  fades: true,
  legend,
  explains({ findings }, at, language) {
    if (!findings) return [];
    const point = findAt(findings.analysis.points, at);
    return [
      !tileAt(findings.position, at).recycler && race(findings, at, language),
      point && words[language][point.kind](Math.abs(point.lead), findings.settings.side),
    ];
  },
  explainsWhenOff: true,
  says: (_, language) => ({ title: boardMessages[language].explain.prompt, facts: words[language].primer }),
};
