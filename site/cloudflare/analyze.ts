import { findTurn, openDocument } from "../src/engine/play.ts";
import { frameAt } from "../src/game/game.ts";
import { assignmentSettings } from "../src/view/assignment.ts";
import { techniques } from "../src/view/view.ts";
import { bodyOf } from "./body.ts";
import { workerCore } from "./core.ts";
import { badKey, checkedOptions } from "./keys.ts";

const known = ["turn", "side", "to", "use"];

/** POST /analyze: what `scrapline analyze --json` prints for the body. */
export async function serveAnalysis(request: Request): Promise<Response> {
  const { to, ...keys } = Object.fromEntries(new URL(request.url).searchParams);
  const unknown = Object.keys(keys).find((name) => !known.includes(name));
  if (unknown !== undefined) throw badKey("a key", unknown, known.join(", "));
  if (to !== undefined && !/^\d{1,2},\d{1,2}$/.test(to)) throw badKey("to", to, "x,y");
  const { view, turn } = checkedOptions({ use: techniques.join(), ...keys, tile: to ?? "" });

  const { game, index, warnings } = await openDocument(workerCore, await bodyOf(request));
  const { position } = frameAt(game.frames, turn ? findTurn(game, turn) : index);
  const analysis = await workerCore.analyze(position, {
    ...assignmentSettings(view),
    to: view.tile ?? undefined,
    chainGraph: true,
  });
  return Response.json(warnings.length > 0 ? { ...analysis, warnings } : analysis);
}
