import { askScene, subjectOf } from "../board/ask-scene.ts";
import { light } from "../board/palette.ts";
import { type Fates, type Scene, sceneOf } from "../board/scene.ts";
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
  /** Why the scene has no analysis. */
  readonly fault: Fault | null;
  readonly boardText: string;
  readonly protocol: BySide<string>;
  /** The turns that have been played in the line on show. */
  readonly turns: number;
  /** Opens the position alone. */
  readonly link: string;
  /** Opens the whole game at this turn, or the position if there is no game. */
  readonly gameLink: string;
}

export async function prepare(shared: Shared): Promise<Prepared> {
  const { core, work, earlier, fates } = shared;
  const [subject, game] = [{ ...subjectOf(work.study, work.view, earlier), fates }, gameOf(work.study)];
  const [base, turns] = [location.origin + location.pathname, game.frames.length - 1];
  const write = (form: Parameters<Core["write"]>[1]) => core.write(subject.position, form, "");
  return {
    ...shared,
    // A position that the analysis fails on is one that its finder will want to send.
    ...(await askScene(core, subject, light).then(
      (scene) => ({ scene, fault: null }),
      (error: unknown) => ({ scene: sceneOf(subject, {}, light), fault: asFault("crash", error) }),
    )),
    turns,
    boardText: await write("board"),
    protocol: { blue: await write("protocol"), red: await write("protocolRed") },
    link: await linkOf(core, work, base),
    gameLink: await linkOf(core, work, base, turns > 0 ? await encodeGame(core, game) : null),
  };
}
