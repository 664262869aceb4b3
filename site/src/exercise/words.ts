import { never } from "../engine/analysis.ts";
import { other, type Side, type XY } from "../game/position.ts";
import { percent, some, xy } from "../text/format.ts";
import { boardMessages, type Language } from "../text/messages.ts";
import type { Goal } from "../view/goal.ts";
import type { Appraisal, FigureMode } from "./attempt.ts";

const [nameEn, nameJa] = [boardMessages.en.side, boardMessages.ja.side];

const en = {
  title: "Exercise",
  secure: (of: Side, count: number) => `Have ${nameEn[of]} secure ${some(count, "defence point")}.`,
  first: (of: Side, at: XY) => `Get ${nameEn[of]} to ${xy(at)} before ${nameEn[other(of)]}.`,
  farm: (of: Side) => `Build the recycler that brings ${nameEn[of]} most matter and turns no other tile to grass.`,
  best: (of: Side) => `Find the best turn for ${nameEn[of]}.`,
  win: (of: Side) => `Make it a win for ${nameEn[of]}.`,
  winningTurn: (of: Side) => `Find a turn that wins for ${nameEn[of]}.`,
  solved: "Solved.",
  secures: (of: Side, secured: number, total: number) =>
    `${nameEn[of]} secures ${secured} of ${some(total, "defence point")}.`,
  neverThere: (of: Side) => `${nameEn[of]} does not get there.`,
  aloneThere: (of: Side, turn: number) => `${nameEn[of]} is there on turn ${turn}, and ${nameEn[other(of)]} never.`,
  there: (of: Side, own: number, foe: number) =>
    `${nameEn[of]} is there on turn ${own}, and ${nameEn[other(of)]} on turn ${foe}.`,
  buildOne: "Build exactly one recycler.",
  brings: (matter: number) => `It brings ${matter} matter.`,
  richer: "Another site brings more.",
  eats: (tiles: readonly XY[]) => `But it turns ${tiles.map(xy).join(" and ")} to grass.`,
  chance: (of: Side, chance: number) => `${nameEn[of]}’s chance is then ${percent(chance)}.`,
  bestGives: (chance: number) => `The best turn gives ${percent(chance)}.`,
  tilesShort: (tiles: number) => `The best turn ends ${some(tiles, "tile")} better.`,
  check: "Check",
  checking: "Checking…",
  again: "Try again",
  hint: "Hint",
  answer: "Show the answer",
  answerShown: "The answer.",
  answerIs: (orders: string) => `The answer: ${orders}.`,
};
const ja: typeof en = {
  title: "練習問題",
  secure: (of, count) => `${nameJa[of]}に防衛点を${count}個確保させてください。`,
  first: (of, at) => `${nameJa[of]}を${nameJa[other(of)]}より先に ${xy(at)} へ着かせてください。`,
  farm: (of) => `ほかのマスを草にせず、${nameJa[of]}がマターをいちばん稼げるリサイクラーを建ててください。`,
  best: (of) => `${nameJa[of]}の最善手を見つけてください。`,
  win: (of) => `${nameJa[of]}の勝ちにしてください。`,
  winningTurn: (of) => `${nameJa[of]}が勝てる1ターンの命令を出してください。`,
  solved: "正解です。",
  secures: (of, secured, total) => `${nameJa[of]}は防衛点${total}個のうち${secured}個を確保。`,
  neverThere: (of) => `${nameJa[of]}はそこに着きません。`,
  aloneThere: (of, turn) => `${nameJa[of]}は${turn}ターン後に着き、${nameJa[other(of)]}は着けません。`,
  there: (of, own, foe) => `${nameJa[of]}は${own}ターン後、${nameJa[other(of)]}は${foe}ターン後に着きます。`,
  buildOne: "リサイクラーを1つだけ建ててください。",
  brings: (matter) => `マターを${matter}稼ぎます。`,
  richer: "もっと稼げる場所があります。",
  eats: (tiles) => `${tiles.map(xy).join("、")} が草になります。`,
  chance: (of, chance) => `${nameJa[of]}の勝率は${percent(chance)}になります。`,
  bestGives: (chance) => `最善手なら${percent(chance)}です。`,
  tilesShort: (tiles) => `最善手なら${tiles}マス多く残ります。`,
  check: "判定",
  checking: "判定中…",
  again: "もう一度",
  hint: "ヒント",
  answer: "答えを見る",
  answerShown: "これが答えです。",
  answerIs: (orders) => `答え：${orders}。`,
};
export const exerciseWords = { en, ja };

export function wordGoal(goal: Goal, mode: FigureMode, side: Side, language: Language): string {
  const say = exerciseWords[language];
  if (goal.kind === "secure") return say.secure(side, goal.count);
  if (goal.kind === "win" && mode === "play") return say.winningTurn(side);
  return goal.kind === "first" ? say.first(side, goal.at) : say[goal.kind](side);
}

/** What an attempt achieves, and so why it fails if it does. */
export function wordAppraisal({ met, progress }: Appraisal, side: Side, language: Language): string {
  const [say, board] = [exerciseWords[language], boardMessages[language]];
  const sentences = (...all: readonly (string | false | undefined)[]) => all.filter(Boolean).join(board.explain.gap);
  if (progress.kind === "secure") {
    const { summary, missed } = progress.findings.analysis;
    const miss = met ? undefined : missed.at(-1);
    const why = miss && `${xy([miss.x, miss.y])} ${board.misses[miss.reason](miss, board.side[other(side)])}`;
    return sentences(say.secures(side, summary.secured, summary.toSecure), why);
  }
  if (progress.kind === "first") {
    if (progress.own === never) return say.neverThere(side);
    return progress.foe === never ? say.aloneThere(side, progress.own) : say.there(side, progress.own, progress.foe);
  }
  if (progress.kind === "farm") {
    const { site } = progress;
    if (!site) return say.buildOne;
    return sentences(say.brings(site.matter), !met && (site.eaten.length > 0 ? say.eats(site.eaten) : say.richer));
  }
  const { chance, best, tilesShort } = progress;
  const better = percent(best) === percent(chance) ? tilesShort > 0 && say.tilesShort(tilesShort) : say.bestGives(best);
  return sentences(say.chance(side, chance), !met && better);
}
