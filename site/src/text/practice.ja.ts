import type { PracticeMessages } from "./practice.en.ts";

export const practiceJa: PracticeMessages = {
  number: (number) => `第${number}問`,
  today: "今日の問題",
  unknown: "その問題は見つからないため、別の問題を表示しています。",
  next: "次の問題",
  lesson: "関連するレッスン",
  forPost: "記事に載せる",
  all: "すべての問題（やさしい順）",
  solved: (count, of) => `${of}問中${count}問正解`,
  isSolved: "正解済み",
  ladder: "レベル戦",
  aboutLadder: "だんだん強くなる8つのボットです。勝つと次の相手に進めます。",
  botLevel: (level) => `あなたのボットはレベル${level}に勝ちました。`,
  lessons: (count, of) => `${of}レッスンのうち${count}の課題を達成しました。`,
  standing: (tiles, matter) => `開始時は青${tiles[0]}マス、赤${tiles[1]}マス。赤のマターは${matter[1]}です。`,
  themes: {
    race: {
      name: "競争に勝つ",
      about: "盾の印へロボットを1体ずつドラッグし、赤より先に着かせましょう。最寄りが正解とは限りません。",
      hint: (tile) => `${tile} から考えましょう。最寄りのロボットを順に送ると、ここが残ります。`,
    },
    chain: {
      name: "点をつなぐ",
      about: "盾の印を次々になぞるように、ロボットをドラッグしましょう。赤より先に着いた点はすべて確保できます。",
      hint: (tile) => `いちばん長い連鎖は ${tile} から始まります。`,
    },
    hold: {
      name: "前線を守る",
      about: "攻めてくる数と同じだけロボットがいれば、マスは守れます。",
      hint: (tile) => `${tile} に届くロボットを数えましょう。`,
    },
    block: {
      name: "ふさぐ",
      about: "リサイクラーは10マターで、何体でも止められます。",
      hint: (tile) => `${tile} への攻撃を止めるには？`,
    },
    farm: {
      name: "稼ぐ",
      about: "リサイクラーは自分のマスが尽きるまで、毎ターン自分と隣のマスからスクラップを1ずつ取ります。",
      hint: () => "隣のマスが残るのは、リサイクラーのマスよりスクラップが多いときだけです。",
    },
    cut: {
      name: "切り離す",
      about: "リサイクラーは隣のマスも草にします。草の上は誰も通れません。",
      hint: (tile) => `${tile} の周りでは、どこが草になるでしょう？`,
    },
    seal: {
      name: "閉じて勝つ",
      about: "リードしている側は、盤面を閉じれば勝ちです。",
      hint: (tile) => `${tile} と、草になるマスに注目しましょう。`,
    },
  },
};
