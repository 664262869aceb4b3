import type { Hold, Stop } from "../engine/analysis.ts";
import { other, type Side } from "../game/position.ts";
import type { BoardMessages } from "./board.en.ts";
import { at, xy } from "./format.ts";
import { judgeJa } from "./judge.ja.ts";
import { missesJa } from "./misses.ja.ts";
import { ordersJa } from "./orders.ja.ts";
import { problemsJa } from "./problems.ja.ts";

const side = { blue: "青", red: "赤" };
const foe = (of: Side) => side[other(of)];
const arrives = (turn: number) => (turn === 0 ? "すでにここにいて" : `${turn}ターン後に到着でき`);
const stops = (all: readonly Stop[]) => all.map((stop) => `${at(stop)} に${stop.turn}ターン後`).join("、");
const threat = (hold: Hold, of: Side) => `このターン、${foe(of)}のロボット${hold.threat}体が入ってこられます。`;
const holders = ({ staying, arriving, spawned }: Hold) =>
  [staying && `待機${staying}体`, arriving && `応援${arriving}体`, spawned && `スポーン${spawned}体`]
    .filter(Boolean)
    .join("と");

export const boardJa: BoardMessages = {
  side,
  board: {
    label: ({ width, height }) => `横${width}マス、縦${height}マスの盤面`,
    instructions: "盤面。矢印キーでマスを移動、Enter でツールを使用、Shift と矢印キーでドラッグします。",
  },
  legend: {
    title: "凡例",
    robots: "ロボット",
    recycler: "リサイクラー",
    owned: "陣地",
    scrap: "スクラップ",
    grass: "草",
    point: {
      defence: (of) => `防衛点：${side[of]}がわずかに先`,
      neutral: () => "中立点：同着",
      attack: (of) => `攻撃点：${foe(of)}がわずかに先`,
    },
    covered: "到着ターン",
    late: "1ターン遅れ",
    exposed: "守れない点",
    unvisited: "割り当てなし",
    ownedPoint: "すでに自陣の点",
    route: { race: "ルート", spawn: "スポーンからのルート", late: "遅れて着くルート", rest: "余ったロボットのルート" },
    spawn: "スポーン",
    hold: { held: "守り切れるマス", blocked: "リサイクラーで封鎖", short: "守らないマス" },
    first: (of) => `${side[of]}が先着`,
    tie: "同着",
    distance: (of) => `${side[of]}の到着ターン`,
    to: (place) => `${at(place)} までのターン数`,
    stripes: "いずれ草になる",
    grassTurn: "草になるまでのターン数",
    chain: "続けて間に合う点",
    way: (turns) => `最短経路：${turns}ターン`,
    missed: "指定したが取れない",
    queue: "割り当てる順番",
    noWay: "経路なし",
    crest: (of, turn) => `${side[of]}が${turn}ターン後に到着`,
    ring: (turns) => `${turns}ターンの距離`,
    pinned: (turn) => `ターン${turn}の衝突点`,
  },
  slides: { next: "次へ", back: "前のステップ", again: "最初へ" },
  orders: ordersJa,
  judge: judgeJa,
  misses: missesJa,
  toolName: {
    move: "移動",
    robots: "ロボット",
    recycler: "リサイクラー",
    owner: "陣地",
    scrap: "スクラップ",
    grass: "草",
    erase: "消去",
  },
  explain: {
    gap: "",
    prompt: "マスや印、ルートを指すと、理由を表示します。",
    primer: "多くのマスを塗った側の勝ちです。勝負を分けるのは衝突点、つまり両陣営の到着が2ターン差以内のマスです。",
    tile: (tile) => `マス ${xy(tile)}`,
    contents({ scrap, owner, robots, recycler }) {
      const what = recycler ? "リサイクラー" : robots > 0 ? `ロボット${robots}体` : "陣地";
      return `スクラップ${scrap}・${owner ? `${side[owner]}の${what}` : "所有者なし"}`;
    },
    grass: "スクラップが残っていないため、ロボットは入れず、陣地にもなりません。",
    recycler: "リサイクラーのあるマスは、どちらも通れません。毎ターン、このマスと上下左右のスクラップを1ずつ削ります。",
    neither: "どちらもここには到達できません。",
    together: (turn) => `どちらも${turn}ターン後に到着できます。`,
    alone: (of, turn) => `${side[of]}は${arrives(turn)}、${foe(of)}は到達できません。`,
    ahead: (of, turn, later) => `${side[of]}は${arrives(turn)}、${foe(of)}が来られるのは${later}ターン後です。`,
    arrival: (of, turn) => `${side[of]}は${turn === 0 ? "すでにここにいます" : `${turn}ターン後に到着できます`}。`,
    noArrival: (of) => `${side[of]}は到達できません。`,
    unpaidArrival: (of, turn) =>
      `${side[of]}の到着は計算上${turn}ターン後ですが、それに必要なスポーンのマターが今は足りません。`,
    point: {
      defence: (lead, of) => `${side[of]}のリードが${lead}ターンだけなので、防衛点です。`,
      neutral: () => "同着なので中立点です。ぶつかったロボットは1対1で相殺されます。",
      attack: (lead, of) => `${side[of]}の遅れが${lead}ターンだけなので、攻撃点です。`,
    },
    owned: (of) => `すでに${side[of]}の陣地です。`,
    covered: (route, { kind, arrival, supported }) =>
      `ルート${route}が${arrival}ターン後に${kind === "defence" ? "確保" : "到着"}し${supported ? "、2体目も続き" : ""}ます。`,
    late: (route, { arrival }) => `ルート${route}が1ターン遅れて、${arrival}ターン後に到着します。`,
    uncovered: (deadline) => `期限の${deadline}ターン後までに着くロボットは割り当てられていません。`,
    hold: {
      held: (hold, of) => `${threat(hold, of)}${side[of]}は${holders(hold)}で守ります。`,
      blocked: (hold, of) => `${threat(hold, of)}リサイクラーを建てれば防げます。`,
      short: (hold, of) => `${threat(hold, of)}${side[of]}には同じ数を回す余裕がありません。`,
    },
    leaving: (routes) => `ルート${routes.join("、")}の出発点です。`,
    spawns: (turns) => `${turns.join("、")}ターン後にここでスポーンします。`,
    turnsToGrass: (turn) => `リサイクラーに削られ、${turn}ターン後に草になります。`,
    way: (to, turns) => `ここから ${at(to)} までは${turns}ターンかかります。`,
    noWay: (to) => `ここから ${at(to)} へは到達できません。`,
    chains: (count) => `ここを確保したロボットが次に間に合う点は${count}個あります。`,
    route: (name) => `ルート${name}`,
    standing: (count, from) => `${xy(from)} のロボット${count}体`,
    spawned: (count, from, turn) => `${turn}ターン後に ${xy(from)} でスポーンする${count}体`,
    inTime: (all) =>
      `${stops(all)}に着き、間に合います。${all.length > 1 ? "先に着いた点では相殺されないので、そのまま次へ進めます。" : ""}`,
    oneLate: (all) => `1ターン遅れの第2波として、${stops(all)}に着きます。`,
    holding: (tile) => `このターンに攻め込まれうる ${xy(tile)} を守ります。`,
    rest: (tile) => `間に合う点に出番がないため、${xy(tile)} へ向かいます。`,
  },
  fault: {
    storage:
      "このブラウザに保存した作業にアクセスできませんでした。再試行しても直らなければ、ページを再読み込みしてください。",
    download: "解析エンジンをダウンロードできませんでした。",
    start: "このブラウザで解析エンジンを起動できませんでした。",
    crash: "解析エンジンが異常終了しました。次の編集で再起動します。",
    silent: "解析エンジンが応答しなくなりました。次の編集で再起動します。",
    panic: "この局面の解析中に不具合が起きました。次の編集でやり直します。",
  },
  atLine: (line, cause) => `${line}行目：${cause}`,
  problems: { ...problemsJa, badAttribute: "{name} の「{text}」は無視しました。指定できる値：{expected}" },
};
