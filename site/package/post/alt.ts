import { legendOf, subjectLayers } from "../../src/board/Legend.tsx";
import { isOn } from "../../src/board/layer.ts";
import type { Scene } from "../../src/board/scene.ts";
import { wordAppraisal } from "../../src/exercise/words.ts";
import { routesLayer } from "../../src/layers/routes.tsx";
import { boardMessages, type Language } from "../../src/text/messages.ts";
import type { PostFigure } from "./figures.ts";

const endings = { en: ".", ja: "。" };

/** What a figure says and shows, for those who cannot see it. */
export function altOf({ alt, stills, language }: Pick<PostFigure, "alt" | "stills" | "language">): string {
  const { scene } = stills[0];
  const words = stills.flatMap(({ scene: { view } }) => [view.heading, view.caption]);
  const sentences = [...new Set(words), ...contentsOf(scene, language)].filter(Boolean);
  const ended = sentences.map((sentence) => (/[.?!。？！]$/.test(sentence) ? sentence : sentence + endings[language]));
  return alt ?? ended.join(boardMessages[language].explain.gap);
}

function contentsOf(scene: Scene, language: Language): string[] {
  const { position, findings, view } = scene;
  const marked = legendOf({ ...scene, layers: subjectLayers(scene.layers) }, language);
  const hasResult = findings && isOn(routesLayer, view) && findings.analysis.summary.toSecure > 0;
  return [
    boardMessages[language].board.label(position),
    marked
      .slice(0, 4)
      .map(([, meaning]) => meaning)
      .join(language === "ja" ? "、" : "; "),
    hasResult ? wordAppraisal({ met: true, progress: { kind: "secure", findings } }, view.side, language) : "",
  ];
}
