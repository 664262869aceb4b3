const en = {
  language: "English",
  site: "Site",
  playground: "Playground",
  lessons: "Lessons",
  practice: "Practice",
  lab: "Solver lab",
  workshop: "Workshop",
  /** What My work says of the workshop's works. */
  code: {
    steps: (passed: number, of: number) => `code, ${passed} of ${of} steps passed`,
    contest: "code, a contest bot",
  },
};

const ja: typeof en = {
  language: "日本語",
  site: "サイト",
  playground: "プレイグラウンド",
  lessons: "レッスン",
  practice: "練習",
  lab: "ソルバー実験室",
  workshop: "工房",
  code: { steps: (passed, of) => `コード（合格 ${passed} / ${of}）`, contest: "コード（コンテスト用ボット）" },
};

/** The names of the language and of the site's parts, for every page's header. */
export const siteMessages = { en, ja };

/** The write-up that every page credits. */
export const methodAddress = "https://montplusa.hatenablog.com/entry/2023/01/05/230500";
