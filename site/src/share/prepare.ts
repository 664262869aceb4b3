import { type Layer, withLayers } from "../board/layer.ts";
import { light } from "../board/palette.ts";
import { sceneOf } from "../board/scene.ts";
import type { Core } from "../engine/core.ts";
import { asFault, type Fault } from "../engine/fault.ts";
import { askStills, type LinkedScenes } from "../export/stills.ts";
import type { BySide } from "../game/game.ts";
import { frameOf, lineOf } from "../game/study.ts";
import { allLayers } from "../layers/all.ts";
import { subjectOf } from "../layers/subject.ts";
import { gameLinkOf, shortLinkOf } from "../work/link.ts";
import type { Work } from "../work/work.ts";

export interface Shared {
  readonly core: Core;
  readonly work: Work;
  /** The page's own, which its pictures show too. */
  readonly layers: readonly Layer[];
}

/** What the core has made of it. */
export interface Prepared extends Shared {
  readonly stills: LinkedScenes;
  /** Why the stills have no analysis. */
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

export const layersOf = ({ layers }: Shared): Layer[] => withLayers(allLayers, layers);

export async function prepare(shared: Shared): Promise<Prepared> {
  const { core, work } = shared;
  const base = location.origin + location.pathname;
  const write = (form: Parameters<Core["write"]>[1]) => core.write(frameOf(work.study).position, form, "");
  const link = await shortLinkOf(core, work, base);
  const drawn = await askStills(core, work, base, layersOf(shared)).then(
    (stills) => ({ stills, fault: null }),
    // A position that the analysis fails on is one that its finder will want to send.
    (error: unknown) => {
      const scene = sceneOf(subjectOf(work.study, { ...work.view, steps: [] }), {}, light);
      return { stills: [{ scene, link }] as const, fault: asFault("crash", error) };
    },
  );
  return {
    ...{ ...shared, ...drawn, link },
    turns: lineOf(work.study).frames.length - 1,
    boardText: await write("board"),
    protocol: { blue: await write("protocol"), red: await write("protocolRed") },
    gameLink: await gameLinkOf(core, work, base),
  };
}
