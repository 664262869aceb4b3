import { onTile } from "../board/geometry.ts";
import { entryIf, scaled } from "../board/Legend.tsx";
import type { Layer, Painted } from "../board/layer.ts";
import type { Fate } from "../engine/bridge.ts";
import type { BySide, Two } from "../game/game.ts";
import { onBoard, type Side, type Size, sameXY, sides } from "../game/position.ts";
import type { Line } from "../game/study.ts";
import { percent } from "../text/format.ts";
import { boardMessages } from "../text/messages.ts";

const en = {
  legend: { better: (gainer: string, line: string) => `Ends better for ${gainer} in ${line}` },
  owned: (line: string, { blue, red }: BySide<number>) =>
    `${line}: Blue’s in ${percent(blue)} of games, Red’s in ${percent(red)}.`,
};
const ja: typeof en = {
  legend: { better: (gainer, line) => `${line}で${gainer}が得をするマス` },
  owned: (line, { blue, red }) => `${line}：青になる割合 ${percent(blue)}、赤になる割合 ${percent(red)}。`,
};
const words = { en, ja };

export interface Fates {
  readonly tiles: readonly Fate[];
  readonly lines: Two<Pick<Line, "name" | "number">>;
}

/** Half a tile: the upper for Blue and the lower for Red, so that it reads in grey. */
function FateMark({ gainer, palette }: Painted<{ gainer: Side }>) {
  const half = gainer === "blue" ? "M-19-19h38v38z" : "M-19-19v38h38z";
  return <path d={half} fill={palette[gainer].solid} fill-opacity="0.5" />;
}

const Halves = ({ tiles, palette, ...board }: Painted<Fates & Size>) =>
  tiles
    .filter(({ at }) => onBoard(board, at))
    .map(({ at, gainer }) => (
      <g key={at.join()} transform={onTile(at)} data-fate={gainer}>
        <FateMark {...{ gainer, palette }} />
      </g>
    ));

/** The tiles that end differently in two lines that have been played out. A page that has played them brings it. */
export const fatesLayer = (fates: Fates): Layer<Fates & Size> => ({
  name: "fates",
  words,
  shows: ({ position: { width, height } }) => ({ ...fates, width, height }),
  draws: { hatching: Halves },
  leads: true,
  legend({ tiles, lines, palette }, language) {
    const text = boardMessages[language];
    return sides.flatMap((gainer) =>
      entryIf(
        tiles.some((tile) => tile.gainer === gainer),
        scaled(0.66, <FateMark {...{ gainer, palette }} />),
        words[language].legend.better(text.side[gainer], text.orders.line(lines[1])),
      ),
    );
  },
  explains(_, at, language) {
    const fate = fates.tiles.find((tile) => sameXY(tile.at, at));
    const nameOf = boardMessages[language].orders.line;
    return fates.lines.map((line, i) => fate?.owned[i] && words[language].owned(nameOf(line), fate.owned[i]));
  },
});
