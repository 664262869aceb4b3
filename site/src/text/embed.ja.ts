import type { EmbedMessages } from "./embed.en.ts";

export const embedJa: EmbedMessages = {
  loading: "図を読み込み中…",
  failed: "操作できる図を表示できません。",
  blocked: "このページのコンテンツセキュリティポリシーに止められている可能性があります。",
  retry: "再試行",
  reset: "リセット",
  open: "プレイグラウンドで開く",
  tools: "ツール",
  paintFor: (side) => `${side}で塗ります。押すと陣営が切り替わります。`,
  hint: {
    look: "マスを指すと理由を表示します。",
    edit: "ロボットをドラッグできます。",
    assign: "ロボットを衝突点の上へドラッグします。",
  },
  assignTool: { route: "ルート", spawn: "スポーン", erase: "消去" },
  enlarge: "拡大",
  shrink: "ページに戻る",
  problems: {
    empty: "seed、state、game のいずれかの属性か、盤面テキストを指定してください。",
    joinedRows:
      "盤面テキストが1行になっています。HTML の圧縮で行がつながった可能性があります。各行の末尾に / を付けてください（1行だけの盤面も同様です）。",
    noFile: "{url} を取得できませんでした（{cause}）。別サイトのファイルには CORS の設定が必要です。",
  },
};
