import { settingsFor, stepNames } from "../src/board/view.ts";
import { findTurn, openDocument } from "../src/engine/play.ts";
import { frameAt } from "../src/game/game.ts";
import { bodyOf } from "./body.ts";
import { core } from "./core.ts";
import { checkedOptions } from "./keys.ts";
import { badKey } from "./refusal.ts";

const known = ["turn", "side", "to", "use"];

/** POST /analyze: what `scrapline analyze --json` prints for the body. */
export async function analyze(request: Request): Promise<Response> {
  const { to, ...keys } = Object.fromEntries(new URL(request.url).searchParams);
  const unknown = Object.keys(keys).find((name) => !known.includes(name));
  if (unknown !== undefined) throw badKey("a key", unknown, known.join(", "));
  if (to !== undefined && !/^\d{1,2},\d{1,2}$/.test(to)) throw badKey("to", to, "x,y");
  const { view, turn } = checkedOptions({ use: stepNames.join(), ...keys, layers: "to chains", tile: to ?? "" });

  const { game, index, warnings } = await openDocument(core, await bodyOf(request));
  const { position } = frameAt(game.frames, turn ? findTurn(game, turn) : index);
  const analysis = await core.analyze(position, settingsFor(view));
  return Response.json(warnings.length > 0 ? { ...analysis, warnings } : analysis);
}
