import { onTile, square } from "../board/geometry.ts";
import { entryIf } from "../board/Legend.tsx";
import type { Layer, LegendEntry, Painted } from "../board/layer.ts";
import { answerTo, type Question } from "../board/scene.ts";
import { Badge } from "../board/symbols.tsx";
import { gridAt, never } from "../engine/analysis.ts";
import type { Core } from "../engine/core.ts";
import type { Two } from "../game/game.ts";
import { bareTile, limits, neighboursOf, onBoard, type Position, tileAt, withTile, type XY } from "../game/position.ts";
import { some } from "../text/format.ts";
import { Path } from "./marks.tsx";

const en = {
  legend: {
    way: (turns: readonly number[]) =>
      turns.length === 1 ? `Shortest way: ${some(turns[0] ?? 0, "turn")}` : `Shortest ways: ${turns.join(", ")} turns`,
    closed: "Shorter, but grass closes it first",
    noWay: "There is no way",
  },
};
const ja: typeof en = {
  legend: {
    way: (turns) => `最短経路：${turns.join("、")}ターン`,
    closed: "近いが、先に草で閉じる道",
    noWay: "経路なし",
  },
};
const words = { en, ja };

interface Way {
  readonly from: XY;
  readonly to: XY;
  /** Both ends and all between, or none if there is no way. */
  readonly tiles: readonly XY[];
  /** A way that would be shorter if no grass came, up to the tile that is grass by the time that it is reached. */
  readonly closed: readonly XY[];
}

/** Asks the core for the distances of a lone robot, and follows them back from the far end. */
async function walk(core: Core, position: Position, [from, to]: Two<XY>) {
  const empty = position.tiles.map((tile) =>
    tile.recycler ? { ...tile, owner: "red" as const } : bareTile(tile.scrap),
  );
  const alone = withTile({ ...position, tiles: empty }, from, { ...tileAt(position, from), owner: "blue", robots: 1 });
  const { me, grassAt } = await core.analyze(alone, { side: "blue", solver: "nearest" });
  const tiles: XY[] = [];
  for (let at: XY | undefined = to, turn = gridAt(me, to); at && turn !== never; turn--) {
    tiles.unshift(at);
    at = neighboursOf(at).find((next) => onBoard(position, next) && gridAt(me, next) === turn - 1);
  }
  return { tiles, grassAt };
}

async function wayBetween(core: Core, position: Position, [from, to]: Two<XY>): Promise<Way> {
  const start = tileAt(position, from);
  if (start.scrap === 0 || start.recycler) return { from, to, tiles: [], closed: [] };
  const { tiles, grassAt } = await walk(core, position, [from, to]);
  const lasting = position.tiles.map((tile) => (tile.scrap > 0 ? { ...tile, scrap: limits.scrap } : tile));
  const { tiles: plain } = await walk(core, { ...position, tiles: lasting }, [from, to]);
  const isShorter = tiles.length === 0 || plain.length < tiles.length;
  const stop = plain.findIndex((at, turn) => gridAt(grassAt, at) !== never && gridAt(grassAt, at) <= turn);
  return { from, to, tiles, closed: isShorter ? plain.slice(0, stop + 1) : [] };
}

const wayQuestion: Question<readonly Two<XY>[], { ways: readonly Way[] }> = {
  asked: ({ position, view }) => view.way.filter((ends) => ends.every((at) => onBoard(position, at))),
  answer: async (core, { position }, all) => ({
    ways: await Promise.all(all.map((ends) => wayBetween(core, position, ends))),
  }),
};

const Dots = ({ tiles, palette }: Painted<Pick<Way, "tiles">>) => (
  <Path {...{ tiles, palette }} width={3} colour="ink" dashes="0.1 5" />
);

const Dashes = ({ tiles, palette }: Painted<Pick<Way, "tiles">>) => (
  <Path {...{ tiles, palette }} width={2.4} colour="red" dashes="4 4.5" />
);

/** Ways run beside the middle of their tiles, where the distances are, and a closed one on the other side. */
const Lines = ({ ways, palette }: Painted<{ ways: readonly Way[] }>) =>
  ways.map(({ tiles, closed }, index) => (
    <g key={index}>
      <g transform="translate(-13 -13)" data-closed={closed.at(-1)?.join()}>
        <Dashes tiles={closed} palette={palette} />
      </g>
      <g transform="translate(13 13)">
        <Dots {...{ tiles, palette }} />
      </g>
    </g>
  ));

function Ends({ from, to, tiles, closed, palette }: Painted<Way>) {
  const [found, stop] = [tiles.length > 0, closed.at(-1)];
  return (
    <g pointer-events="none" data-way={found ? tiles.length - 1 : "none"}>
      <path d={square(from, 1.5, 6) + square(to, 1.5, 6)} fill="none" stroke={palette.ink} stroke-width="1.4" />
      <g transform={`${onTile(from)} translate(12 -13) scale(1.15)`}>
        <Badge text={found ? tiles.length - 1 : "×"} fill={found ? palette.ink : palette.alarm} palette={palette} />
      </g>
      {stop && (
        <g transform={`${onTile(stop)} translate(-12 -12) scale(1.15)`}>
          <Badge text="×" fill={palette.alarm} palette={palette} />
        </g>
      )}
    </g>
  );
}

const oneStep: Two<XY> = [
  [0, 0],
  [1, 0],
];

/** The shortest ways between pairs of tiles, as grass spreads. */
export const wayLayer: Layer<{ readonly ways: readonly Way[] }> = {
  name: "way",
  words,
  wanted: ({ way }) => way.length > 0,
  asks: wayQuestion,
  shows: (scene) => answerTo(wayQuestion, scene),
  draws: {
    lines: Lines,
    numbers: ({ ways, palette }) => ways.map((way, index) => <Ends key={index} {...way} palette={palette} />),
  },
  leads: true,
  legend({ ways, palette }, language): LegendEntry[] {
    const say = words[language].legend;
    const turns = ways.flatMap(({ tiles }) => (tiles.length > 0 ? tiles.length - 1 : []));
    const sample = (Line: typeof Dots) => (
      <g transform="translate(-42 -20)">
        <Line tiles={oneStep} palette={palette} />
      </g>
    );
    return [
      ...entryIf(turns.length, sample(Dots), say.way(turns)),
      ...entryIf(turns.length < ways.length, <Badge text="×" fill={palette.alarm} palette={palette} />, say.noWay),
      ...entryIf(
        ways.some(({ closed }) => closed.length > 0),
        sample(Dashes),
        say.closed,
      ),
    ];
  },
};
