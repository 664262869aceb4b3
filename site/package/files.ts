import { readFile } from "node:fs/promises";
import { gifOf, stepFrames, turnFrames } from "../src/export/gif.ts";
import { pngScale, withLink } from "../src/export/png.ts";
import { scenesIn } from "../src/export/stills.ts";
import { goTo, lineOf } from "../src/game/study.ts";
import { subjectOf } from "../src/layers/subject.ts";
import { type Parts, standaloneOf } from "../src/share/standalone.ts";
import { stepsOf } from "../src/view/steps.ts";
import { packageCore } from "./core.ts";
import { packedCore } from "./download.ts";
import { type Rendering, renderPictures, sitelessStills } from "./figure.ts";

/** What only a GIF asks: the last turn of a game to show, and how long each frame stays. */
export interface Pace {
  readonly until?: number;
  readonly delay?: number;
}

/** Loaded only for the forms that need it. */
const painting = () => import("./paint.ts");
const beside = (name: string) => readFile(new URL(name, import.meta.url), "utf8");

export const packagedParts = async (): Promise<Parts> => ({
  script: await beside("embed.js"),
  core: await packedCore(),
  notices: `${await beside("LICENSE")}\n${await beside("THIRD-PARTY-NOTICES.txt")}`,
});

function gameFrames({ work: { study, view }, palette, language }: Rendering, { until = Infinity, delay = 500 }: Pace) {
  const subjects = lineOf(study)
    .frames.map((_, index) => subjectOf(goTo(study, index), view))
    .filter(({ position }, index) => index >= study.index && position.turn <= until);
  return turnFrames(packageCore, { subjects, palette, language, turnMs: delay });
}

/** Each form of file, by its ending. A still form has a file for each step. */
export const forms: Readonly<Record<string, (figure: Rendering, pace: Pace) => Promise<Blob[]>>> = {
  ".svg": async (figure) => (await renderPictures(figure)).map(({ svg }) => new Blob([svg])),

  async ".png"(figure) {
    const [pictures, { pngOf, warnOfBoxes }] = [await renderPictures(figure), await painting()];
    warnOfBoxes(pictures);
    return pictures.map((picture) => withLink(pngOf(picture, pngScale), picture));
  },

  async ".gif"(figure, pace) {
    const { work, language, palette } = figure;
    const frames =
      stepsOf(work.view).length > 0
        ? stepFrames(scenesIn(await sitelessStills(figure), palette), language, pace.delay)
        : await gameFrames(figure, pace);
    const { paintPixels, warnOfBoxes } = await painting();
    warnOfBoxes(frames.map(({ picture }) => picture));
    return [await gifOf(frames, palette, paintPixels)];
  },

  async ".html"(figure) {
    const { work, written, language } = figure;
    const options = { ...written, lang: language };
    const [picture] = await renderPictures(figure);
    return [
      await standaloneOf(packageCore, { work, extent: "study", options, picture, site: "" }, await packagedParts()),
    ];
  },
};
