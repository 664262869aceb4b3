import { readFile } from "node:fs/promises";
import { subjectOf } from "../src/board/ask-scene.ts";
import { gifOf, slideFrames, turnFrames } from "../src/export/gif.ts";
import { pngScale, withLink } from "../src/export/png.ts";
import { goTo, lineOf } from "../src/game/study.ts";
import { standaloneOf } from "../src/share/standalone.ts";
import { core } from "./core.ts";
import { packedCore } from "./download.ts";
import { type Figure, stillsOf } from "./figure.ts";

/** What only a GIF asks: the last turn of a game to show, and how long each frame stays. */
export interface Pace {
  readonly until?: number;
  readonly delay?: number;
}

/** Loaded only for the forms that need it. */
const painting = () => import("./paint.ts");
const beside = (name: string) => readFile(new URL(name, import.meta.url), "utf8");

function gameFrames({ work: { study, view }, palette, language }: Figure, { until = Infinity, delay = 500 }: Pace) {
  const subjects = lineOf(study)
    .frames.map((_, index) => subjectOf(goTo(study, index), view))
    .filter(({ position }, index) => index >= study.index && position.turn <= until);
  return turnFrames(core, { subjects, palette, language, turnMs: delay });
}

/** Each form of file, by its ending. A still form has a file for each step. */
export const forms: Readonly<Record<string, (figure: Figure, pace: Pace) => Promise<Blob[]>>> = {
  ".svg": async (figure) => (await stillsOf(figure)).pictures.map(({ svg }) => new Blob([svg])),

  async ".png"(figure) {
    const [{ pictures, link }, { pngOf, warnOfBoxes }] = [await stillsOf(figure), await painting()];
    warnOfBoxes(pictures);
    return pictures.map((picture) => withLink(pngOf(picture, pngScale), link));
  },

  async ".gif"(figure, pace) {
    const { slides, language, palette } = figure;
    const frames = slides.length > 0 ? slideFrames(slides, language, pace.delay) : await gameFrames(figure, pace);
    const { pixelsOf, warnOfBoxes } = await painting();
    warnOfBoxes(frames.map(({ picture }) => picture));
    return [await gifOf(frames, palette, pixelsOf)];
  },

  async ".html"(figure) {
    const { work, written, language } = figure;
    const parts = {
      script: await beside("embed.js"),
      core: await packedCore(),
      notices: `${await beside("LICENSE")}\n${await beside("THIRD-PARTY-NOTICES.txt")}`,
    };
    const options = { ...written, lang: language };
    const [picture] = (await stillsOf(figure)).pictures;
    return [await standaloneOf(core, { work, extent: "study", options, picture, site: "" }, parts)];
  },
};
