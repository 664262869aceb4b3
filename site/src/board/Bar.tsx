import type { ComponentChildren } from "preact";
import { other } from "../game/position.ts";
import type { BoardMessages } from "../text/board.en.ts";
import { percent, signed } from "../text/format.ts";
import type { Box } from "./geometry.ts";
import { fontFamily } from "./marks.tsx";
import type { Scene } from "./scene.ts";

export const barWidth = 26;

interface Props {
  scene: Scene;
  text: BoardMessages;
  /** Its place within a larger SVG. Without one, it takes the height that it is given. */
  box?: Omit<Box, "width">;
}

/** The evaluation: the side in view fills the bar from below by its chance of winning, with its margin on top. */
export function Bar({ scene: { evaluation, palette, view }, text, box }: Props) {
  if (!evaluation || !view.layers.includes("bar")) return null;
  const { side, margin, winChance, exact } = evaluation;
  const middle = barWidth / 2;
  return (
    <svg
      width={barWidth}
      height="100%"
      {...box}
      overflow="visible"
      role="img"
      aria-label={text.judge.outlook(evaluation)}
      data-bar={margin}
    >
      <title>{text.judge.outlook(evaluation)}</title>
      <svg y="8%" height="84%" x={middle - 6} width="12" aria-hidden="true">
        <rect width="12" height="100%" fill={palette[other(side)].fill} />
        <rect width="12" y={`${100 * (1 - winChance)}%`} height="100%" fill={palette[side].solid} />
        <rect width="12" y="50%" height="1" fill={palette.ink} />
      </svg>
      <g font-family={fontFamily} font-size="9.5" font-weight="700" text-anchor="middle" fill={palette[side].text}>
        <text x={middle} y="8%" dy="-4">
          {signed(margin, exact || Math.abs(margin) >= 9.95 ? 0 : 1)}
        </text>
        <text x={middle} y="92%" dy="11" font-size={exact ? 8 : undefined}>
          {exact ? text.judge.exact : percent(winChance)}
        </text>
      </g>
    </svg>
  );
}

/** Puts the bar beside a board, if its layer is on. Its room is kept while the bot thinks. */
export function WithBar({ scene, text, children }: Omit<Props, "box"> & { children: ComponentChildren }) {
  return (
    <div class="with-bar" data-on={scene.view.layers.includes("bar") || undefined}>
      <div>
        <Bar {...{ scene, text }} />
      </div>
      {children}
    </div>
  );
}
