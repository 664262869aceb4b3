import { ladder } from "../engine/bridge.ts";
import { type Outcome, winnerOf } from "../game/game.ts";
import { boardJa } from "./board.ja.ts";
import type { PlayMessages } from "./play.en.ts";

const { side } = boardJa;

const skips: Readonly<Record<string, string>> = {
  offBoard: "盤面の外のマスです",
  notOwned: "自陣のマスではありません",
  recycler: "リサイクラーのあるマスです",
  occupied: "ロボットのいるマスです",
  noMatter: "マターが足りません",
  zeroCount: "ロボットの数が0です",
  tooFewRobots: "動けるロボットが足りません",
  sameTile: "目的地が同じマスです",
  noStep: "目的地に近づく道がありません",
  clash: "スポーンを指示したマスです",
  forfeited: "この陣営は失格しています",
};

const endings = {
  forfeit: "",
  wipeout: "片方の陣地がなくなりました。",
  countdown: "20ターンの間、盤面が変わりませんでした。",
  lastTurn: "最終ターンが終わりました。",
};

function result(outcome: Outcome): string {
  const winner = winnerOf(outcome);
  const [low, high] = Object.values(outcome.scores).sort((a, b) => a - b);
  if (outcome.ending === "forfeit") return winner ? `相手の失格で${side[winner]}の勝ち` : "両者失格";
  return `${high}対${low}で${winner ? `${side[winner]}の勝ち` : "引き分け"}`;
}

export const playJa: PlayMessages = {
  player: {
    person: "人",
    recorded: "記録どおり",
    random: "ボット：ランダム",
    nearest: "ボット：最寄り",
    greedy: "ボット：貪欲法",
    mcts: "ボット：MCTS",
    minimax: "ボット：ミニマックス",
    best: "ボット：最強",
    ...Object.fromEntries(ladder.map((level, index) => [level, `レベル${index + 1}`])),
    mine: "マイボット",
  },
  editMyBot: "工房で編集",
  tools: "指示",
  tool: { move: "移動", spawn: "スポーン", build: "建設", cancel: "取り消し" },
  hint: {
    move: "ロボットをドラッグするか、ロボット、行き先の順にタップします。",
    spawn: "自陣のマスをタップしてスポーンします。1体10マターです。",
    build: "空いている自陣のマスをタップして建設します。10マターです。",
    cancel: "マスをタップすると、そこの指示を取り消します。",
  },
  amount: "1回に指示する数",
  amounts: { one: "1体", all: "全部" },
  playTurn: "ターン実行",
  suggest: "おすすめ",
  thinking: "ボットが考えています…",
  matterLeft: (left, had) => (left === had ? `マター ${had}` : `マター残り ${left} / ${had}`),
  skipped: ({ command, reason }) => `${command} は無視されます。${skips[reason] ?? reason}。`,
  refused: ({ command, reason }) => `${command} はできません。${skips[reason] ?? reason}。`,
  futile: {
    over: "試合は終わっています。",
    noSeat: "両陣営ともボットなので、指示は出せません。",
    tapTool: "このツールはマスをタップして使います。ドラッグするには「移動」を選びます。",
    noRobots: "そのマスにロボットはいません。ロボットのいるマスからドラッグします。",
    foesRobots: "それは相手のロボットです。自分のロボットをドラッグします。",
  },
  bad: ({ piece, expected }) => `「${piece}」は失格になります。正しい形は ${expected.replace(" or ", ", ")} です。`,
  turn: (turn) => `ターン ${turn}`,
  end: "終了",
  timeline: {
    slider: "ターン",
    first: "最初のターン",
    back: "前のターン",
    run: "再生",
    pause: "一時停止",
    forward: "次のターン",
    last: "最後のターン",
  },
  result,
  ending: endings,
  outcome: (outcome) => `${result(outcome)}です。${endings[outcome.ending]}`,
};
