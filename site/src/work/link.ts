import { keysOf, positionLink } from "../address/link.ts";
import type { Core } from "../engine/core.ts";
import type { Opened } from "../engine/play.ts";
import { bySide, type Commands, type Frame, type Frames, indexOfTurn } from "../game/game.ts";
import { packPair } from "../game/packed.ts";
import { sides } from "../game/position.ts";
import { frameOf, lineOf, type Study, studyOf, usualPlayers } from "../game/study.ts";
import { escapeValue, parseView } from "../keys/view-keys.ts";
import { isByHand } from "../view/assignment.ts";
import { leavesTurn } from "../view/steps.ts";
import { viewOn } from "../view/view.ts";
import { players } from "./file.ts";
import { encodeGame } from "./link-game.ts";
import { lastEditIn, lastEditKeys } from "./link-last-edit.ts";
import { type Work, workOf } from "./work.ts";

// What a link holds of a work, beyond its position and view. docs/figures.md lists the keys.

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

/** `frames` are those that the link holds, among them the one on show. */
async function linkOf(core: Core, work: Work, base: string, frames: Frames): Promise<string> {
  const { position } = frameOf(work.study);
  const game = frames.length > 1 && (await encodeGame(core, { frames, names: work.study.names }));
  return [
    await positionLink(core, position, viewOn(position, work.view), base),
    ...playKeys(work, frames),
    ...lastEditKeys(work, frames),
    ...(game ? [`turn=${position.turn}`, `game=${game}`] : []),
  ].join("&");
}

/** The link of a work's whole line. `base` is the page that it opens. */
export const gameLinkOf = (core: Core, work: Work, base: string): Promise<string> =>
  linkOf(core, work, base, lineOf(work.study).frames);

/** The link of the position on show alone, unless a step needs the game. */
export function shortLinkOf(core: Core, work: Work, base: string): Promise<string> {
  const frame = frameOf(work.study);
  return leavesTurn(work.view, frame.position.turn) ? gameLinkOf(core, work, base) : linkOf(core, work, base, [frame]);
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
  const [orders, lastEdit] = [ordersIn(keys, game.frames), lastEditIn(keys, game.frames)];
  const work = workOf({ ...study, players: seats, orders, lastEdit }, parseView(keys.toString()));
  const usual = isByHand(work.view) ? "assign" : work.mode;
  return { ...work, seed, mode: named || orders.size > 0 ? "play" : usual };
}
