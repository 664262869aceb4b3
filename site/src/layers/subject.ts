import type { Subject } from "../board/scene.ts";
import { commandsOf, frameOf, momentBefore, type Study } from "../game/study.ts";
import type { View } from "../view/view.ts";
import { allLayers } from "./all.ts";

/** The turn on show of a study. A finished game has no orders. */
export function subjectOf(study: Study, view: View, layers = allLayers): Subject {
  const { position, outcome } = frameOf(study);
  return { position, view, layers, commands: outcome ? null : commandsOf(study), before: momentBefore(study) };
}
