import { keysOf, positionLink } from "../src/address/link.ts";
import { askScene } from "../src/board/ask-scene.ts";
import { dark, light } from "../src/board/palette.ts";
import { pictureOf } from "../src/export/picture.tsx";
import { onBoard } from "../src/game/position.ts";
import { chooseLanguage } from "../src/text/messages.ts";
import { core } from "./core.ts";
import { checkedOptions } from "./keys.ts";
import { badKey, Refusal } from "./refusal.ts";

/** Cloudflare's own limit. */
const mostAddressLength = 16 * 1024;
const headers = { "Content-Type": "image/svg+xml; charset=utf-8", "Cache-Control": "public, max-age=86400" };

/** GET /figure.svg: the picture of the link whose keys are the query. */
export async function figure({ url }: Request): Promise<Response> {
  if (url.length > mostAddressLength) throw new Refusal(414, "addressLimit", "the address is longer than 16 KB");
  const keys = keysOf(url);
  if (!keys.has("board") && !keys.has("seed")) {
    throw new Refusal(400, "noPosition", "give seed=N, or the keys that follow the # of a share link");
  }
  const { view, theme, pinnedTurn } = checkedOptions(Object.fromEntries(keys));
  if (pinnedTurn) throw badKey("pinned", String(pinnedTurn), "the points themselves, as in a share link");
  const { position } = await core.read(keys.has("board") ? url : `seed=${keys.get("seed")}`);
  if (view.selected && !onBoard(position, view.selected)) {
    throw badKey("tile", view.selected.join(), `a tile of the ${position.width} by ${position.height} board`);
  }
  const scene = await askScene(core, { position, view }, theme === "dark" ? dark : light);
  const link = await positionLink(core, position, view, new URL("./", url).href);
  return new Response(pictureOf(scene, { language: chooseLanguage([keys.get("lang")]), link }).svg, { headers });
}
