import { dark, light, type Palette } from "../src/board/palette.ts";
import { attributeNames, optionsOf, sourceNames } from "../src/embed/options.ts";
import type { Problem } from "../src/engine/fault.ts";
import { type FigureMode, usualModeOf, viewInMode } from "../src/exercise/attempt.ts";
import type { Picture } from "../src/export/picture.tsx";
import { askStills, type LinkedScenes, picturesOf } from "../src/export/stills.ts";
import { lineOf } from "../src/game/study.ts";
import { misfits } from "../src/keys/misfits.ts";
import { readView } from "../src/keys/view-keys.ts";
import { stateOf, type Written } from "../src/share/snippets.ts";
import { chooseLanguage, type Language } from "../src/text/messages.ts";
import { withPinnedPoints } from "../src/view/pinned.ts";
import type { Work } from "../src/work/work.ts";
import type * as api from "./api.d.ts";
import { packageCore } from "./core.ts";
import { openInput } from "./input.ts";
import { asBadOption, checkOptions, type OptionRule } from "./options.ts";

/** What an input and the element's attributes ask for. */
export interface Rendering {
  /** Its view has the attributes in it. */
  readonly work: Work;
  readonly written: Written;
  readonly mode: FigureMode;
  readonly palette: Palette;
  readonly language: Language;
}

/** Here the input names the position. */
export const optionNames = attributeNames.filter((name) => !sourceNames.includes(name));

const isValue: OptionRule = [
  (value) => typeof value === "string" || typeof value === "number" || Array.isArray(value),
  "a string or a number",
];

/** A list of words is written as such, and one of steps as JSON. */
const textOf = (value: unknown): string =>
  Array.isArray(value) && value.some((item) => typeof item === "object") ? JSON.stringify(value) : String(value);

/** An option that a live figure would pass over is refused. What is wrong in the input itself only gets a warning. */
function refuse(problems: readonly Problem[], ofInput: readonly Problem[] = []): void {
  const wrong = problems.find(({ message }) => !ofInput.some((known) => known.message === message));
  if (wrong) throw asBadOption(wrong);
}

export async function renderingOf(input: api.Input, given: api.RenderOptions): Promise<Rendering> {
  checkOptions(given, Object.fromEntries(optionNames.map((name) => [name, isValue])));
  const written = Object.fromEntries(
    optionNames.flatMap((name) => (given[name] === undefined ? [] : [[name, textOf(given[name])]])),
  );
  const options = optionsOf(written);
  refuse(options.ignored);
  const work = await openInput(input, { turn: options.turn, onWarning: given.onWarning });
  refuse(misfits(work.study, options.view));
  // An option's range may make too many steps only together with the input's.
  const { view, problems } = readView(written, work.view);
  refuse(problems, readView({}, work.view).problems);
  const mode = written.mode ? options.mode : usualModeOf(view);
  return {
    mode,
    work: { ...work, view: await withPinnedPoints(packageCore, lineOf(work.study).frames, viewInMode(view, mode)) },
    written,
    palette: options.theme === "dark" ? dark : light,
    language: chooseLanguage([written.lang ?? null]),
  };
}

/** The scene of a figure, or one for each of its steps. Their links name no site. */
export async function sitelessStills({ work }: Rendering): Promise<LinkedScenes> {
  const [first, ...rest] = await askStills(packageCore, work, "");
  const siteless = ({ scene, link }: typeof first) => ({ scene, link: stateOf(link) });
  return [siteless(first), ...rest.map(siteless)];
}

export const renderPictures = async (rendering: Rendering): Promise<[Picture, ...Picture[]]> =>
  picturesOf(await sitelessStills(rendering), rendering.palette, rendering.language);

export const render: typeof api.render = async (input, options = {}) =>
  (await renderPictures(await renderingOf(input, options)))[0].svg;

export const renderSteps: typeof api.renderSteps = async (input, options = {}) =>
  (await renderPictures(await renderingOf(input, options))).map(({ svg }) => svg);
