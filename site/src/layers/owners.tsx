import { square, unit } from "../board/geometry.ts";
import { swatch } from "../board/Legend.tsx";
import type { Layer, LegendEntry, Painted } from "../board/layer.ts";
import { answerTo, type Scene } from "../board/scene.ts";
import { type Grid, tilesWhere } from "../engine/analysis.ts";
import { type Side, sides } from "../game/position.ts";
import { boardMessages } from "../text/messages.ts";
import { evaluationQuestion } from "./evaluation.ts";

const en = {
  name: "Who ends up with each tile",
  legend: { blue: "Ends Blue’s; larger is surer", red: "Ends Red’s; larger is surer" },
  sure: (side: string) => `With good play it ends ${side}’s.`,
  likely: (side: string) => `With good play it is likelier to end ${side}’s.`,
  open: "With good play it could end as anyone’s, or as grass.",
};
const ja: typeof en = {
  name: "各マスの最終的な持ち主",
  legend: { blue: "青になる（大きいほど確実）", red: "赤になる（大きいほど確実）" },
  sure: (side) => `互いに最善なら、最後は${side}のマスです。`,
  likely: (side) => `互いに最善なら、最後は${side}のマスになりそうです。`,
  open: "どちらのマスにも、草にもなりえます。",
};
const words = { en, ja };

/** Below this a tile is open, and from the next it is sure. */
const [likely, sure] = [0.2, 0.8];

/** From -1 for a tile that ends Red's to 1 for Blue's. */
function bluesIn(scene: Scene): Grid | null {
  const evaluation = answerTo(evaluationQuestion, scene);
  if (evaluation?.position !== scene.position) return null;
  return evaluation.side === "blue"
    ? evaluation.ownership
    : evaluation.ownership.map((row) => row.map((share) => -share));
}

/** A patch in each tile that a side is likely to end with: round for Blue and square for Red. */
function Patches({ blues, side, palette }: Painted<{ blues: Grid; side: Side }>) {
  const sign = side === "blue" ? 1 : -1;
  const patches = tilesWhere(blues, (share) => sign * share >= likely).map(([x, y]) => {
    const width = 26 * Math.abs(blues[y]?.[x] ?? 0);
    return square([x, y], (unit - width) / 2, side === "blue" ? width / 3 : 0);
  });
  return <path d={patches.join("")} fill={palette[side].solid} opacity="0.38" data-owners={side} />;
}

export const ownersLayer: Layer<{ readonly blues: Grid }> = {
  name: "owners",
  words,
  control: { key: "layers", panel: "judgement" },
  asks: evaluationQuestion,
  shows(scene) {
    const blues = bluesIn(scene);
    return blues && { blues };
  },
  draws: { shading: (shown) => sides.map((side) => <Patches key={side} {...shown} side={side} />) },
  leads: true,
  legend: ({ palette }, language) =>
    sides.map(
      (side): LegendEntry => [
        swatch(<Patches blues={[[side === "blue" ? 1 : -1]]} {...{ side, palette }} />, 0.8),
        words[language].legend[side],
      ],
    ),
  explains(scene, [x, y], language) {
    const [say, share] = [words[language], bluesIn(scene)?.[y]?.[x]];
    if (share === undefined) return [];
    const side = boardMessages[language].side[share > 0 ? "blue" : "red"];
    return [Math.abs(share) < likely ? say.open : Math.abs(share) < sure ? say.likely(side) : say.sure(side)];
  },
};
