import { askScene, slideSubjects, subjectOf } from "../board/ask-scene.ts";
import { light } from "../board/palette.ts";
import { type Fates, type Scene, sceneOf } from "../board/scene.ts";
import { slidesOf } from "../board/slides.ts";
import type { Core } from "../engine/core.ts";
import { asFault, type Fault } from "../engine/fault.ts";
import type { BySide } from "../game/game.ts";
import type { Study } from "../game/study.ts";
import { encodeGame, gameOf, linkOf } from "../work/link.ts";
import type { Work } from "../work/work.ts";

export interface Shared {
  readonly core: Core;
  readonly work: Work;
  /** The study as it was before its last edit. */
  readonly earlier?: Study;
  readonly fates: Fates | null;
}

/** What the core has made of it. */
export interface Prepared extends Shared {
  readonly scene: Scene;
  /** One for each step, if the figure has any. */
  readonly slides: readonly Scene[];
  /** Why the scene has no analysis. */
  readonly fault: Fault | null;
  readonly boardText: string;
  readonly protocol: BySide<string>;
  /** The turns that have been played in the line on show. */
  readonly turns: number;
  /** Opens the position alone, unless its steps need the game. */
  readonly link: string;
  /** Opens the whole game at this turn, or the position if there is no game. */
  readonly gameLink: string;
}

export async function prepare(shared: Shared): Promise<Prepared> {
  const { core, work, earlier, fates } = shared;
  const [subject, game] = [{ ...subjectOf(work.study, work.view, earlier), fates }, gameOf(work.study)];
  const [base, turns] = [location.origin + location.pathname, game.frames.length - 1];
  const write = (form: Parameters<Core["write"]>[1]) => core.write(subject.position, form, "");
  const scenes = async () => ({
    scene: await askScene(core, subject, light),
    slides: await Promise.all(slideSubjects(work.study, work.view).map((slide) => askScene(core, slide, light))),
    fault: null,
  });
  const gameLink = await linkOf(core, work, base, turns > 0 ? await encodeGame(core, game) : null);
  return {
    ...shared,
    // A position that the analysis fails on is one that its finder will want to send.
    ...(await scenes().catch((error: unknown) => ({
      scene: sceneOf(subject, {}, light),
      slides: [],
      fault: asFault("crash", error),
    }))),
    turns,
    boardText: await write("board"),
    protocol: { blue: await write("protocol"), red: await write("protocolRed") },
    link: slidesOf(work.view).some(({ turn }) => turn) ? gameLink : await linkOf(core, work, base),
    gameLink,
  };
}
