import type { GameReview } from "../../engine/bridge.ts";
import { failingAs } from "../../engine/fault.ts";
import type { Caller } from "../../engine/play.ts";
import { bySide } from "../../game/game.ts";
import { readWork } from "../../work/read.ts";
import type { Reviewed } from "../review/diagnosing.ts";
import { doorText, playText } from "../words.ts";

/** Games between our own levels, each with a clear turning point. `make watch` writes their reviews. */
export const watchable = [
  { name: "block", board: "seed=212" },
  { name: "step", board: "seed=73" },
  { name: "race", board: "seed=88" },
] as const;

const games = import.meta.glob<string>("./games/*.game.json", { query: "?raw", import: "default" });
const reviews = import.meta.glob<{ games: GameReview[] }>("./games/*.review.json", { import: "default" });

/** The index goes round. */
export async function gameToWatch(core: Caller, index: number): Promise<Reviewed> {
  const { name } = watchable[index % watchable.length] ?? watchable[0];
  const [game = "", reviewed] = await failingAs("download", () =>
    Promise.all([games[`./games/${name}.game.json`]?.(), reviews[`./games/${name}.review.json`]?.()]),
  );
  const [{ work }, review] = [await readWork(core, new Blob([game])), reviewed?.games[0]];
  if (!review) throw new Error(`the game ${name} has no review`);
  const names = bySide((side) => playText.value.player[work.study.names[side]] ?? "");
  return { work: { ...work, name: doorText.value.games[name].name, study: { ...work.study, names } }, review };
}
