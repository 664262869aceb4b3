import { isOn, type Layer } from "../board/layer.ts";
import type { View } from "../view/view.ts";
import { betterLayer } from "./better.tsx";
import { botLayer } from "./bot.tsx";
import { firstLayer } from "./first.tsx";
import { ordersLayer } from "./orders.tsx";
import { pointsLayer } from "./points.tsx";
import { routesLayer } from "./routes.tsx";
import { withLayer } from "./switches.ts";

// A board tells one plan at a time: the method's race, or the orders of a game.

const raceLayers = [pointsLayer, routesLayer, firstLayer];

const withAll = (view: View, layers: readonly Layer[], on: boolean) =>
  layers.reduce((next, layer) => withLayer(next, layer, on), view);

/** Shows the turn's orders and no other plan. Distances and the like stay as they are. */
export const withOrdersAlone = (view: View): View =>
  withLayer(withAll(view, [...raceLayers, botLayer, betterLayer], false), ordersLayer, true);

/** Brings the race back to a view that has none of it. */
export const withRace = (view: View): View =>
  raceLayers.some((layer) => isOn(layer, view)) ? view : withAll(view, raceLayers, true);

/** Shows what assigning by hand works on, beside whatever else is on show. */
export const withRoutes = (view: View): View => withAll(view, [pointsLayer, routesLayer], true);
