import { onTile, square } from "../board/geometry.ts";
import type { Layer, Painted } from "../board/layer.ts";
import { answerTo, type Question } from "../board/scene.ts";
import { Badge } from "../board/symbols.tsx";
import { gridAt, never } from "../engine/analysis.ts";
import type { Core } from "../engine/core.ts";
import type { Two } from "../game/game.ts";
import { bareTile, neighboursOf, onBoard, type Position, tileAt, withTile, type XY } from "../game/position.ts";
import { some } from "../text/format.ts";
import { Path } from "./marks.tsx";

const en = { legend: { way: (turns: number) => `Shortest way: ${some(turns, "turn")}`, noWay: "There is no way" } };
const ja: typeof en = { legend: { way: (turns) => `最短経路：${turns}ターン`, noWay: "経路なし" } };
const words = { en, ja };

/** `tiles` has both ends, or is empty if there is no way. */
interface Way {
  readonly from: XY;
  readonly to: XY;
  readonly tiles: readonly XY[];
}

/** Asks the core for the distances of a lone robot, and follows them back from the far end. */
export async function wayBetween(core: Core, position: Position, [from, to]: Two<XY>): Promise<Way> {
  const start = tileAt(position, from);
  if (start.scrap === 0 || start.recycler) return { from, to, tiles: [] };
  const empty = position.tiles.map((tile) =>
    tile.recycler ? { ...tile, owner: "red" as const } : bareTile(tile.scrap),
  );
  const alone = withTile({ ...position, tiles: empty }, from, { ...start, owner: "blue", robots: 1 });
  const { me } = await core.analyze(alone, { side: "blue", solver: "nearest" });
  const tiles: XY[] = [];
  for (let at: XY | undefined = to, turn = gridAt(me, to); at && turn !== never; turn--) {
    tiles.unshift(at);
    at = neighboursOf(at).find((next) => onBoard(position, next) && gridAt(me, next) === turn - 1);
  }
  return { from, to, tiles };
}

const wayQuestion: Question<Two<XY>, Way> = {
  asked: ({ position, view: { way } }) => (way?.every((at) => onBoard(position, at)) ? way : null),
  answer: (core, { position }, ends) => wayBetween(core, position, ends),
};

const Dots = ({ tiles, palette }: Painted<Pick<Way, "tiles">>) => (
  <Path {...{ tiles, palette }} width={3.6} colour="ink" dashes="0.1 6" />
);

function Ends({ from, to, tiles, palette }: Painted<Way>) {
  const found = tiles.length > 0;
  return (
    <g pointer-events="none" data-way={found ? tiles.length - 1 : "none"}>
      <path d={square(from, 3, 6) + square(to, 3, 6)} fill="none" stroke={palette.ink} stroke-width="1.4" />
      <g transform={`${onTile(to)} translate(12 -13) scale(1.15)`}>
        <Badge text={found ? tiles.length - 1 : "×"} fill={found ? palette.ink : palette.alarm} palette={palette} />
      </g>
    </g>
  );
}

const oneStep: Two<XY> = [
  [0, 0],
  [1, 0],
];

/** The shortest way between two tiles, as grass spreads. */
export const wayLayer: Layer<Way> = {
  name: "way",
  words,
  wanted: ({ way }) => way !== null,
  asks: wayQuestion,
  shows: (scene) => answerTo(wayQuestion, scene),
  draws: { lines: Dots, numbers: Ends },
  leads: true,
  legend({ tiles, palette }, language) {
    const say = words[language].legend;
    const mark = (
      <g transform="translate(-42 -20)">
        <Dots tiles={oneStep} palette={palette} />
      </g>
    );
    return [[mark, tiles.length > 0 ? say.way(tiles.length - 1) : say.noWay]];
  },
};
