import { settingsOf } from "../board/ask-scene.ts";
import { onTile } from "../board/geometry.ts";
import { entryIf, scaled } from "../board/Legend.tsx";
import type { Layer, Painted } from "../board/layer.ts";
import { answerTo, type Question } from "../board/scene.ts";
import { Badge } from "../board/symbols.tsx";
import { type Analysis, findAt, first, gridAt, never, type Point, placeOf, type Settings } from "../engine/analysis.ts";
import type { Core } from "../engine/core.ts";
import { resolveTurn } from "../engine/play.ts";
import type { Moment } from "../game/game.ts";
import { onBoard, other, type Side, type Size, sameSize, sides, type XY, xyOf } from "../game/position.ts";
import { signed, some } from "../text/format.ts";
import { boardMessages, type Language } from "../text/messages.ts";

const en = {
  name: "What changed",
  legend: {
    value: (of: Side, value: number) => `${boardMessages.en.side[of]}’s margin changed by ${signed(value, 0)}`,
    blue: (tiles: number) => `${some(tiles, "tile")} better for Blue`,
    red: (tiles: number) => `${some(tiles, "tile")} better for Red`,
    gained: (points: number) => `${some(points, "point")} gained`,
    lost: (points: number) => `${some(points, "point")} lost`,
  },
  nothing: "Edit the board, give an order or go to a later turn.",
};
const ja: typeof en = {
  name: "変化",
  legend: {
    value: (of, value) => `${boardMessages.ja.side[of]}の予想マス差の変化 ${signed(value, 0)}`,
    blue: (tiles) => `青が得をした${tiles}マス`,
    red: (tiles) => `赤が得をした${tiles}マス`,
    gained: (points) => `得た衝突点 ${points}個`,
    lost: (points) => `失った衝突点 ${points}個`,
  },
  nothing: "盤面を編集するか、指示を出すか、ターンを進めてください。",
};
const words = { en, ja };

/** What an edit, an order or a turn has done for the side in view. */
interface Changes extends Size {
  readonly side: Side;
  /** The lasting tiles that another side now reaches first, by the side that is better off for them. */
  readonly blue: readonly XY[];
  readonly red: readonly XY[];
  /** The collision points that the side now has or is in time for, and those that it no longer is. */
  readonly gained: readonly XY[];
  readonly lost: readonly XY[];
  /** The change in its expected margin. */
  readonly value: number;
}

/** 1 if a tile will be the side's, -1 if the foe's, and otherwise 0. */
function worthOf(analysis: Analysis, at: XY): number {
  const who = gridAt(analysis.grassAt, at) === never ? gridAt(analysis.first, at) : never;
  return Number(who === first.me) - Number(who === first.foe);
}

const isOurs = (point?: Point) => point?.status === "owned" || point?.status === "covered";

/** The points that are the side's in one analysis, and that in the other are at stake and not its own, or the foe's. */
function pointsWon(from: Analysis, to: Analysis): XY[] {
  const wasLost = (at: XY) => {
    const old = findAt(from.points, at);
    return old ? !isOurs(old) : worthOf(from, at) < 1;
  };
  return to.points.filter(isOurs).map(placeOf).filter(wasLost);
}

