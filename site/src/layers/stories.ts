import { isOn, type Layer } from "../board/layer.ts";
import type { View } from "../view/view.ts";
import { betterLayer } from "./better.tsx";
import { botLayer } from "./bot.tsx";
import { firstLayer } from "./first.tsx";
import { ordersLayer } from "./orders.tsx";
import { pointsLayer } from "./points.tsx";
import { routesLayer } from "./routes.tsx";
import { withLayer } from "./switches.ts";

/** The three plans that a turn of a game can show: its orders, the method's race, and the bot's turn. */
export const stories = ["played", "race", "bot"] as const;
export type Story = (typeof stories)[number];

/** The first of each is the one that tells it. */
const storyLayers: Record<Story, readonly [Layer, ...Layer[]]> = {
  played: [ordersLayer],
  race: [routesLayer, pointsLayer, firstLayer],
  bot: [botLayer],
};

/** Shows one plan and neither of the others. Distances and the like stay as they are. */
export const withStory = (view: View, story: Story): View =>
  [...Object.values(storyLayers).flat(), betterLayer].reduce(
    (next, layer) => withLayer(next, layer, storyLayers[story].includes(layer)),
    view,
  );

export const tells = (view: View, story: Story): boolean => isOn(storyLayers[story][0], view);

/** Null if the view shows several plans, or none. */
export function storyOf(view: View, hasOrders: boolean): Story | null {
  const told = stories.filter((story) => tells(view, story));
  const [story = null, other] = told.length > 1 && !hasOrders ? told.filter((each) => each !== "played") : told;
  return other ? null : story;
}

/** Shows what assigning by hand works on, beside whatever else is on show. */
export const withRoutes = (view: View): View => withLayer(withLayer(view, pointsLayer, true), routesLayer, true);
