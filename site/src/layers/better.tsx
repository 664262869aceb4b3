import { onTile, square } from "../board/geometry.ts";
import { entryIf, scaled, swatch } from "../board/Legend.tsx";
import type { Layer, Painted } from "../board/layer.ts";
import { merged } from "../board/OrderMarks.tsx";
import { Badge } from "../board/symbols.tsx";
import type { Verdict } from "../engine/bridge.ts";
import type { Order } from "../engine/play.ts";
import { type Position, type Side, sameXY, tileAt, type XY } from "../game/position.ts";
import { boardMessages } from "../text/messages.ts";
import { type Advised, AdvisedOrders, adviceWords, advisedEntries } from "./advice.tsx";
import { evaluationIn, evaluationQuestion } from "./evaluation.ts";
import { givenOrders } from "./orders.tsx";

const words = {
  en: { name: "The better turn", legend: { ...adviceWords.en, dropped: "The bot would not buy this" } },
  ja: { name: "よりよい手", legend: { ...adviceWords.ja, dropped: "ボットなら買わない" } },
};

interface Shown extends Advised {
  readonly verdict: Verdict;
  readonly side: Side;
  /** The tiles of the spawns and builds that the better turn does without. */
  readonly dropped: readonly XY[];
}

const isAlike = (a: Order, b: Order) => a.kind === b.kind && sameXY(a.from, b.from) && sameXY(a.to, b.to);

/** What one turn does beyond another. */
const beyond = (orders: readonly Order[], others: readonly Order[]): Order[] =>
  merged(orders)
    .map((order) => ({
      ...order,
      count: order.count - (merged(others).find((each) => isAlike(each, order))?.count ?? 0),
    }))
    .filter(({ count }) => count > 0);

/** A turn's orders, with one for the robots that it leaves on each tile that some `moves` start from. */
function withStays(orders: readonly Order[], moves: readonly Order[], position: Position): Order[] {
  const starts = new Map(moves.filter(({ kind }) => kind === "move").map((move) => [`${move.from}`, move]));
  const stays = [...starts.values()].map(({ from, side }): Order => {
    const leaving = orders.filter((order) => order.kind === "move" && sameXY(order.from, from));
    const count = leaving.reduce((left, move) => left - move.count, tileAt(position, from).robots);
    return { kind: "hold", side, from, to: from, count };
  });
  return [...orders, ...stays];
}

const Outlines = ({ tiles, palette }: Painted<{ tiles: readonly XY[] }>) => (
  <path
    d={tiles.map((at) => square(at, 1.5, 4)).join("")}
    fill="none"
    stroke={palette.alarm}
    stroke-width="2"
    data-reasons={tiles.length}
  />
);

const Cross = ({ palette }: Painted<object>) => <Badge text="×" fill={palette.alarm} palette={palette} />;

/** Where a better turn differs from the one that the side in view was given, and the tiles that the reasons speak of. */
export const betterLayer: Layer<Shown> = {
  name: "better",
  words,
  control: { key: "layers", panel: "judgement", offered: ({ hasTurns }) => hasTurns },
  asks: evaluationQuestion,
  shows(scene) {
    const { verdict, given = [], better = [], side } = evaluationIn(scene) ?? {};
    if (!verdict || !side) return null;
    const [played, best] = [given, better].map((orders) => withStays(orders, given, scene.position));
    const dropped = beyond(given, better).flatMap(({ kind, from }) => (kind === "move" ? [] : [from]));
    return { verdict, side, dropped, orders: beyond(best ?? [], played ?? []), beside: givenOrders(scene) };
  },
  draws: {
    advice: ({ verdict, palette }) => <Outlines tiles={verdict.why.flatMap(({ tiles }) => tiles)} palette={palette} />,
    orders: (shown) => (
      <>
        <AdvisedOrders {...shown} />
        {shown.dropped.map((at) => (
          <g key={at.join()} transform={`${onTile(at)} translate(12 12)`} pointer-events="none">
            <Cross palette={shown.palette} />
          </g>
        ))}
      </>
    ),
  },
  leads: true,
  legend: (shown, language) => [
    [
      swatch(<Outlines key="outline" tiles={[[0, 0]]} palette={shown.palette} />),
      boardMessages[language].judge.verdict(shown.side, shown.verdict),
    ],
    ...advisedEntries(shown, language),
    ...entryIf(shown.dropped.length, scaled(1.7, <Cross palette={shown.palette} />), words[language].legend.dropped),
  ],
  explains(scene, at, language) {
    const { sentences, mistake } = boardMessages[language].judge;
    const mistakes = evaluationIn(scene)?.verdict?.why.filter(({ tiles }) => tiles.some((tile) => sameXY(tile, at)));
    return [mistakes?.length ? sentences(mistakes.map(mistake)) : null];
  },
  says({ verdict, side }, language) {
    const { sentences, ...say } = boardMessages[language].judge;
    return { title: sentences([say.verdict(side, verdict)]), facts: sentences(verdict.why.map(say.mistake)) };
  },
};
