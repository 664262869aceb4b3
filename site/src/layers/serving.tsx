import { settingsOf } from "../board/ask-scene.ts";
import { centreOf, onTile, pair, toward } from "../board/geometry.ts";
import { scaled } from "../board/Legend.tsx";
import type { Layer, Painted } from "../board/layer.ts";
import { answerTo, type Question } from "../board/scene.ts";
import { findAt, gridAt, never, type Settings } from "../engine/analysis.ts";
import type { Core } from "../engine/core.ts";
import { type Position, sameXY, type XY, xyOf } from "../game/position.ts";
import { xy } from "../text/format.ts";
import type { Language } from "../text/messages.ts";

const en = {
  legend: { sent: (point: XY, from: XY) => `${xy(point)} gets its nearest free robot, from ${xy(from)}` },
  none: "No point has been served yet",
  allBusy: (point: XY) => `Stuck at ${xy(point)}: every robot that can get there is taken`,
  tooFar: (point: XY, turns: number, deadline: number) =>
    `Stuck at ${xy(point)}: the nearest free robot needs ${turns} turns, and has only ${deadline}`,
};
const ja: typeof en = {
  legend: { sent: (point, from) => `${xy(point)} へは、最も近い空きロボットが ${xy(from)} から` },
  none: "まだどの衝突点にも割り当てていません",
  allBusy: (point) => `${xy(point)} で行き詰まり：行けるロボットはすべて割り当て済み`,
  tooFar: (point, turns, deadline) =>
    `${xy(point)} で行き詰まり：最寄りの空きロボットは${turns}ターン、期限は${deadline}ターン`,
};
const words = { en, ja };

/** What became of the last point that was served. `from` is the robot that it got, or else the nearest free one. */
interface Serving {
  readonly point: XY | undefined;
  readonly stuck: boolean;
  readonly from?: XY;
  readonly turns: number;
  readonly deadline: number;
}

async function lastServed(core: Core, position: Position, settings: Settings): Promise<Serving> {
  const { queue, routes, points } = await core.analyze(position, settings);
  const point = queue[Math.min(settings.served ?? 0, queue.length) - 1];
  const deadline = (point && findAt(points, point)?.deadline) ?? 0;
  const sent = point && routes.find(({ stops }) => findAt(stops, point));
  if (!point || sent) return { point, stuck: false, from: sent?.path[0], turns: 0, deadline };

  const distance = (await core.analyze(position, { ...settings, to: point })).to?.distance ?? [];
  const busyOn = (at: XY) =>
    routes
      .filter(({ role, path }) => role !== "rest" && sameXY(path[0] ?? null, at))
      .reduce((sum, { count }) => sum + count, 0);
  const [from] = position.tiles
    .map((tile, index) => ({ ...tile, at: xyOf(position, index) }))
    .filter(({ owner, robots, at }) => owner === settings.side && robots > busyOn(at) && gridAt(distance, at) !== never)
    .map(({ at }) => at)
    .sort((a, b) => gridAt(distance, a) - gridAt(distance, b));
  return { point, stuck: true, from, turns: from ? gridAt(distance, from) : 0, deadline };
}

const servingQuestion: Question<Settings, Serving> = {
  asked: settingsOf,
  answer: (core, { position }, settings) => lastServed(core, position, settings),
};

function sentenceOf({ point, stuck, from, turns, deadline }: Serving, language: Language): string {
  const say = words[language];
  if (!point) return say.none;
  if (!from) return say.allBusy(point);
  return stuck ? say.tooFar(point, turns, deadline) : say.legend.sent(point, from);
}

const Ring = ({ stuck, palette }: Painted<Pick<Serving, "stuck">>) => (
  <circle r="18" fill="none" stroke={stuck ? palette.alarm : palette.ink} stroke-width="2.6" />
);

function Served({ point, stuck, from, palette }: Painted<Serving>) {
  if (!point) return null;
  const [start, end] = [centreOf(from ?? point), centreOf(point)];
  return (
    <g pointer-events="none" data-served={stuck ? "stuck" : "sent"}>
      <g transform={onTile(point)}>
        <Ring {...{ stuck, palette }} />
      </g>
      {stuck && from && (
        <path
          d={`M${pair(toward(start, end, 13))}L${pair(toward(end, start, 18))}`}
          stroke={palette.alarm}
          stroke-width="2"
          stroke-dasharray="5 4"
        />
      )}
    </g>
  );
}

/** While `nearest` is stepped through: the point that it has just come to, and whom it sent there or why nobody. */
export const servingLayer: Layer<Serving> = {
  name: "serving",
  words,
  wanted: ({ served }) => served !== null,
  asks: servingQuestion,
  shows: (scene) => answerTo(servingQuestion, scene),
  draws: { advice: Served },
  leads: true,
  // A live figure has the sentence under its board.
  namedInStillsOnly: true,
  legend: (shown, language) => [[scaled(0.6, <Ring {...shown} />), sentenceOf(shown, language)]],
  says: (shown, language) => ({ title: sentenceOf(shown, language), facts: "" }),
};
