import type { Box } from "../board/geometry.ts";
import type { Layer, Painted } from "../board/layer.ts";
import { fontFamily } from "../board/symbols.tsx";
import type { SidesJudgement } from "../engine/judgement.ts";
import { other } from "../game/position.ts";
import { percent, signed } from "../text/format.ts";
import { boardMessages, type Language } from "../text/messages.ts";
import { evaluationQuestion, judgementIn } from "./evaluation.ts";

const words = { en: { name: "The evaluation bar", exact: "exact" }, ja: { name: "評価バー", exact: "確定" } };

const width = 26;
const middle = width / 2;

function draw({ palette, ...evaluation }: Painted<SidesJudgement>, language: Language, box?: Omit<Box, "width">) {
  const { side, margin, doubt, winChance, exact, playOuts } = evaluation;
  const outlook = boardMessages[language].judge.outlook(evaluation);
  return (
    <svg
      width={width}
      height="100%"
      {...box}
      overflow="visible"
      role="img"
      aria-label={outlook}
      data-bar={margin}
      data-play-outs={playOuts}
    >
      <title>{outlook}</title>
      <svg y="8%" height="84%" x={middle - 6} width="12" aria-hidden="true">
        <rect width="12" height="100%" fill={palette[other(side)].fill} />
        <rect width="12" y={`${100 * (1 - winChance)}%`} height="100%" fill={palette[side].solid} />
        <rect width="12" y="50%" height="1" fill={palette.ink} />
      </svg>
      <g font-family={fontFamily} font-size="9.5" font-weight="700" text-anchor="middle" fill={palette[side].text}>
        <text x={middle} y="8%" dy={exact ? -4 : -13}>
          {signed(margin, 0)}
        </text>
        <text x={middle} y="8%" dy="-4" font-size="8" font-weight="400" fill={palette.faint}>
          {exact ? "" : `±${doubt}`}
        </text>
        <text x={middle} y="92%" dy="11" font-size={exact ? 8 : undefined}>
          {exact ? words[language].exact : percent(winChance)}
        </text>
      </g>
    </svg>
  );
}

/** The evaluation: the side in view fills the bar from below by its chance of winning, with its margin on top. */
export const barLayer: Layer<SidesJudgement> = {
  name: "bar",
  words,
  control: { key: "layers" },
  asks: evaluationQuestion,
  shows: judgementIn,
  draws: {},
  beside: { width, draw },
};
