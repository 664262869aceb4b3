import { type Caller, resolveTurn } from "../engine/play.ts";
import type { Frame, Game } from "../game/game.ts";
import { type Fields, packFrame, packPair } from "../game/packed.ts";
import type { Position } from "../game/position.ts";
import { squeeze } from "./squeeze.ts";

// A link's `game`. The core reads it.

/** The address is written after every turn, and a game that has grown by one should cost one. */
const known = new WeakMap<Frame, { readonly before?: Position; readonly fields: Fields }>();

/** A position is written as its changes from the one that the rules give, nearly always none. */
async function packedAfter(core: Caller, before: Position | undefined, frame: Frame): Promise<Fields> {
  const old = known.get(frame);
  if (old && old.before === before) return old.fields;
  const expected = before && frame.commands ? (await resolveTurn(core, before, frame.commands)).frame.position : before;
  const fields = packFrame({ ...frame, bots: undefined, stderr: undefined }, expected);
  known.set(frame, { before, fields });
  return fields;
}

export async function encodeGame(core: Caller, { frames, names }: Game): Promise<string> {
  const packed = [];
  for (const [i, frame] of frames.entries()) packed.push(await packedAfter(core, frames[i - 1]?.position, frame));
  return squeeze(JSON.stringify({ version: 1, names: packPair(names), frames: packed }));
}
