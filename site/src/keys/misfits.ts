import type { Problem } from "../engine/fault.ts";
import { indexOfTurn } from "../game/game.ts";
import { onBoard } from "../game/position.ts";
import { frameOf, lineOf, type Study } from "../game/study.ts";
import type { Step, View } from "../view/view.ts";
import { badValue } from "./key.ts";
import { stepKeys } from "./steps-key.ts";
import { entriesOf } from "./table.ts";

/** The keys, a step's too, that name a tile or a turn which a study has not. */
export function misfits(study: Study, view: View): Problem[] {
  const [size, { frames }] = [frameOf(study).position, lineOf(study)];
  const allTiles = `0,0 – ${size.width - 1},${size.height - 1}`;
  const allTurns = `${frames[0].position.turn} – ${frames.at(-1)?.position.turn}`;

  const offBoard = (step: Step) =>
    entriesOf(stepKeys).flatMap(([name, key]) => {
      const parts = step[name] === undefined ? [] : (key.tiles?.(step[name]) ?? []);
      const wrong = parts.find(({ tiles }) => !tiles.every((at) => onBoard(size, at)));
      return wrong ? [badValue(name, wrong.text, allTiles)] : [];
    });
  const notInGame = (step: Step) =>
    (["turn", "pinned"] as const).flatMap((name) => {
      const turn = step[name];
      return typeof turn === "number" && indexOfTurn(frames, turn) < 0 ? [badValue(name, `${turn}`, allTurns)] : [];
    });

  const problems = [view, ...view.steps].flatMap((step) => [...offBoard(step), ...notInGame(step)]);
  return [...new Map(problems.map((problem) => [problem.message, problem])).values()];
}
