import { askScene, subjectOf } from "../src/board/ask-scene.ts";
import { misfits } from "../src/board/bad-keys.ts";
import type { Slide } from "../src/board/composition.ts";
import { dark, light, type Palette } from "../src/board/palette.ts";
import { pinPoints } from "../src/board/pinned.ts";
import type { Scene } from "../src/board/scene.ts";
import { slidesOf, studyAt } from "../src/board/slides.ts";
import { formatView, type View } from "../src/board/view.ts";
import { attributeNames, type Options, optionsAt, optionsOf } from "../src/embed/options.ts";
import { Fault, type Problem } from "../src/engine/fault.ts";
import { findTurn } from "../src/engine/play.ts";
import { type Picture, pictureOf, slidePictures } from "../src/export/picture.tsx";
import { frameAt } from "../src/game/game.ts";
import type { Study } from "../src/game/study.ts";
import { stateOf, type Written } from "../src/share/snippets.ts";
import { chooseLanguage, type Language } from "../src/text/messages.ts";
import { encodeGame, gameOf, linkOf } from "../src/work/link.ts";
import type { Work } from "../src/work/work.ts";
import type * as api from "./api.d.ts";
import { core } from "./core.ts";
import { open } from "./input.ts";
import { badOption, check, type Rule } from "./options.ts";

/** What an input and the element's attributes ask for. */
export interface Figure {
  /** Its view has the attributes in it. */
  readonly work: Work;
  readonly written: Written;
  readonly palette: Palette;
  readonly language: Language;
  /** One for each step, if it has any. */
  readonly slides: readonly Scene[];
}

/** These name the position, which here the input does. */
const sources: readonly string[] = ["state", "game", "seed"];
export const optionNames = attributeNames.filter((name) => !sources.includes(name));

const isValue: Rule = [
  (value) => typeof value === "string" || typeof value === "number" || Array.isArray(value),
  "a string or a number",
];

/** A list of words is written as such, and one of steps as JSON. */
const textOf = (value: unknown): string =>
  Array.isArray(value) && value.some((item) => typeof item === "object") ? JSON.stringify(value) : String(value);

/** What a live figure would pass over is refused. */
function refuse([wrong]: readonly Problem[]): void {
  if (!wrong) return;
  const { name = "", text = "", expected = "" } = wrong.args ?? {};
  throw wrong.code === "badAttribute" ? badOption(name, text, expected) : new Fault(wrong);
}

/** The options' view, with the points of the turn that they pin. */
async function viewOf(study: Study, { view, pinnedTurn }: Options): Promise<View> {
  if (!pinnedTurn) return view;
  const game = gameOf(study);
  const asked = { ...frameAt(game.frames, findTurn(game, pinnedTurn)), settings: { side: view.side } };
  return { ...view, pinned: pinPoints({ ...asked, analysis: await core.analyze(asked.position, asked.settings) }) };
}

export async function figureOf(input: api.Input, given: api.RenderOptions): Promise<Figure> {
  check(given, Object.fromEntries(optionNames.map((name) => [name, isValue])));
  const written = Object.fromEntries(
    optionNames.flatMap((name) => (given[name] === undefined ? [] : [[name, textOf(given[name])]])),
  );
  const { turn, ignored } = optionsOf(written, "");
  refuse(ignored);
  const { study, ...work } = await open(input, { turn: turn ?? undefined, onWarning: given.onWarning });
  const options = optionsOf({ ...written, state: `#${formatView(work.view)}` }, "");
  refuse([...options.ignored, ...misfits(study, options.view)]);

  const palette = options.theme === "dark" ? dark : light;
  const sceneAt = async (slide: Slide) =>
    askScene(core, subjectOf(studyAt(study, slide), await viewOf(study, optionsAt(options, slide))), palette);
  return {
    work: { ...work, study, view: await viewOf(study, options) },
    written,
    palette,
    language: chooseLanguage([written.lang ?? null]),
    slides: await Promise.all(slidesOf(options.view).map(sceneAt)),
  };
}

/** A figure's picture, or one for each of its steps, and the link that they carry. That names no site. */
export interface Stills {
  readonly pictures: readonly [Picture, ...Picture[]];
  readonly link: string;
}

export async function stillsOf({ work, palette, language, slides }: Figure): Promise<Stills> {
  const { study, view } = work;
  const game = slidesOf(view).some(({ turn }) => turn) ? await encodeGame(core, gameOf(study)) : null;
  const link = stateOf(await linkOf(core, work, "", game));
  const [first, ...rest] = slidePictures(slides, { language, link });
  const picture = first ?? pictureOf(await askScene(core, subjectOf(study, view), palette), { language, link });
  return { pictures: [picture, ...rest], link };
}

export const render: typeof api.render = async (input, options = {}) =>
  (await stillsOf(await figureOf(input, options))).pictures[0].svg;

export const renderSteps: typeof api.renderSteps = async (input, options = {}) =>
  (await stillsOf(await figureOf(input, options))).pictures.map(({ svg }) => svg);
