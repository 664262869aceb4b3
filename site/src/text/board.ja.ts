import type { BoardMessages } from "./board.en.ts";
import { xy } from "./format.ts";
import { judgeJa } from "./judge.ja.ts";
import { missesJa } from "./misses.ja.ts";
import { ordersJa } from "./orders.ja.ts";
import { problemsJa } from "./problems.ja.ts";

const side = { blue: "青", red: "赤" };

export const boardJa: BoardMessages = {
  side,
  board: {
    label: ({ width, height }) => `横${width}マス、縦${height}マスの盤面`,
    instructions: "盤面。矢印キーでマスを移動、Enter でツールを使用、Shift と矢印キーでドラッグします。",
  },
  legend: "凡例",
  steps: { next: "次へ", back: "前のステップ", again: "最初へ" },
  orders: ordersJa,
  judge: judgeJa,
  misses: missesJa,
  techniqueName: { chains: "連鎖", spawns: "前線でのスポーン", late: "1ターン遅れのロボット" },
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
    tile: (tile) => `マス ${xy(tile)}`,
    contents({ scrap, owner, robots, recycler }) {
      const what = recycler ? "リサイクラー" : robots > 0 ? `ロボット${robots}体` : "陣地";
      return `スクラップ${scrap}・${owner ? `${side[owner]}の${what}` : "所有者なし"}`;
    },
    grass: "草",
    aboutGrass: "スクラップが残っていないため、ロボットは入れず、陣地にもなりません。",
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
  problems: { ...problemsJa, badAttribute: "{name} に「{text}」は使えません。指定できる値：{expected}" },
};
