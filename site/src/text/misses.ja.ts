import type { MissWords } from "./misses.en.ts";

export const missesJa: MissWords = {
  late: ({ arrival, foe, supports }, name) =>
    `到着は${arrival}ターン後ですが、${name}は${foe}ターン後に着きます。${supports ? "遅れての応援としてだけ数えます。" : ""}`,
  unreachable: () => "そこへ行く道がありません。",
  throughFront: (_, foe) => `間に合う道はどれも、${foe}とぶつかりうる衝突点を通ります。`,
  blocked: () => "自分のリサイクラーが道をふさいでいます。",
  afterChainEnd: () => "ルートはすでに終わっています。先へ進めるのは、連鎖が有効で、防衛点にいるときだけです。",
  alreadyCovered: () => "別のロボットがすでに担当しています。",
  alreadyMine: () => "すでに自分のマスです。",
  notAPoint: () => "衝突点ではないので、得点になりません。",
  offBoard: () => "盤の外です。",
  noRobot: () => "そこには手の空いた自分のロボットがいません。",
  noSpawn: () => "スポーンできません。そのターンまでに確実に自分のマスになるとは限りません。",
  noMatter: () => "マターが足りません。",
  spawnTooLate: () => "そのターンには、どの衝突点も決着しています。",
  spawnsOff: () => "スポーンが無効になっています。",
  noBlock: (_, foe) => `ふさげるのは、${foe}のロボットに隣接する、空いている自分のマスだけです。`,
};
