import type { Core } from "../engine/core.ts";
import { resolveSide } from "../engine/play.ts";
import { bySide } from "../game/game.ts";
import { sameXY, tileAt } from "../game/position.ts";
import type { Appraisal, Attempt } from "./attempt.ts";

/** A turn must build one recycler: the richest of those that turn no tile but their own to grass. */
export async function appraiseFarm(core: Core, attempt: Attempt): Promise<Appraisal> {
  const { position, orders } = attempt;
  const { side } = attempt.view;
  const builds = (await resolveSide(core, position, side, orders)).orders.filter(({ kind }) => kind === "build");
  const [at] = builds.map(({ from }) => from);
  if (!at || builds.length > 1) return { met: false, progress: { kind: "farm" } };
  const { recyclers } = await core.call("evaluate", { side, quick: true, recyclers: true }, position);
  const { matter = 0, grass = [] } = recyclers.find(({ x, y }) => sameXY([x, y], at)) ?? {};
  const eaten = grass.filter((tile) => !sameXY(tile, at));
  const most = Math.max(
    ...recyclers.map((site) => (site.grass.every((tile) => sameXY(tile, [site.x, site.y])) ? site.matter : 0)),
  );
  // Both sides then wait, for as long as the recycler lasts.
  const line = Array.from({ length: tileAt(position, at).scrap }, (_, turn) =>
    bySide((each) => (turn === 0 && each === side ? orders : "WAIT")),
  );
  return { met: matter >= most && eaten.length === 0, progress: { kind: "farm", site: { matter, eaten } }, line };
}
