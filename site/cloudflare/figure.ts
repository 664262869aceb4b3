import { keysOf, positionLink } from "../src/address/link.ts";
import { askScene } from "../src/board/ask-scene.ts";
import { dark, light } from "../src/board/palette.ts";
import { pictureOf } from "../src/export/picture.tsx";
import { onBoard } from "../src/game/position.ts";
import { textsOf } from "../src/keys/view-keys.ts";
import { allLayers } from "../src/layers/all.ts";
import { chooseLanguage } from "../src/text/messages.ts";
import { workerCore } from "./core.ts";
import { badKey, checkedOptions } from "./keys.ts";
import { Refusal } from "./refusal.ts";

/** Cloudflare's own limit. */
const mostAddressLength = 16 * 1024;
const headers = { "Content-Type": "image/svg+xml; charset=utf-8", "Cache-Control": "public, max-age=86400" };

/** GET /figure.svg: the picture of the link whose keys are the query. */
export async function serveFigure({ url }: Request): Promise<Response> {
  if (url.length > mostAddressLength) throw new Refusal(414, "addressLimit", "the address is longer than 16 KB");
  const keys = keysOf(url);
  if (!keys.has("board") && !keys.has("seed")) {
    throw new Refusal(400, "noPosition", "give seed=N, or the keys that follow the # of a share link");
  }
  const { view, theme } = checkedOptions(textsOf(keys));
  if (typeof view.pinned === "number") {
    throw badKey("pinned", String(view.pinned), "the points themselves, as in a share link");
  }
  const { position } = await workerCore.read(keys.has("board") ? url : `seed=${keys.get("seed")}`);
  if (view.tile && !onBoard(position, view.tile)) {
    throw badKey("tile", view.tile.join(), `a tile of the ${position.width} by ${position.height} board`);
  }
  const scene = await askScene(workerCore, { position, view, layers: allLayers }, theme === "dark" ? dark : light);
  const link = await positionLink(workerCore, position, view, new URL("./", url).href);
  return new Response(pictureOf(scene, { language: chooseLanguage([keys.get("lang")]), link }).svg, { headers });
}
