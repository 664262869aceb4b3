import type { Side } from "../game/position.ts";
import { boardJa } from "./board.ja.ts";
import { at, xy } from "./format.ts";
import type { LessonMessages } from "./lessons.en.ts";
import { playJa } from "./play.ja.ts";
import { siteMessages } from "./site.ts";

const { side } = boardJa;
const compact = new Intl.NumberFormat("ja", { notation: "compact" });
const points = (score: number) => score.toFixed(2);
const arrival = (of: Side, turn: number) =>
  `${side[of]}は${turn < 0 ? "到達できません" : `${turn}ターン後に着きます`}。`;
const takes = (turns: number) => (turns < 0 ? "たどり着けません" : `${turns}ターンかかります`);
const whose = (owner: Side | null) => (owner ? `${side[owner]}の陣地` : "空きマス");

export const lessonsJa: LessonMessages = {
  gap: "",
  page: {
    ...siteMessages.ja,
    number: (lesson, of) => `レッスン ${lesson} / ${of}`,
    previous: "前へ",
    next: "次へ",
    hint: "ヒント",
    answer: "解答例",
    noScripts: "スクリプトが無効なので、図は静止画です。課題の解答例は、それぞれの図の下にあります。",
    stills: "図は静止画のままになります。",
    retry: "再試行",
    credit: "この手法は montplusa さんによるものです",
  },
  toWorkshop: {
    step: (number) => `工房のステップ${number}で、自分で書いてみましょう`,
    last: "工房で試してみましょう",
    task: {
      game: "自分のボットを作り始める",
      distances: "幅優先探索を書く",
      grass: "草になるマスを探索に組み込む",
      points: "衝突点を求める",
      nearest: "各点に最寄りのロボットを送る",
      chains: "ロボットを連鎖させる",
      spawns: "割り当てにスポーンを加える",
      late: "自分の割り当てで残る穴を調べる",
      score: "順番を変えて、貪欲法のスコアを超える",
      bot: "計画を1ターン分の指示にする",
      search: "たくさんの割り当てを採点し、最良を残す",
      review: "自分のボットで対戦し、負けた試合を振り返る",
    },
  },
  figure: {
    back: "1つ戻る",
    forward: "1つ進む",
    turn: "ターン",
    reset: "リセット",
    open: "プレイグラウンドで開く",
    solved: "✓ 正解です。",
    race: (blue, red) => `旗のマスに、${arrival("blue", blue)}${arrival("red", red)}`,
    flagLost: "それでは旗のマスが草になってしまいます。旗は残してください。",
    secures: ({ secured, toSecure }) => `青は防衛点${toSecure}個のうち${secured}個を確保します。`,
  },
  game: {
    score: (turns, blue, red) =>
      `${turns ? `${turns}ターン後` : "開始時"}の陣地は、青が${blue}マス、赤が${red}マスです。`,
    before: "どちらも旗へ進む",
    after: "ターン終了後",
    robotsOf: (of) => `${side[of]}のロボット`,
    fight: ({ owner, robots }) =>
      owner ? `${side[owner]}が${robots}体残り、マスを塗ります。` : "1体も残らないので、マスは元のままです。",
    harvest: (turns, { matter, grass }) => `${turns}ターンでマターを${matter}得て、${grass}マスが草になります。`,
    tools: { move: "移動", spawn: "スポーン", build: "建設" },
    clear: "指示を消す",
    endTurn: "ターン終了",
    purse: (matter) => `使えるマターは${matter}です。`,
    over: "これで終了です。",
    outcome: playJa.outcome,
    refused: {
      move: "そのロボットには進める先がありません。",
      spawn: "スポーンには、足りるだけのマターと、リサイクラーのない自陣のマスが必要です。",
      build: "建設には、足りるだけのマターと、何もいない自陣のマスが必要です。",
    },
  },
  distances: {
    wave: (turn, tiles) => `${turn}ターン後、波は新たに${tiles}マスへ届きます。`,
    walking: "ロボットだけから",
    spawning: "自陣のマスからも",
    shortcut: (walking, spawning) => `旗まで歩くと${takes(walking)}。スポーンを使うと${takes(spawning)}。`,
    shares: (turn, blue, red, both) =>
      `${turn}ターン後までに、青が${blue}マス、赤が${red}マスに先着します。同着は${both}マスです。`,
  },
  grass: {
    forecast: (life, tiles) => `このリサイクラーは${life}ターン動き、${tiles}マスを草にします。`,
    thereAndBack: (there, back) =>
      `いま出発すると、ロボットから旗へは${takes(there)}。旗からロボットへは${takes(back)}。`,
    plain: "旗からの単純な探索",
    exact: "正確な距離",
    wrong: "誤った距離",
    mistakes: (tiles) =>
      tiles ? `単純な探索は${tiles}マスで間違えます。` : "この位置なら、単純な探索も間違えません。",
  },
  points: {
    counts: ({ defence, neutral, attack }) =>
      `防衛点が${defence}個、中立点が${neutral}個、攻撃点が${attack}個あります。`,
    flags: (count, of) => `旗${of}本のうち、防衛点にあるのは${count}本です。`,
  },
  stages: {
    title: "手法",
    name: { nearest: "最寄り", chains: "連鎖", spawns: "＋スポーン", late: "＋遅れ" },
  },
  hand: {
    tool: "ツール",
    tools: { route: "向かわせる", spawn: "スポーン", erase: "消す" },
    pick: {
      robot: "青のロボットを選んでください。",
      point: "向かわせる防衛点を選んでください。",
      site: "青の陣地か、ルートが塗るマスを選んでください。",
      route: "消したいルートの始点か、途中の衝突点を選んでください。",
    },
    spawned: (turn) => `${turn}ターン後にここでスポーンします。向かわせる防衛点を選んでください。`,
    missed: (place, why) => `${at(place)}：${why}`,
    heads: ["割り当て", "確保", "スコア"],
    who: { yours: "あなた", nearest: "最寄りのロボット", best: "最善" },
  },
  walk: {
    wave: "赤が来られる範囲",
    secured: (turn, reached) =>
      `${turn}ターン後、青は${reached.map(({ at, foe }) => ` ${xy(at)}（赤は${foe}ターン後）`).join("と")}を塗ります。`,
  },
  chains: { links: (count) => `グラフの辺は${count}本です。` },
  late: {
    alone: "1体だけ",
    backed: "2体目が続く",
    redToo: "赤も1体スポーンする",
    tie: (turn, alone, backed) => `${turn}ターン後の旗は、1体だけなら${whose(alone)}、2体なら${whose(backed)}です。`,
    supported: (count) => `2体目が続く点は${count}個です。`,
    outcome: (site, turns, owner) =>
      `${site ? `${xy(site)} にスポーンすると` : "スポーンしないと"}、${turns}ターン後の旗は${whose(owner)}です。`,
  },
  score: {
    order: { greedy: "急ぐ点から順に", best: "最善の割り当て" },
    compared: (greedy, best) =>
      `急ぐ順では${greedy.summary.secured}個を確保してスコア${points(greedy.score)}、最善では${best.summary.secured}個を確保して${points(best.score)}です。`,
    heads: ["項目", "数", "重み", "値"],
    terms: {
      secured: "確保した防衛点",
      held: "守ったマス",
      contested: "争う中立点",
      attacked: "届く攻撃点",
      late: "遅れての到着",
      land: "背後の土地",
      matter: "使うマター",
    },
    weightOf: (term) => `${term}の重み`,
    total: (score, contested, matter) =>
      `スコアは${points(score)}です。中立点を${contested}個争い、マターを${matter}使います。`,
  },
  bot: {
    heads: ["指示", "理由"],
    time: "時間を測る",
    points: (count) => `この盤面の衝突点は${count}個です。`,
    timed: (ms, runs) => `お使いのブラウザでは${ms}ミリ秒で解析できました（${runs}回の中央値）。`,
    open: "赤はまだ旗まで来られます。",
    allBuilt: (most) => `建てられるリサイクラーは${most}つまでです。建てたものをタップすると、取り消せます。`,
    sealed: (blue, red) =>
      `封鎖できました。リサイクラーが消えたあと、青に残るのは${blue}マス、赤が取れるのは${red}マスです。`,
  },
  review: {
    think: "この指示の後、赤には何ができるでしょう。どうすれば止められますか。",
    showBetter: "よりよい手を表示",
    sites: (good, all) => `青の候補${all}マスのうち、建てて得になるのは${good}マスです。`,
  },
  search: {
    short: (value) => compact.format(value),
    auto: "自動",
    dials: {
      work: "各ソルバーの作業量",
      width: "ビーム幅",
      temperature: "温度",
      noise: "ノイズ",
      seed: "乱数シード",
      proof: "証明の作業量",
    },
    improvement: "改善の履歴",
    work: "作業量",
    score: "その時点の最高スコア",
    chart: "作業量に対する各ソルバーの最高スコアのグラフ。結果は表にあります。",
    optimum: "最適値",
    bestFound: "見つかった最高値",
    heads: ["ソルバー", "スコア", "差", "発見時点"],
    finished: "証明済み",
    unfinished: "打ち切り",
    shown: (solver, { score, work }) => `${solver}：作業量${work.toLocaleString("ja")}でスコア${points(score)}`,
    proved: (score) => `最適値は${points(score)}です。exact を別に長く走らせて証明しました。`,
    unproved: (score, work) =>
      `exact を長く走らせても作業量${compact.format(work)}が尽きたため、最適値は不明です。「差」は、見つかった最高値${points(score)}との差です。`,
    beam: (score, best, spent) =>
      `ビームサーチのスコアは${points(score)}、最適値は${points(best)}です。${spent ? "途中で作業量が尽きました。" : "作業量は余っています。"}`,
  },
  lab: {
    about:
      "すべてのソルバーを、同じ局面、同じスコア、同じ作業量（調べた候補の数）で競わせます。表でソルバーを選ぶと、改善の過程を盤面でたどれます。ロボットをドラッグして局面を変えることもできます。",
    lesson: "ソルバーの仕組み",
    position: "局面",
    placeholder: "シード、リンク、盤面、ボットの入力",
    race: "競わせる",
    random: "ランダムなマップ",
    loading: "ソルバーを起動しています…",
    racing: "ソルバーが計算中…",
    solvers: {
      nearest: "各点に最寄りの空いたロボットを送ります。連鎖もスポーンも使いません。グラフには描きません。",
      greedy: "急ぐ点から順に、一度だけ割り当てます。以下の探索はすべて、この解から始めます。",
      random: "順番を揺らして greedy を繰り返します。「ノイズ」は揺らす幅（ターン数）です。",
      climb: "一部のルートを壊してノイズ付きで作り直し、悪くならなければ採用します。",
      anneal:
        "climb と同じですが、悪い結果もときどき採用します。「温度」は、開始時に半々の確率で受け入れる悪化の幅です。",
      beam: "途中までの割り当てのうち上位を残し、1点ずつ延ばします。「ビーム幅」は残す数で、自動では倍々に広げます。",
      exact: "勝ち目の残る割り当てをすべて調べます。これを長く走らせる「証明」で、最適値を求めます。",
    },
  },
};
