import { layersOn } from "../board/layer.ts";
import { samePosition } from "../game/flat.ts";
import { type Frames, indexOfTurn } from "../game/game.ts";
import { fieldsOf, packFrame, unpackFrame } from "../game/packed.ts";
import { frameOf, momentBefore, type Study } from "../game/study.ts";
import { escapeValue } from "../keys/view-keys.ts";
import { allLayers } from "../layers/all.ts";
import { viewAt } from "../view/steps.ts";
import type { View } from "../view/view.ts";
import type { Work } from "./work.ts";

// A link's `was`: a turn, and what its board and orders were before their last edit.

const looksBack = (figure: View) =>
  [figure, ...figure.steps.map((step) => viewAt(figure, step))].some((view) =>
    layersOn({ layers: allLayers, view }).some((layer) => layer.looksBack),
  );

/** A link of one position has not the turn before it, so that stands in for an edit. */
function lastEditAmong(study: Study, frames: Frames): Study["lastEdit"] {
  if (frames.length > 1) return study.lastEdit && frames.includes(study.lastEdit.frame) ? study.lastEdit : undefined;
  const before = momentBefore(study);
  return before ? { frame: frameOf(study), before } : undefined;
}

/** The key, if a layer needs it. `frames` are those that the link holds. */
export function lastEditKeys({ study, view }: Work, frames: Frames): string[] {
  const edit = looksBack(view) && lastEditAmong(study, frames);
  if (!edit) return [];
  const { frame, before } = edit;
  const packed = packFrame({ position: before.position, commands: before.commands ?? undefined }, frame.position);
  return [`was=${escapeValue(JSON.stringify({ turn: frame.position.turn, ...packed }))}`];
}

function fieldsIn(text: string | null) {
  try {
    return fieldsOf(JSON.parse(text ?? "{}"));
  } catch {
    return {};
  }
}

export function lastEditIn(keys: URLSearchParams, frames: Frames): Study["lastEdit"] {
  const fields = fieldsIn(keys.get("was"));
  const frame = frames[indexOfTurn(frames, Number(fields.turn))];
  const before = frame && unpackFrame(fields, frame.position);
  if (!frame || !before) return undefined;
  // Orders are compared only on the very same position.
  const position = samePosition(before.position, frame.position) ? frame.position : before.position;
  return { frame, before: { position, commands: before.commands } };
}
