import type { Layer } from "../board/layer.ts";
import { barLayer } from "./bar.tsx";
import { betterLayer } from "./better.tsx";
import { botLayer } from "./bot.tsx";
import { chainsLayer } from "./chains.tsx";
import { changesLayer } from "./changes.tsx";
import { blueLayer, redLayer, toLayer } from "./distances.tsx";
import { firstLayer } from "./first.tsx";
import { grassLayer } from "./grass.tsx";
import { marksLayer } from "./marks.tsx";
import { ordersLayer } from "./orders.tsx";
import { ownersLayer } from "./owners.tsx";
import { pinnedLayer } from "./pinned.tsx";
import { pointsLayer } from "./points.tsx";
import { recyclersLayer } from "./recyclers.tsx";
import { replyLayer } from "./reply.tsx";
import { routesLayer } from "./routes.tsx";
import { scrapLayer } from "./scrap.tsx";
import { sealLayer } from "./seal.tsx";
import { servingLayer } from "./serving.tsx";
import { spreadLayer } from "./spread.tsx";
import { stripesLayer } from "./stripes.tsx";
import { tilesLayer } from "./tiles.tsx";
import { wayLayer } from "./way.tsx";

/** The layers of every board, in the order of their boxes, their legend and their sentences. */
export const allLayers: readonly Layer[] = [
  pointsLayer,
  routesLayer,
  firstLayer,
  blueLayer,
  redLayer,
  toLayer,
  grassLayer,
  chainsLayer,
  ordersLayer,
  botLayer,
  barLayer,
  betterLayer,
  replyLayer,
  ownersLayer,
  sealLayer,
  recyclersLayer,
  changesLayer,
  spreadLayer,
  servingLayer,
  marksLayer,
  wayLayer,
  pinnedLayer,
  stripesLayer,
  tilesLayer,
  scrapLayer,
];
