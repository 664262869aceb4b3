import { sandboxLimits } from "../sandbox/messages.ts";
import type { MyBotMessages } from "./my-bot.en.ts";

export const myBotJa: MyBotMessages = {
  time: (seconds) => `${seconds}秒を超えたので停止しました。終わらないループがないか確かめてください。`,
  newer: (name) => `${name} は、コンテストの Node 20 にはありません。提出するとエラーで止まります。`,
  absent: (name) =>
    `${name} はこのページでは使えません。アリーナなら、Node のモジュールをすべて使えます：scrapline arena bot.js nearest`,
  early: (cause) =>
    `${cause}これは前のターンに余分に出力した行で、審判は次のターンの答えとして読みます。出力は毎ターン1行にして、ログには console.error を使ってください。`,
  failure: {
    memory: `メモリが${sandboxLimits.megabytes} MB を超えたので停止しました。増え続ける配列がないか確かめてください。`,
    stack: `呼び出しが深すぎるので停止しました。上限は${sandboxLimits.depth.toLocaleString("ja")}段（コンストラクター、ジェネレーター、sort を通ると数百段）です。終わらない再帰がないか確かめてください。`,
    flood: `出力が多すぎるので停止しました。上限は${sandboxLimits.printedLines.toLocaleString("ja")}行、または${sandboxLimits.letters / 1e6} MB です。`,
    silent: "ボットが答えないまま終了したか、次の入力を読みました。毎ターン、console.log で1行出力してください。",
    input:
      "ステップには盤面が渡されるので、readline() は使えません。コンテスト用のボットは「マイボット」に貼り付けてください。",
  },
  emptyAnswer: "空の行を出力すると失格になります。何もしないときは WAIT と出力してください。",
  line: (line) => `${line}行目`,
  lineOfExercise: (line, number) => `ステップ${number}の${line}行目`,
  at: (place, what) => `${place}：${what}`,
  onTurn: (turn, what) => `ターン${turn}でマイボットが止まりました。${what}`,
  none: "ボットがまだありません。工房で書くか、貼り付けてください。",
  held: "このマイボットは、リンクかファイルから開いたものです。工房で内容を確かめ、「実行」を押してから対戦してください。",
};
