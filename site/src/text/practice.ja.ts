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
  themes: {
    race: {
      name: "競争に勝つ",
      about: "ロボット1体につき1点です。最寄りが正解とは限りません。",
      hint: (tile) => `${tile} から考えましょう。間に合うロボットはわずかです。`,
    },
    chain: {
      name: "点をつなぐ",
      about: "間に合ったロボットは、次の点へ進めます。",
      hint: (tile) => `${tile} を通る連鎖があります。`,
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
      about: "リサイクラーは土地をマターに変え、マターでロボットが買えます。",
      hint: (tile) => `${tile} の周りのスクラップに注目です。`,
    },
    cut: {
      name: "切り離す",
      about: "草の位置しだいで、相手を土地から締め出せます。",
      hint: (tile) => `${tile} の周りでは、どこが草になるでしょう？`,
    },
    seal: {
      name: "閉じて勝つ",
      about: "リードしている側は、盤面を閉じれば勝ちです。",
      hint: (tile) => `入り口は ${tile} です。`,
    },
  },
};
