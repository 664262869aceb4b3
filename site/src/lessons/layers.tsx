import { onTile, square } from "../board/geometry.ts";
import { swatch } from "../board/Legend.tsx";
import { type Layer, type Painted, showing } from "../board/layer.ts";
import type { Scene } from "../board/scene.ts";
import { Label } from "../board/symbols.tsx";
import { type Point, placeOf } from "../engine/analysis.ts";
import type { XY } from "../game/position.ts";
import { type DrawnPoint, pointsLayer } from "../layers/points.tsx";
import { signed } from "../text/format.ts";
import type { Language } from "../text/messages.ts";
import type { View } from "../view/view.ts";
import { lessonMessages } from "./words.ts";

// What the lessons draw beyond the layers of every board.

interface Tiles {
  readonly tiles: readonly XY[];
}

const squares = (tiles: readonly XY[], inset: number) => tiles.map((at) => square(at, inset, 3)).join("");

/** A flag keeps to its corner, clear of the numbers and marks. */
const Flags = ({ tiles, palette }: Painted<Tiles>) => (
  <g stroke={palette.ink} stroke-width="1.6">
    <path d={squares(tiles, 1)} fill="none" />
    {tiles.map((at) => (
      <path
        key={at.join()}
        d="M-5 8V-8l12 4.5L-5 1"
        transform={`${onTile(at)} translate(12 -11) scale(0.62)`}
        fill={palette.ink}
        stroke-linecap="round"
      />
    ))}
  </g>
);

/** The tiles that the text speaks of. */
export const flagsOn = (...tiles: readonly XY[]): Layer<Tiles> => ({
  name: "flags",
  shows: () => ({ tiles }),
  draws: { labels: Flags },
});

const Alarms = ({ tiles, palette }: Painted<Tiles>) => (
  <path d={squares(tiles, 3)} fill="none" stroke={palette.alarm} stroke-width="2.2" data-wrong={tiles.length} />
);

/** Outlines the tiles on which something is wrong. `meaning` is its line in the legend. */
export const wrongTilesLayer = (meaning: (language: Language) => string): Omit<Layer<Tiles>, "shows"> => ({
  name: "wrong",
  draws: { numbers: Alarms },
  leads: true,
  legend: ({ palette }, language) => [[swatch(<Alarms tiles={[[0, 0]]} palette={palette} />), meaning(language)]],
});

export const wrongDistances = (tilesOf: (scene: Scene) => readonly XY[]): Layer<Tiles> => ({
  ...wrongTilesLayer((language) => lessonMessages[language].grass.wrong),
  shows: (scene) => ({ tiles: tilesOf(scene) }),
});

/** Each collision point's lead, on its mark. */
export const leadsLayer: Layer<{ readonly points: readonly Pick<Point, "x" | "y" | "lead">[] }> = {
  name: "leads",
  shows: ({ findings }) => findings && { points: findings.analysis.points },
  draws: {
    labels: ({ points, palette }) =>
      points.map((point) => (
        <g key={placeOf(point).join()} transform={onTile(placeOf(point))}>
          <Label size={9.5} fill={palette.ink}>
            {point.lead && signed(point.lead, 0)}
          </Label>
        </g>
      )),
  },
  fades: true,
};

/** Leaves out the points beyond the defence line that no route visits, which only distract from it. */
export const defenceLineOf = (points: readonly DrawnPoint[]): DrawnPoint[] =>
  points.filter(({ kind, status }) => kind === "defence" || status !== "uncovered");

export const defenceLineLayer = showing(
  pointsLayer,
  (usual) => usual && { ...usual, points: defenceLineOf(usual.points) },
);

/** Spread into a figure that is about an assignment. */
export const planOnShow = (view?: Partial<View>) => ({
  view: { layers: ["points", "routes"], ...view },
  layers: [defenceLineLayer],
});
