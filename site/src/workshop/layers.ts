import type { Layer } from "../board/layer.ts";
import { answerTo, type Question, type Scene, type Target } from "../board/scene.ts";
import { type Side, sameSize } from "../game/position.ts";
import { blueLayer, laidOut, redLayer } from "../layers/distances.tsx";
import { grassLayer } from "../layers/grass.tsx";
import { ordersLayer } from "../layers/orders.tsx";
import { type PointsShown, pointsLayer } from "../layers/points.tsx";
import { routesLayer, routesOf } from "../layers/routes.tsx";
import { stripesLayer } from "../layers/stripes.tsx";
import { defenceLineOf, leadsLayer, wrongTilesLayer } from "../lessons/layers.tsx";
import { workshopEn } from "../text/workshop.en.ts";
import { workshopJa } from "../text/workshop.ja.ts";
import { type Flaw, isOmission, type Trial, type Worked } from "./trial.ts";

// The usual layers, drawn from a user's result in place of the core's.

const words = { en: workshopEn, ja: workshopJa };

function pointsIn({ points, assignment }: Worked, { position }: Scene): PointsShown | undefined {
  if (!assignment) return points && { points, position, side: "blue", holds: null };
  const { points: all, holds } = assignment.analysis;
  return { points: defenceLineOf(all), position, side: "blue", holds };
}

/** `running` runs the user's code on a scene's board. */
export function learnerLayers<Asked>(running: Question<Asked, Trial>) {
  /** A layer that is always on, and shows what it finds in the newest run. */
  const ofTrial = <Shown extends object>(
    layer: Omit<Layer<Shown>, "shows">,
    shows: (trial: Trial, scene: Scene, target: Target | null) => NoInfer<Shown> | false | undefined,
  ): Layer<Shown> => ({
    ...layer,
    control: undefined,
    wanted: undefined,
    asks: running,
    shows(scene, target) {
      const trial = answerTo(running, scene);
      return (trial && sameSize(trial.position, scene.position) && shows(trial, scene, target)) || null;
    },
  });

  const field = (layer: typeof blueLayer, side: Side) =>
    ofTrial(
      layer,
      ({ worked: { distances } }, scene) => distances?.side === side && laidOut(side, distances.grid, scene),
    );

  const wrongWhere = (counts: (flaw: Flaw) => boolean) =>
    ofTrial(
      wrongTilesLayer((language) => words[language].board.wrong),
      ({ flaws }) => {
        const tiles = flaws.flatMap((flaw) => (flaw.at && counts(flaw) ? [flaw.at] : []));
        return tiles.length > 0 && { tiles };
      },
    );

  return {
    usual: [
      field(blueLayer, "blue"),
      field(redLayer, "red"),
      ofTrial(grassLayer, ({ worked: { grassAt } }) => grassAt && { grassAt }),
      ofTrial(stripesLayer, ({ worked: { grassAt } }, { position }) => grassAt && { grassAt, position }),
      ofTrial(pointsLayer, ({ worked }, scene) => pointsIn(worked, scene)),
      ofTrial(leadsLayer, ({ worked: { points } }) => points && { points }),
      ofTrial(
        routesLayer,
        ({ worked: { assignment } }, scene, target) =>
          assignment && {
            ...routesOf(assignment, scene, target),
            drawn: assignment.analysis.routes.filter(({ pinned }) => pinned),
          },
      ),
      ofTrial(ordersLayer, ({ worked: { turn } }) => turn && { orders: turn.orders }),
      // What is only missing would mark most of the board, so it waits for Check.
      wrongWhere((flaw) => !isOmission(flaw)),
    ],
    /** For the board that Check has failed on. */
    checked: [wrongWhere(() => true)],
  };
}
