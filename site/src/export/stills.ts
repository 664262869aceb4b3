import { askScene } from "../board/ask-scene.ts";
import type { Layer } from "../board/layer.ts";
import { light, type Palette } from "../board/palette.ts";
import type { Scene } from "../board/scene.ts";
import type { Core } from "../engine/core.ts";
import { subjectOf } from "../layers/subject.ts";
import type { Language } from "../text/messages.ts";
import { stepsOf } from "../view/steps.ts";
import { shortLinkOf } from "../work/link.ts";
import { atStep, type Work } from "../work/work.ts";
import { type Picture, pictureOf, stepPictures } from "./picture.tsx";

/** A scene, with the link that opens it. */
export interface LinkedScene {
  readonly scene: Scene;
  readonly link: string;
}

export type LinkedScenes = readonly [LinkedScene, ...LinkedScene[]];

/** One for each step of a figure, or the one of a work with no steps. `base` is the page that the links open. */
export async function askStills(
  core: Core,
  work: Work,
  base: string,
  layers?: readonly Layer[],
): Promise<LinkedScenes> {
  const ask = async (shown: Work) => ({
    scene: await askScene(core, subjectOf(shown.study, shown.view, layers), light),
    link: await shortLinkOf(core, shown, base),
  });
  const [first = work, ...rest] = stepsOf(work.view).map((step) => atStep(work, step));
  const stills: [LinkedScene, ...LinkedScene[]] = [await ask(first)];
  for (const shown of rest) stills.push(await ask(shown));
  return stills;
}

export const hasSteps = ([{ scene }]: LinkedScenes): boolean => scene.view.steps.length > 0;

export const scenesIn = (stills: LinkedScenes, palette: Palette): Scene[] =>
  stills.map(({ scene }) => ({ ...scene, palette }));

/** Their pictures. Those of steps are numbered, and all of one size. */
export function picturesOf(stills: LinkedScenes, palette: Palette, language: Language): [Picture, ...Picture[]] {
  const links = stills.map(({ link }) => link);
  const [first, ...rest] = hasSteps(stills) ? stepPictures(scenesIn(stills, palette), language, links) : [];
  return [first ?? pictureOf({ ...stills[0].scene, palette }, { language, link: links[0] }), ...rest];
}
