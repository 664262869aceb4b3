import { xy } from "./format.ts";
import type { ordersEn } from "./orders.en.ts";

const reasons: Readonly<Record<string, string>> = {
  whim: "ランダムに選んだため",
  secure: "相手より先に防衛点へ着くため",
  contest: "相手も届く点を争うため",
  support: "第1波の1ターン後に応援するため",
  advance: "前線に近づくため",
  defend: "攻め込まれうるマスを守るため",
  guard: "前線を見張るため",
  attack: "相手のマスを奪うため",
  claim: "空いているマスを塗るため",
  reinforce: "前線の戦力を増やすため",
  retreat: "草になるマスから離れるため",
  fill: "確定した土地を塗り切るため",
  wait: "動くより留まるほうがよいため",
  block: "相手の道をふさぐため",
  farm: "失う土地より価値のあるマターを得るため",
  cut: "相手の土地や進入路を削るため",
  seal: "最後の進入路を閉じてリードを守るため",
};

export const ordersJa: typeof ordersEn = {
  order: ({ kind, count, from, to }) =>
    ({
      move: `${xy(from)} から ${xy(to)} へ${count}体移動`,
      hold: `${xy(from)} で${count}体待機`,
      spawn: `${xy(from)} に${count}体スポーン`,
      build: `${xy(from)} に建設`,
    })[kind],
  reason: ({ reason, why }) => reasons[reason] ?? why,
  line: ({ name, number }) => name || (number === 0 ? "本譜" : `変化${number}`),
};
