import { boardJa } from "./board.ja.ts";
import type { DoorMessages } from "./door.en.ts";

const { side } = boardJa;

export const doorJa: DoorMessages = {
  start: {
    game: "2つのロボット軍が盤面を塗り合い、最後にマスの多いほうが勝ちです。",
    learn: { name: "学ぶ", about: "ルールと手法を、図で1つずつ" },
    watch: { name: "観戦する", about: "勝負が決まったターンを見る" },
    play: { name: "対戦する", about: "入門から最強のボットまで" },
  },
  glossary: {
    scrap: ["スクラップ", "マスの小さな数字。0になると草になり、誰も入れません。"],
    matter: ["マター", "お金。毎ターン10増え、リサイクラーでも増えます。ロボットもリサイクラーも10です。"],
    recycler: ["リサイクラー", "マスをふさぎ、その場と隣のスクラップをマターに変えます。"],
    defence: ["防衛点", "相手よりわずかに早く着ける、前線のマス。"],
  },
  library: {
    title: "開く",
    shelves: { fresh: "新規", text: "ファイル", contest: "CodinGame" },
  },
  games: {
    block: { name: "観戦：ふさぎ忘れ", about: "リサイクラー1基で守れたはずの試合です。" },
    step: { name: "観戦：一歩の違い", about: "たった1手で勝ちを逃します。" },
    race: { name: "観戦：空いた隅", about: "2体が待つ間に、相手が土地を取ります。" },
  },
  contest: {
    how: "方法を見る",
    why: "コンテストのサイトのリプレイは、ほかのページからは取得できません。このブックマークが向こうで取得して、ここで開きます。",
    drag: "これをブックマークバーにドラッグします：",
    name: "Scrapline で開く",
    press: "codingame.com でリプレイを開き、ブックマークを押します。",
    pressedHere: "リプレイのページで使うものです。まずブックマークバーにドラッグしてください。",
    failures: {
      noReplay:
        "Scrapline：このページはリプレイではありません。codingame.com の /replay/ か /share-replay/ を開いてください。",
      signIn: "Scrapline：非公開の試合です。CodinGame にログインして、もう一度押してください。",
      notYours: "Scrapline：ほかの人の非公開の試合です。",
      noGame: "Scrapline：その試合は見つかりません。古いリプレイは削除されます。",
      unreachable: "Scrapline：CodinGame から応答がありません。接続を確かめて、もう一度押してください。",
    },
  },
  scoreboard: {
    title: "スコアボード",
    tiles: () => "マス",
    robots: () => "体",
    matter: "マター",
    you: "あなた",
    countdown: (turns) => `変化がなければあと${turns}ターン`,
    lastTurns: (turns) => `残り${turns}ターン`,
  },
  result: {
    won: (winner, most, least) => `${most}対${least}で${winner}の勝ち`,
    drawn: (tiles) => `${tiles}対${tiles}で引き分け`,
    forfeit: (loser) => `${loser}の失格`,
    youLost: (own, foes) => `${own}対${foes}であなたの負け`,
  },
  match: {
    choose: "相手を選ぶ",
    seat: (of) => `あなたは${side[of]}です。指示を出して「ターン実行」を押すと、両陣営が同時に動きます。`,
    yourTurn: "あなたの番です",
    buys: (matter) =>
      matter < 10
        ? `マターは残り${matter}。ロボットもリサイクラーも10必要です。`
        : `マター${matter}で、ロボットかリサイクラーを${Math.floor(matter / 10)}個買えます。`,
    review: "検討する",
    rematch: "再戦",
    next: (level) => `${level}に挑む`,
    beaten: "勝利済み",
    rungs: ["入門", "初級", "堅実", "中級", "鋭い", "上級", "達人", "最強"],
  },
};
