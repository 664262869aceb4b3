import { type Layer, type Painted, showing } from "../../board/layer.ts";
import { findAt, type Grid, gridAt, never, placeOf } from "../../engine/analysis.ts";
import { hasPiece, type Position, tileAt } from "../../game/position.ts";
import { redLayer } from "../../layers/distances.tsx";
import { crestSwatch, Wave } from "../../layers/spread.tsx";
import { tilesLayer } from "../../layers/tiles.tsx";
import type { View } from "../../view/view.ts";
import { findingsOf, following, playedFrames } from "../ask.ts";
import { turnStepper } from "../controls.tsx";
import { isPreview } from "../edits.ts";
import { figure } from "../figure.ts";
import { defenceLineLayer } from "../layers.tsx";
import { lessonMessages } from "../words.ts";

interface Advance {
  readonly field: Grid;
  readonly turn: number;
}

const RedWave = ({ palette, ...wave }: Painted<Advance>) => <Wave {...wave} colour={palette.red.solid} />;

const redWaveOn = (turn: number): Layer<Advance> => ({
  name: "wave",
  shows: ({ findings }) => findings && { field: findings.analysis.foe, turn },
  draws: { shading: RedWave },
  leads: true,
  legend: ({ palette }, language) => [[crestSwatch(palette.red.solid), lessonMessages[language].walk.wave]],
});

/** The plan stays that of the start. Under it are a later turn's pieces, and Red's distances to its points alone. */
const layersAt = (position: Position, turn: number): Layer[] => [
  showing(tilesLayer, (usual) => usual && { ...usual, position }),
  showing(
    defenceLineLayer,
    (usual) =>
      usual && {
        ...usual,
        position,
        points: usual.points.filter((point) => !hasPiece(tileAt(position, placeOf(point)))),
      },
  ),
  showing(redLayer, (usual, scene) => {
    const points = defenceLineLayer.shows(scene, null)?.points ?? [];
    const grid = usual?.grid.map((row, y) => row.map((turns, x) => (findAt(points, [x, y]) ? turns : never)));
    return usual && grid ? { ...usual, position, grid } : null;
  }),
  redWaveOn(turn),
];

/** Plays the solver's routes through the rules, a turn at a time, while Red's wave closes in. */
export const walk = (board: string, method: Partial<View>) =>
  figure({
    board,
    view: { ...method, layers: ["points", "routes", "red"] },
    knobs: { turn: 0 },
    asks: ({ ask }) => ({
      frames: ask([], async (core, { position }) => {
        const { routes } = (await findingsOf(core, position, method)).analysis;
        const turns = Math.max(0, ...routes.map(({ start, path }) => start + path.length - 1));
        return playedFrames(core, position, turns, following(routes));
      }),
    }),
    boards: [({ frames, turn, position }) => ({ layers: layersAt((turn > 0 && frames[turn]) || position, turn) })],
    drags: hasPiece,
    isLocked: isPreview,
    tells(now) {
      const { turn, frames, findings, say } = now;
      const { foe, points, summary } = findings.analysis;
      const reached = points
        .filter(({ kind, arrival }) => kind === "defence" && arrival === turn)
        .map((point) => ({ at: placeOf(point), foe: gridAt(foe, placeOf(point)) }));
      return {
        controls: turnStepper(now, frames.length - 1),
        readout: reached.length > 0 ? say.walk.secured(turn, reached) : say.figure.secures(summary),
      };
    },
  });
