import { Wave } from "../../board/Composed.tsx";
import { crestMark } from "../../board/Legend.tsx";
import { only } from "../../board/trimmed.ts";
import { findAt, gridAt, placeOf, type Settings } from "../../engine/analysis.ts";
import { hasPiece, tileAt } from "../../game/position.ts";
import { ask, following, playOut } from "../ask.ts";
import { turnStepper } from "../controls.tsx";
import { draggingAtStart } from "../edits.ts";
import { figure } from "../figure.ts";
import { defenceLine, revised } from "../layers.tsx";
import { palette } from "../palette.ts";

/** Plays the solver's routes through the rules, a turn at a time, while Red's wave closes in. */
export function walk(board: string, method: Partial<Settings>) {
  return figure({
    board,
    knobs: { turn: 0 },
    async work(core, { position }) {
      const plan = defenceLine(await ask(core, position, method));
      const { routes } = plan.analysis;
      const turns = Math.max(0, ...routes.map(({ start, path }) => start + path.length - 1));
      return { plan, frames: await playOut(core, position, turns, following(routes)) };
    },
    ...draggingAtStart,
    view(now) {
      const { plan, frames } = now.result;
      const turn = Math.min(now.state.turn, frames.length - 1);
      const position = frames[turn] ?? plan.position;
      const { foe, points, summary } = plan.analysis;
      const ahead = points.filter((point) => !hasPiece(tileAt(position, placeOf(point))));
      const shows = revised({ ...plan, position }, { points: ahead, foe: only(foe, (_, at) => !!findAt(points, at)) });
      const reached = points.filter(({ kind, arrival }) => kind === "defence" && arrival === turn).map(placeOf);
      return {
        panels: [
          {
            shows,
            opens: plan,
            layers: ["points", "routes", "red"],
            under: <Wave field={foe} turn={turn} colour={palette.red.solid} />,
          },
        ],
        controls: turnStepper(now, frames.length - 1),
        readout: reached[0]
          ? now.say.walk.secured(
              turn,
              reached.map((at) => ({ at, foe: gridAt(foe, at) })),
            )
          : now.say.figure.secures(summary),
        key: [[crestMark(palette.red.solid), now.say.walk.wave]],
      };
    },
  });
}
