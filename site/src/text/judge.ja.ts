import type { Trait, Verdict } from "../engine/bridge.ts";
import { favouritesJudgement, type SidesJudgement } from "../engine/judgement.ts";
import type { Side } from "../game/position.ts";
import { percent, xy } from "./format.ts";
import type { judgeEn } from "./judge.en.ts";

const side = { blue: "青", red: "赤" };

/** @ is the tile, ^ where the robots stood, and # the count. */
const mistakes: Readonly<Record<string, string>> = {
  forfeit: "失格になる指示です",
  skipped: "無視されるコマンドが#件あります",
  leftOpen: "@ を#体のロボットに対して空けています",
  missedBlock: "@ にリサイクラーを建てれば#体を止められました",
  missedTile: "#体で @ を取りに行けました",
  cutsOff: "@ のリサイクラーが自陣の#マスを切り離します",
  eatsLand: "@ のリサイクラーが自陣の#マスを草にします",
  poorBuild: "@ のリサイクラーは#マターを生みますが、損のほうが大きくなります",
  missedCut: "@ にリサイクラーを建てれば相手から#マス奪えました",
  missedFarm: "@ にリサイクラーを建てれば#マター得られました",
  unspent: "#マターを使い残しています",
  overspent: "残しておくべき#マターを使っています",
  onGrass: "草になる @ に#体を残しています",
  idle: "@ などで#体が動いていません",
  lostRace: "@ 周辺の#マスで相手に先着されます",
  missedSeal: "@ などにリサイクラーを#基建てれば盤面を閉じられました",
  wrongWay: "^ の#体は @ に進むべきでした",
  countdown: "カウントダウンが残り#ターンで負けているのに、どのマスも変えていません",
  unpainted: "@ 周辺の#マスが塗られずに残ります",
  misplaced: "@ にあと#体必要でした",
};

const traits: Record<Trait["code"], string> = {
  blocks: "@ をリサイクラーでふさぐ",
  farms: "@ のリサイクラーで稼ぐ",
  attacks: "#体で @ を攻める",
  takes: "#体で @ を取る",
  holds: "#体で @ を守る",
  spawns: "@ に#体スポーンする",
  gathers: "@ に#体を集める",
  saves: "#マターを残す",
  plain: "本命の手",
};

const standings = { win: "勝ち", better: "優勢", even: "互角", draw: "引き分け", worse: "劣勢", loss: "負け" };
const grades = { inaccuracy: "疑問手", mistake: "悪手", blunder: "大悪手" };

function forecast(judgement: SidesJudgement): string {
  const { side: of, standing, margin, exact, proved } = favouritesJudgement(judgement);
  if (exact) return margin === 0 ? "引き分け" : `${side[of]}の${Math.abs(margin)}マス勝ち`;
  if (standing === "win") return proved ? `最善なら${side[of]}の勝ち` : `${side[of]}の勝勢`;
  return standing === "better" ? `${side[of]}が優勢` : standing === "draw" ? "引き分けの見込み" : "形勢は互角";
}

function grounds({ side: of, winChance, margin, doubt, exact }: SidesJudgement): string {
  if (exact) return "この結果は確定です。";
  const tiles = Math.round(Math.abs(margin));
  const end = tiles === 0 ? "ほぼ同数" : `約${tiles}マスの${margin > 0 ? "勝ち" : "負け"}`;
  return `${side[of]}の勝率は${percent(winChance)}。互いに最善なら${end}（±${doubt}）です。`;
}

const fall = ({ was, became, before, after }: Verdict): string =>
  was === became ? `勝率が${percent(before)}から${percent(after)}に` : `${standings[was]}が${standings[became]}に`;

function verdict(of: Side, judged: Verdict): string {
  const tiles = Math.round(judged.cost);
  if (judged.grade) return `${side[of]}の手は${grades[judged.grade]}です（${fall(judged)}）`;
  if (!judged.checked && judged.before - judged.after >= 0.1) return `一見したところ、${side[of]}の手は勝率を下げます`;
  return tiles === 0
    ? `${side[of]}の手は最善と同等です`
    : `${side[of]}の手は勝率を保ちますが、最善より約${tiles}マス少なくなります`;
}

export const judgeJa: typeof judgeEn = {
  ...{ forecast, grounds, fall, verdict, grades },
  outlook: (judgement) => `${forecast(judgement)}。${grounds(judgement)}`,
  trait: ({ code, tile, count }) => traits[code].replace("@", tile ? xy(tile) : "").replace("#", String(count)),
  mistake({ code, tile, from, count, text }) {
    const [at, start] = [tile, from].map((each) => (each ? xy(each) : ""));
    let words = mistakes[code];
    if (code === "wrongWay" && at === start) words = "#体は @ にとどまるべきでした";
    if (code === "missedBlock" && count === 0) words = "@ にリサイクラーを建てれば相手の進路をふさげました";
    return words?.replace("@", `${at}`).replace("^", `${start}`).replace("#", String(count)) ?? text;
  },
  causes: {
    lostRace: "陣取りの競争に負けた",
    brokenThrough: "前線を突破された",
    ateLand: "自陣を草にしすぎた",
    outFarmed: "マターの量で負けた",
    stalled: "手が止まって時間切れになった",
    forfeited: "失格になった",
  },
  sentences: (parts) => parts.map((part) => `${part}。`).join(""),
};