/** Compares two boards, or, if the board is the same, the turns that two sets of orders would play on it. */
async function changesBetween(core: Core, before: Moment, after: Moment, settings: Settings): Promise<Changes> {
  const { side } = settings;
  async function look({ position, commands }: Moment) {
    const played = before.position === after.position;
    const turn = played ? await resolveTurn(core, position, commands ?? { blue: "", red: "" }) : null;
    const own = turn?.bad.length === 0 ? turn.frame.commands?.[side] : undefined;
    const { margin, yours } = await core.call("evaluate", { side, commands: own, quick: true }, position);
    const analysis = await core.analyze(turn?.frame.position ?? position, { ...settings, to: undefined });
    return { margin: yours ?? margin, analysis };
  }
  const [was, is] = [await look(before), await look(after)];
  const { width, height, tiles } = after.position;
  const places = sameSize(before.position, after.position) ? tiles.map((_, i) => xyOf(after.position, i)) : [];
  const betterFor = (gainer: Side) =>
    places.filter((at) => {
      const shift = worthOf(is.analysis, at) - worthOf(was.analysis, at);
      return shift !== 0 && gainer === (shift > 0 ? side : other(side));
    });
  return {
    ...{ width, height, side, blue: betterFor("blue"), red: betterFor("red") },
    gained: pointsWon(was.analysis, is.analysis),
    lost: pointsWon(is.analysis, was.analysis),
    value: is.margin - was.margin,
  };
}

const changesQuestion: Question<{ settings: Settings }, Changes> = {
  asked: (of) => (of.before ? { settings: settingsOf(of), now: of.commands, was: of.before.commands } : null),
  answer: (core, of, { settings }) => changesBetween(core, of.before ?? of, of, settings),
  long: true,
};

/** A dotted frame: round for Blue and square for Red, as their tiles are. */
function TileMark({ gainer, palette }: Painted<{ gainer: Side }>) {
  const { solid } = palette[gainer];
  return (
    <rect
      x="-16"
      y="-16"
      width="32"
      height="32"
      rx={gainer === "blue" ? 12 : 0}
      fill={solid}
      fill-opacity="0.18"
      stroke={solid}
      stroke-width="2.4"
      stroke-dasharray="4 3"
    />
  );
}

const ways = ["gained", "lost"] as const;

const PointBadge = ({ way, palette }: Painted<{ way: (typeof ways)[number] }>) => (
  <Badge
    text={way === "gained" ? "✓" : "×"}
    fill={way === "gained" ? palette.spawn : palette.alarm}
    palette={palette}
  />
);

function Changed({ palette, ...changes }: Painted<Changes>) {
  return (
    <g pointer-events="none">
      {sides.map((gainer) =>
        changes[gainer].map((at) => (
          <g key={at.join()} transform={onTile(at)} data-changed={gainer}>
            <TileMark {...{ gainer, palette }} />
          </g>
        )),
      )}
      {ways.map((way) =>
        changes[way]
          .filter((at) => onBoard(changes, at))
          .map((at) => (
            <g key={at.join()} transform={`${onTile(at)} translate(-12 -12)`} data-changed={way}>
              <PointBadge {...{ way, palette }} />
            </g>
          )),
      )}
    </g>
  );
}

function summaryOf(changes: Changes, language: Language): string {
  const say = words[language].legend;
  const counts = [...sides, ...ways].map((kind) => say[kind](changes[kind].length));
  return [say.value(changes.side, changes.value), ...counts].join(" · ");
}

export const changesLayer: Layer<Changes> = {
  name: "changes",
  words,
  control: {
    key: "layers",
    panel: "judgement",
    note(scene, language) {
      const changes = answerTo(changesQuestion, scene);
      return changes ? summaryOf(changes, language) : !scene.before && words[language].nothing;
    },
  },
  asks: changesQuestion,
  looksBack: true,
  shows: (scene) => answerTo(changesQuestion, scene),
  draws: { advice: Changed },
  leads: true,
  legend({ palette, ...changes }, language) {
    const say = words[language].legend;
    return [
      [scaled(1.7, <Badge text="±" fill={palette.ink} palette={palette} />), say.value(changes.side, changes.value)],
      ...sides.flatMap((gainer) =>
        entryIf(
          changes[gainer].length,
          scaled(0.7, <TileMark {...{ gainer, palette }} />),
          say[gainer](changes[gainer].length),
        ),
      ),
      ...ways.flatMap((way) =>
        entryIf(changes[way].length, scaled(1.7, <PointBadge {...{ way, palette }} />), say[way](changes[way].length)),
      ),
    ];
  },
};
