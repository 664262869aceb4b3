import { boardJa } from "./board.ja.ts";
import { xy } from "./format.ts";
import type { WorkshopMessages } from "./workshop.en.ts";

const { side } = boardJa;

const routeShape =
  "は、ルート { from, turn, points } の配列を返してください。from はマス、turn は 0 かスポーンのターン、points はマスの配列です。";

export const workshopJa: WorkshopMessages = {
  exercises: "ステップ",
  passed: "合格",
  part: {
    distances: "距離",
    grass: "草",
    points: "衝突点",
    nearest: "最寄りのロボット",
    chains: "連鎖",
    spawns: "スポーン",
    turn: "1ターンの指示",
    search: "探索",
    bot: "マイボット",
  },
  task: {
    distances:
      "幅優先探索を完成させて、`distances(board, owner)` が各マスに最初に着けるターンを返すようにしましょう。ロボットのいるマスは0から、そのほかの自陣はスポーンできるので1から始まります。",
    grass:
      "リサイクラーは周りのマスを削ります。`grassTurn(tile)` を書き、`isOpen` で使いましょう。するとステップ1の探索が、着くころには草になっているマスを避けるようになります。",
    points:
      "両陣営の到着が2ターン差以内のマスを列挙しましょう。`lead`（リード）は、敵の距離から自分の距離を引いた値です。`deadline`（期限）は、先に着けるなら敵が着く1ターン前、そうでなければ自分の距離です。",
    nearest:
      "それぞれの防衛点に、期限に間に合う最寄りの空いたロボットを送りましょう。ループは書いてあります。ロボットを選ぶ `soonest` を完成させてください。",
    chains:
      "点を確保したロボットは敵に会っていないので、次の点へ進めます。ルートが最後の点から続くように、`extend` を完成させましょう。",
    spawns:
      "どのロボットも間に合わない点でも、新しいロボットなら間に合うかもしれません。`spawnFor` を完成させましょう。いまスポーンしたロボットは、ターン1にそのマスに立ちます。",
    turn: "計画をコマンド `MOVE n x y toX toY`、`SPAWN n x y`、`BUILD x y` にしましょう。ロボットもリサイクラーもマター10です。「チェック」は審判がすべて受け付けるかを調べます。強さは対戦で確かめましょう。",
    search:
      "点を回る順番で結果は変わります。`manyAssignments` が12通りの順番を試すので、`scoreOf` を書き、`bestOf` で最良のものを残しましょう。このステップに手を付けると、ボットもこの探索を使います。",
  },
  hint: {
    distances:
      "`distance[next.index] === Infinity` なら、その隣のマスにはまだ距離がありません。キューは距離の順に保つ必要があるので、1から始まるマスは、すべてのロボットの後に加えます。",
    grass:
      "リサイクラーは、自分のマスのスクラップと同じターン数だけ動きます。スクラップ `s` のマスは、そのマスか隣に `s` 以上のリサイクラーがあれば、ターン `s` に草になります。そのターンにはもう通れません。距離だけが違うときは、ステップ1で `isOpen` に到着ターンを渡しているか確かめてください。",
    points:
      "`Math.abs(lead) <= 2` で判定します。どちらも着けないマスでは `Infinity - Infinity` が `NaN` になり、どの比較も偽になります。",
    nearest:
      "`route.arrival[tile.index] <= deadline` のルートだけを残し、到着が最も早いものを返します。1つもなければ `undefined` を返します。",
    chains:
      "ロボットがそのマスに着くのは、ターン `route.arrival[tile.index]` です。`spread` は、どのマス、どのターンからでも波を広げられます。スコアを上げるには、点の順番をいろいろ試して最良のものを残します。",
    spawns:
      "通れる自陣のマスごとにルートを作り、`soonest` に選ばせます。ルートが確保した点には、その次のターン以降にスポーンすることもできます。そのときは、ルートの `turn` をそのターンにします。",
    turn: "道は審判が探してくれるので、移動先は遠くのマスでもかまいません。余ったロボットは自陣でないマスへ送り、敵が隣にいる空きマスにはリサイクラーを建て、残りのマターで前線にスポーンしましょう。",
    search:
      "ルートの `points` 1つにつき 10 を足し、`turn` が 0 より大きければ 0.4 を引きます。あとは割り当てを順に見て、それまでの最良を覚えておきます。多く試すほど良くなりますが、1ターンは 50 ms です。",
  },
  shape: {
    distances: "distances は、マスごとに1つの数を並べた配列を返してください。",
    grass: "distances は、マスごとに1つの数を並べた配列を返してください。",
    points: "collisionPoints は、{ tile, lead, deadline } の配列を返してください。tile は盤面のマスです。",
    nearest: `nearestRoutes ${routeShape}`,
    chains: `chainRoutes ${routeShape}`,
    spawns: `spawnRoutes ${routeShape}`,
    turn: "playTurn は、文字列の配列を返してください。",
    search: `bestOf ${routeShape}`,
  },
  help: {
    lesson: "レッスンを読む",
    hint: "ヒント",
    board: "board の中身",
    fields: [
      "`board.tiles` はマスを行ごとに並べた配列で、`board.at(x, y)` で1つ取り出せます。ほかに `width`、`height`、`turn`、`matter`、`foeMatter` があります。",
      'マスには `x`、`y`、`index`（配列での位置）、`scrap`（0 は草）、`owner`（`"me"`、`"foe"`、`null`）、`robots`、`recycler`、`neighbours` があります。',
      "あなたは青です。前のステップの関数はすべて呼び出せます。",
    ],
    model: "解答例",
    useModel: "この解答を使う",
    restart: "最初から書き直す",
    takeBack: "自分のコードに戻す",
    standIns: (numbers) => `手を付けていないステップ（${numbers}）には、解答例を使います。`,
    unchecked: (numbers) => `まだ合格していないステップ（${numbers}）のコードを使っています。`,
    list: (numbers) => numbers.join("、"),
  },
  editor: {
    label: "あなたのコード。キーボードで外に出るには、Escape、Tab の順に押します。",
    file: "ステップを1つにまとめたファイル",
    paste: "JavaScript か TypeScript のコンテスト用ボットを、そのままここに貼り付けてください。",
    console: "コンソール",
    quiet: "console.log の出力はここに表示されます。",
    more: (lines) => `…ほか${lines}行`,
    goToLine: "その行を表示",
  },
  board: {
    title: "実行結果",
    playing: (as) => `マイボットは${side[as]}です。`,
    drag: "ロボットをドラッグすると、コードがもう一度実行されます。",
    another: "別の盤面",
    reset: "最初の盤面",
    wrong: "正解と違うマス",
    right: "この盤面では正解です。",
    legal: (orders) => `この盤面での指示は${orders}件です。`,
    count: (flaws) => (flaws > 1 ? `まだ${flaws}か所が違います。たとえば` : ""),
  },
  flaw: {
    on: (tile, what) => `${xy(tile)}：${what}`,
    distance: (of, yours, right) => `${side[of]}の距離は ${right} ですが、${yours} になっています。`,
    grass: (yours, right) => `草になるターンは ${right} ですが、${yours} になっています。`,
    lead: (yours, right) => `リードは ${right} ですが、${yours} になっています。`,
    deadline: (yours, right) => `期限は ${right} ですが、${yours} になっています。`,
    noPoint: "衝突点ではないのに、配列に入っています。",
    missingPoint: "この衝突点が、配列に入っていません。",
    twice: "配列に2回入っています。",
    open: "まだ確保できるのに、空いたままです。",
    beaten: (yours, best) => `残した割り当てのスコアは ${yours} ですが、${best} のものがあります。`,
    idle: "このロボットは点に間に合うのに、どのロボットも動いていません。",
  },
  check: {
    start: "チェック",
    keys: "チェック（Ctrl+Enter）",
    busy: "チェック中",
    passed: (boards) => `${boards}枚の盤面すべてで合格です。`,
    failed: ({ width, height }) => `もう少しです。不合格になる最小の盤面は、この ${width} × ${height} です。`,
    next: (part) => `次へ：${part}`,
  },
  scores: {
    here: "この盤面",
    overall: (boards) => `${boards}枚の合計`,
    secured: "確保",
    score: "スコア",
    who: ["あなた", "最寄りのロボット", "貪欲法", "乱択貪欲"],
  },
  held: {
    notice: "リンクかファイルから開いたコードです。「実行」を押すまでは実行されません。",
    run: "実行",
  },
  opening: {
    fresh: "新規",
    damaged: "リンクが壊れているか、途中で切れています。",
    newer: "新しい版の Scrapline で作られたリンクです。",
    tooLarge: (megabytes) => `コードが上限の${megabytes} MB を超えています。`,
    notCode: "このファイルには JavaScript が入っていません。",
  },
  bot: {
    about:
      "あなたのコードは、ほかのボットと同じ1人のプレイヤーです。対戦し、観戦し、強さを測って、コンテストに持っていきましょう。",
    source: "動かすコード",
    sources: { exercises: "自分のステップ", contest: "コンテスト用ボット" },
    contest: "`readline()` で読み、`console.log` で答えます。ターンをまたいで状態を持てます。",
    open: "ファイルを開く…",
    play: "対戦する",
    watch: "観戦する",
    rival: {
      title: "どちらのコードを使いますか",
      about: "マイボットは最後に編集したコードで、このページのコードとは異なります。どちらも作業一覧に残ります。",
      keep: "最後に編集したコードを使う",
      replace: "このコードをマイボットにする",
    },
    copy: "CodinGame 用にコピー",
    download: "ダウンロード",
    link: "リンクをコピー",
    timing: "ターンの時間を測っています…",
    tooLong: (letters, most) =>
      `ファイルは${letters.toLocaleString("ja")}文字で、CodinGame の上限は${most.toLocaleString("ja")}文字です。`,
    tooSlow: (ms) => `1ターンに ${ms} ms 以上かかりそうです。CodinGame では失格になります。`,
    copied: "コピーしました。",
    notCopied: "このブラウザではコピーできませんでした。ダウンロードしてください。",
  },
  match: {
    opponent: "対戦相手",
    start: (games) => `${games}試合を実行`,
    stop: "中止",
    progress: "終わった試合",
    playing: (game, games, turn) => `${game} / ${games}試合目、ターン${turn}`,
    tally: (level, won, drawn, lost) => `${level} に${won}勝${lost}敗${drawn}分け。`,
    beaten: (rung, of) => `全${of}レベルのうち、レベル${rung}に勝ち越しました。`,
    next: (level) => `${level}に挑む`,
    earlier: "その後、コードが変わっています。",
    result: { won: "勝ち", drawn: "引き分け", lost: "負け" },
    game: (seed, as) => `シード ${seed}、${side[as]}`,
    score: (mine, theirs) => `${mine}対${theirs}`,
    forfeit: "失格",
    review: "試合を選ぶと、プレイグラウンドで振り返れます。負けた試合が先頭です。",
  },
};
