import type { MarkMessages } from "./marks.en.ts";

export const marksJa: MarkMessages = {
  title: "書き込み",
  tool: { arrow: "矢印", path: "道筋", highlight: "強調", region: "範囲", label: "ラベル", erase: "消去" },
  hint: {
    arrow: "マスからマスへドラッグします。書き込みはリンク、埋め込み、画像にも入ります。",
    path: "マスに沿ってドラッグします。戻ると取り消せます。",
    region: "角から角へドラッグします。同じ色の範囲はつながります。",
    highlight: "マスをクリックまたはドラッグします。もう一度クリックすると消えます。",
    label: "文字を入力してから、置くマスをクリックします。",
    erase: "消したい書き込みのマスをクリックします。",
  },
  text: "ラベルの文字",
  colour: "色",
  colours: { ink: "標準", blue: "青", red: "赤", green: "緑", pink: "ピンク", gold: "黄" },
  clear: "すべて消去",
};
