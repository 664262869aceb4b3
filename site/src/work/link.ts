import { keysOf, positionLink } from "../address/link.ts";
import { isByHand } from "../board/assignment.ts";
import { escapeValue, parseView, viewOn } from "../board/view.ts";
import type { Core } from "../engine/core.ts";
import { type Opened, step } from "../engine/play.ts";
import { bySide, type Commands, type Frame, type Frames, type Game, indexOfTurn } from "../game/game.ts";
import { packFrame, packPair } from "../game/packed.ts";
import { sides } from "../game/position.ts";
import { frameOf, lineOf, type Study, studyOf, usualPlayers } from "../game/study.ts";
import { players } from "./file.ts";
import { type Work, workOf } from "./work.ts";

// What a link holds of a work, beyond its position and view. docs/playground.md lists the keys; the core reads `game`.

/** Deflated, and in letters and digits alone so that Markdown and chat apps leave it whole. */
async function squeeze(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replace(/=/g, "").replace(/[Z+/]/g, (sign) => `Z${"Z+/".indexOf(sign)}`);
}

/** The value of `game`. Each position is written as its changes from the one that the rules give, nearly always none. */
export async function encodeGame(core: Core, { frames, names }: Game): Promise<string> {
  const packed = [];
  for (const [i, frame] of frames.entries()) {
    const before = frames[i - 1]?.position;
    const expected = before && frame.commands ? (await step(core, before, frame.commands)).frame.position : before;
    packed.push(packFrame({ ...frame, bots: undefined, stderr: undefined }, expected));
  }
  return squeeze(JSON.stringify({ version: 1, names: packPair(names), frames: packed }));
}

export const gameOf = (study: Study): Game => ({ frames: lineOf(study).frames, names: study.names });

function playKeys({ study, mode }: Work, frames: Frames): string[] {
  const lone = frames.length === 1;
  const seats = sides.map((side) => (lone && study.players[side] === "recorded" ? "person" : study.players[side]));
  const usual = `${seats}` === `${packPair(usualPlayers({ frames }))}`;
  const orders = frames.flatMap((frame) =>
    Object.entries(study.orders.get(frame) ?? {}).map(
      ([side, line]) => `orders=${frame.position.turn},${side},${escapeValue(line || "WAIT")}`,
    ),
  );
  // On a lone board, `players` is also what opens it in Play.
  return (lone ? mode === "play" : !usual) ? [`players=${seats}`, ...orders] : orders;
}

/** The link of a work's position on show, or, given the letters of `encodeGame`, of its whole line. */
export async function linkOf(core: Core, work: Work, base: string, game?: string | null): Promise<string> {
  const frame = frameOf(work.study);
  return [
    await positionLink(core, frame.position, viewOn(frame.position, work.view), base),
    ...playKeys(work, game ? lineOf(work.study).frames : [frame]),
    ...(game ? [`turn=${frame.position.turn}`, `game=${game}`] : []),
  ].join("&");
}

function ordersIn(keys: URLSearchParams, frames: Frames): Study["orders"] {
  const orders = new Map<Frame, Partial<Commands>>();
  for (const value of keys.getAll("orders")) {
    const [, turn, side = "", line] = value.match(/^(\d+),(blue|red),(.*)$/) ?? [];
    const frame = frames[indexOfTurn(frames, Number(turn))];
    if (frame) orders.set(frame, { ...orders.get(frame), [side]: line });
  }
  return orders;
}

/** The work that a document begins, with all that its link says, if it has one. */
export function workIn({ game, index, link, seeds: [seed] }: Opened): Work {
  const keys = keysOf(link);
  const study = studyOf(game, index);
  const named = keys.get("players")?.split(",");
  const seats = bySide(
    (side) => players.find((known) => known === named?.[sides.indexOf(side)]) ?? study.players[side],
  );
  const orders = ordersIn(keys, game.frames);
  const work = workOf({ ...study, players: seats, orders }, parseView(keys.toString()));
  const usual = isByHand(work.view.assignment) ? "assign" : work.mode;
  return { ...work, seed, mode: named || orders.size > 0 ? "play" : usual };
}
