import type { Hold, Point, Stop } from "../../engine/analysis.ts";
import { other, type Side, type XY } from "../../game/position.ts";
import { at, some, xy } from "../../text/format.ts";
import { boardMessages } from "../../text/messages.ts";

const [nameEn, nameJa] = [boardMessages.en.side, boardMessages.ja.side];

const list = (items: readonly (string | number)[]) => new Intl.ListFormat("en-GB").format(items.map(String));
const stopsEn = (all: readonly Stop[]) => list(all.map((stop) => `${at(stop)} on turn ${stop.turn}`));
const threatEn = (hold: Hold, of: Side) =>
  `${nameEn[other(of)]} can enter with ${some(hold.threat, "robot")} this turn`;
const holdersEn = ({ staying, arriving, spawned }: Hold) =>
  list(
    [staying && `${staying} staying`, arriving && `${arriving} arriving`, spawned && `${spawned} spawned`].filter(
      Boolean,
    ),
  );

const en = {
  name: "Assignments",
  legend: {
    missed: "Asked for, but missed",
    queue: "Order of service",
    race: "Route",
    spawn: "Spawned robot’s route",
    late: "Late robot’s route",
    rest: "Spare robot’s route",
    spawning: "Spawn",
    held: "Held against attack",
    blocked: "Block with a recycler",
    short: "Not held",
  },
  owned: (of: Side) => `${nameEn[of]} owns it already.`,
  covered: (route: string, { kind, arrival, supported }: Point) =>
    `Route ${route} ${kind === "defence" ? "secures" : "reaches"} it on turn ${arrival}${supported ? ", and a second robot follows" : ""}.`,
  late: (route: string, { arrival }: Point) => `Route ${route} reaches it on turn ${arrival}, one turn late.`,
  uncovered: (deadline: number) => `No robot is sent to be here by turn ${deadline}.`,
  hold: {
    held: (hold: Hold, of: Side) => `${threatEn(hold, of)}; ${nameEn[of]} holds it with ${holdersEn(hold)}.`,
    blocked: (hold: Hold, of: Side) => `${threatEn(hold, of)}; a new recycler would keep them out.`,
    short: (hold: Hold, of: Side) => `${threatEn(hold, of)}, and ${nameEn[of]} cannot spare as many.`,
  },
  leaving: (routes: readonly string[]) =>
    `${routes.length > 1 ? "Routes" : "Route"} ${list(routes)} ${routes.length > 1 ? "start" : "starts"} here.`,
  spawns: (turns: readonly number[]) =>
    `The plan spawns here on ${turns.length > 1 ? "turns" : "turn"} ${list(turns)}.`,
  route: (name: string) => `Route ${name}`,
  standing: (count: number, from: XY) => `${some(count, "robot")} from ${xy(from)}`,
  spawned: (count: number, from: XY, turn: number) => `${some(count, "robot")} spawned at ${xy(from)} on turn ${turn}`,
  inTime: (all: readonly Stop[]) =>
    `It is in time for ${stopsEn(all)}.${all.length > 1 ? " It can go on because no foe can meet it on a point that it reaches first." : ""}`,
  oneLate: (all: readonly Stop[]) => `It is one turn late, as a second wave, at ${stopsEn(all)}.`,
  holding: (tile: XY) => `It holds ${xy(tile)}, which the foe can enter this turn.`,
  rest: (tile: XY) => `No point that it can reach in time needs it, so it heads for ${xy(tile)}.`,
};

const stopsJa = (all: readonly Stop[]) => all.map((stop) => `${at(stop)} に${stop.turn}ターン後`).join("、");
const threatJa = (hold: Hold, of: Side) =>
  `このターン、${nameJa[other(of)]}のロボット${hold.threat}体が入ってこられます。`;
const holdersJa = ({ staying, arriving, spawned }: Hold) =>
  [staying && `待機${staying}体`, arriving && `応援${arriving}体`, spawned && `スポーン${spawned}体`]
    .filter(Boolean)
    .join("と");

const ja: typeof en = {
  name: "割り当て",
  legend: {
    missed: "指定したが取れない",
    queue: "割り当てる順番",
    race: "ルート",
    spawn: "スポーンからのルート",
    late: "遅れて着くルート",
    rest: "余ったロボットのルート",
    spawning: "スポーン",
    held: "守り切れるマス",
    blocked: "リサイクラーで封鎖",
    short: "守らないマス",
  },
  owned: (of) => `すでに${nameJa[of]}の陣地です。`,
  covered: (route, { kind, arrival, supported }) =>
    `ルート${route}が${arrival}ターン後に${kind === "defence" ? "確保" : "到着"}し${supported ? "、2体目も続き" : ""}ます。`,
  late: (route, { arrival }) => `ルート${route}が1ターン遅れて、${arrival}ターン後に到着します。`,
  uncovered: (deadline) => `期限の${deadline}ターン後までに着くロボットは割り当てられていません。`,
  hold: {
    held: (hold, of) => `${threatJa(hold, of)}${nameJa[of]}は${holdersJa(hold)}で守ります。`,
    blocked: (hold, of) => `${threatJa(hold, of)}リサイクラーを建てれば防げます。`,
    short: (hold, of) => `${threatJa(hold, of)}${nameJa[of]}には同じ数を回す余裕がありません。`,
  },
  leaving: (routes) => `ルート${routes.join("、")}の出発点です。`,
  spawns: (turns) => `${turns.join("、")}ターン後にここでスポーンします。`,
  route: (name) => `ルート${name}`,
  standing: (count, from) => `${xy(from)} のロボット${count}体`,
  spawned: (count, from, turn) => `${turn}ターン後に ${xy(from)} でスポーンする${count}体`,
  inTime: (all) =>
    `${stopsJa(all)}に着き、間に合います。${all.length > 1 ? "先に着いた点では相殺されないので、そのまま次へ進めます。" : ""}`,
  oneLate: (all) => `1ターン遅れの第2波として、${stopsJa(all)}に着きます。`,
  holding: (tile) => `このターンに攻め込まれうる ${xy(tile)} を守ります。`,
  rest: (tile) => `間に合う点に出番がないため、${xy(tile)} へ向かいます。`,
};

export const routeWords = { en, ja };
