import { keysOf } from "../address/link.ts";
import { Fault } from "../engine/fault.ts";
import { type Caller, type Opened, openDocument } from "../engine/play.ts";
import { frameAt, winnerOf } from "../game/game.ts";
import { fieldsOf } from "../game/packed.ts";
import { type Side, sides } from "../game/position.ts";
import { isBot, isGame, lineOf, nextFrameOf, type Study } from "../game/study.ts";
import { misfits } from "../keys/misfits.ts";
import { readView, textsOf } from "../keys/view-keys.ts";
import { withOrdersAlone } from "../layers/plans.ts";
import { withPinnedPoints } from "../view/pinned.ts";
import type { View } from "../view/view.ts";
import { studyDamaged, unpackWork } from "./file.ts";
import { workIn } from "./link.ts";
import type { Read } from "./tab.ts";
import { inView, type Work } from "./work.ts";

const mostMegabytes = 32;

export function checkSize(bytes: number, most: number): void {
  if (bytes <= most << 20) return;
  const message = `the file is larger than the limit of ${most} MB`;
  throw new Fault({ code: "fileLimit", message, args: { limit: String(most) } });
}

export function unreadable(): never {
  const message = "the browser could not read the file; if it is a folder, choose a file in it";
  throw new Fault({ code: "unreadable", message });
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw studyDamaged();
  }
}

/** PowerShell's > writes UTF-16. */
export const encodingOf = (bytes: Uint8Array): string | undefined =>
  ({ "255,254": "utf-16le", "254,255": "utf-16be" })[bytes.subarray(0, 2).join()];

/** Rejects with the core's Fault if any position of a work is impossible. */
export async function checkPositions(core: Caller, { study }: Work): Promise<void> {
  for (const { frames, shared } of study.lines) {
    const own = frames.slice(shared).map(({ position }) => position);
    await core.call("check", {}, own);
  }
}

/** The core reads only the seed of an address such as index.html?seed=25&side=red. */
async function seedLinkIn(source: Blob): Promise<string> {
  const text = (await source.slice(0, 1 << 16).text()).trim();
  return /[?#&]seed=/.test(text) && !/\s/.test(text) ? text : "";
}

/** A map or a position that says nothing of its own is shown as the last was, against the same opponent. */
export function goingOnFrom(last: Work, work: Work): Work {
  if (isGame(work.study)) return work;
  const { layers, use, side, hide } = last.view;
  const view: Partial<View> = isGame(last.study) ? { use, side } : { layers, use, side, hide };
  const seats = Object.values(last.study.players);
  const versusBot = seats.some(isBot) && !seats.includes("recorded");
  const study = versusBot ? { ...work.study, players: last.study.players } : work.study;
  const next = inView(view)({ ...work, study, mode: versusBot && last.mode === "play" ? "play" : "draw" });
  return next.mode === "play" && isGame(last.study) ? inView(withOrdersAlone(next.view))(next) : next;
}

/** A document's work with its pinned turns looked up, and all that had to be mended or passed over. */
export async function readingOf(core: Caller, { link, warnings, seeds }: Opened, work: Work) {
  const ignored = [...readView(textsOf(keysOf(link))).problems, ...misfits(work.study, work.view)];
  const view = await withPinnedPoints(core, lineOf(work.study).frames, work.view);
  return { work: { ...work, view }, warnings: [...warnings, ...ignored], seeds };
}

/** The side that a game's file says is its user's, or else the side that lost it. */
function ownSide(study: Study, source: Blob): Side {
  const { frames } = lineOf(study);
  // The arena names a game for the side of the bot that was being tried, and the contest site gives only its own log.
  const named = source instanceof File ? source.name.match(/^seed-?\d+-(blue|red)\b/)?.[1] : undefined;
  const [logger, otherLogger] = sides.filter((side) => frames.some(({ stderr }) => stderr?.[side]));
  const { outcome } = frameAt(frames, Infinity);
  const loser = outcome && winnerOf(outcome) === "blue" ? "red" : "blue";
  return sides.find((side) => side === named) ?? (logger && !otherLogger ? logger : loser);
}

/** Reads whatever a user brings, as a work. `seeds` are those of a list, whose first it is. Rejects with a Fault. */
export async function readWork(core: Caller, source: Blob, last?: Work): Promise<Read & { seeds: readonly string[] }> {
  checkSize(source.size, mostMegabytes);
  const opened = await openDocument(core, new Uint8Array(await source.arrayBuffer().catch(unreadable)));
  if (opened.study) {
    const work = unpackWork(fieldsOf(parseJson(opened.study)));
    await checkPositions(core, work);
    return { work, seeds: [] };
  }
  const link = opened.link || (await seedLinkIn(source));
  let work = workIn({ ...opened, link });
  if (!link && last) work = goingOnFrom(last, work);
  if (!keysOf(link).has("layers") && nextFrameOf({ ...work.study, index: 0 })?.commands) {
    work = inView(withOrdersAlone(work.view))(work);
  }
  // A link leaves out the side only when it is Blue.
  if (!link && isGame(work.study)) work = inView({ side: ownSide(work.study, source) })(work);
  return readingOf(core, { ...opened, link }, work);
}
