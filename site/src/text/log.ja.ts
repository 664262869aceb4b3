import { other } from "../game/position.ts";
import { xy } from "./format.ts";
import type { logEn } from "./log.en.ts";

const side = { blue: "青", red: "赤" };

export const logJa: typeof logEn = {
  title: (of, turn) => `${side[of]}のログ（ターン${turn}）`,
  whose: "ログの陣営",
  text: "標準エラー出力",
  nothing: "このターンのログはありません。",
  hint: '標準エラー出力に @arrow 1,2 3,2 や @label 5,0 "hi" のような行を書くと、盤面に描かれます。',
  draw: "ボットが描いたものを表示",
  whole: "出力されたままの全行",
  grid: "グリッド",
  none: "なし",
  compare: "比較対象",
  reference: (which, of) =>
    ({
      me: `${side[of]}の到着ターン`,
      foe: `${side[other(of)]}の到着ターン`,
      grass: "草になるターン",
      to: "選んだマスまでの距離",
    })[which],
  comparing: "比較しています…",
  selectTile: "盤面のマスを選んでください。",
  differ: (count) =>
    count === 0 ? "すべてのマスが Scrapline と一致します。" : `${count}マスが違います。隅の数字が Scrapline の値です。`,
  difference: (at, theirs, ours) => `${xy(at)}：ボットは ${theirs ?? "なし"}、Scrapline は ${ours ?? "なし"}`,
  slips: (count) => `${count}行を描けませんでした：`,
  causes: {
    badMark: '@arrow 1,2 3,2 や @label 5,0 "hi" の形で書きます。最後に色を付けられます。',
    offBoard: "盤面の外のマスがあります。",
    tooMany: "1つの盤面に描ける数を超えています。",
    noName: "値の前にグリッドの名前が必要です。",
  },
  gridSize: (count, { width, height }) =>
    `値が${count}個ですが、盤面は ${width} × ${height} = ${width * height}マスです。`,
};
