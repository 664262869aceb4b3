import { other } from "../game/position.ts";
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

export const judgeJa: typeof judgeEn = {
  outlook({ side: of, margin, winChance, exact }) {
    const leader = margin >= 0 ? of : other(of);
    if (exact)
      return margin === 0 ? "引き分けで確定です。" : `${side[leader]}の${Math.abs(margin)}マス勝ちで確定です。`;
    return `予想：${side[leader]}が${Math.abs(margin).toFixed(1)}マス勝ち、勝率${percent(leader === of ? winChance : 1 - winChance)}。`;
  },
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
  cost: (of, tiles) =>
    tiles < 0.05 ? `${side[of]}の指示は最善と同等です` : `${side[of]}の指示は${tiles.toFixed(1)}マスの損です`,
  sentences: (parts) => parts.map((part) => `${part}。`).join(""),
};
