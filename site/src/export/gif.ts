import { GIFEncoder, nearestColorIndex, quantize } from "gifenc/dist/gifenc.esm.js";
import { askScene } from "../board/ask-scene.ts";
import { distinct, legendOf } from "../board/Legend.tsx";
import type { Palette } from "../board/palette.ts";
import type { Scene, Subject } from "../board/scene.ts";
import { widthOf } from "../board/typeset.ts";
import type { Job } from "../engine/ask.ts";
import type { Core } from "../engine/core.ts";
import type { Language } from "../text/messages.ts";
import { playMessages } from "../text/play.ts";
import { type Picture, pictureOf, stepPictures } from "./picture.tsx";
import { pixelsOf } from "./raster.ts";

/** Paints a picture at a scale. The page has a canvas for it, and the package resvg. */
export type Painter = (picture: Picture, scale: number) => Promise<Pick<ImageData, "data" | "width" | "height">>;

export interface GifFrame {
  readonly picture: Picture;
  /** How long it stays. */
  readonly ms: number;
}

type Progress = Pick<Job<never>, "stopped" | "report">;

export interface Animation {
  /** One for each frame. */
  readonly subjects: readonly Subject[];
  readonly palette: Palette;
  readonly language: Language;
  readonly turnMs: number;
}

const mostWidth = 1000;
const lastTurnMs = 2000;
const stepMs = 800;
const readingMsPerEm = 100;
/** The index of a pixel that is as it was in the frame before. */
const unchanged = 255;
const keepFrame = 1;

/** The board's own colours exactly, as any may first appear in a late frame, and then the blends in a sample. */
function coloursFor(palette: Palette, sample: Uint8ClampedArray): number[][] {
  const own = [...new Set(JSON.stringify(palette).match(/#\w{6}/g))].map((hex) =>
    [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)),
  );
  return [...own, ...quantize(sample, unchanged - own.length)];
}

/** Maps pixels to colours. gifenc's own way rounds them first, which would merge the board's faint washes. */
function indexer(colours: number[][]): (rgba: Uint8ClampedArray) => Uint8Array {
  const known = new Map<number, number>();
  return (rgba) => {
    const pixels = new Int32Array(rgba.buffer);
    const indices = new Uint8Array(pixels.length);
    let [last, index] = [0, 0];
    pixels.forEach((pixel, at) => {
      if (pixel !== last) {
        last = pixel;
        index = known.get(pixel) ?? nearestColorIndex(colours, [...rgba.subarray(4 * at, 4 * at + 3)]);
        known.set(pixel, index);
      }
      indices[at] = index;
    });
    return indices;
  };
}

/** Pictures of one size and palette, one after another. It needs a DOM only if its painter does. */
export async function gifOf(
  frames: readonly GifFrame[],
  palette: Palette,
  painter: Painter,
  job?: Progress,
): Promise<Blob> {
  const paint = ({ picture }: GifFrame) => painter(picture, Math.min(1.5, mostWidth / picture.width));
  const middle = frames[frames.length >> 1];
  if (!middle) throw new Error("there is nothing to draw");
  const colours = coloursFor(palette, (await paint(middle)).data);
  const indicesOf = indexer(colours);
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [i, frame] of frames.entries()) {
    const { data, width, height } = await paint(frame);
    const indices = indicesOf(data);
    gif.writeFrame(
      indices.map((index, at) => (index === before?.[at] ? unchanged : index)),
      width,
      height,
      {
        palette: before ? undefined : Array.from({ length: 256 }, (_, index) => colours[index] ?? [0, 0, 0]),
        delay: frame.ms,
        transparent: before !== undefined,
        transparentIndex: unchanged,
        dispose: keepFrame,
      },
    );
    before = indices;
    job?.stopped.throwIfAborted();
    job?.report((i + 1) / frames.length);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}

/** One frame a turn, with one legend for them all. */
export async function turnFrames(core: Core, animation: Animation, job?: Progress): Promise<GifFrame[]> {
  const { subjects, palette, language, turnMs } = animation;
  const scenes: Scene[] = [];
  for (const subject of subjects) {
    scenes.push(await askScene(core, subject, palette));
    job?.stopped.throwIfAborted();
    job?.report(scenes.length / subjects.length);
  }
  const legend = distinct(scenes.flatMap((scene) => legendOf(scene, language)));
  return scenes.map((scene) => ({
    picture: pictureOf(scene, { language, legend, counter: playMessages[language].turn(scene.position.turn) }),
    ms: scene === scenes.at(-1) ? lastTurnMs : turnMs,
  }));
}

/** One frame for each step of a figure. Unless told how long, it stays until a new caption can have been read. */
export function stepFrames(scenes: readonly Scene[], language: Language, ms?: number): GifFrame[] {
  const captionAt = (index: number) => scenes[index]?.view.caption ?? "";
  return stepPictures(scenes, language).map((picture, index) => {
    const reading = captionAt(index) === captionAt(index - 1) ? 0 : widthOf(captionAt(index)) * readingMsPerEm;
    return { picture, ms: ms ?? reading + (index === scenes.length - 1 ? lastTurnMs : stepMs) };
  });
}

/** A game's turns as a GIF, in a page. */
export async function gifFile(core: Core, animation: Animation, { stopped, report }: Progress): Promise<Blob> {
  const half = (done: number): Progress => ({ stopped, report: (share) => report(done + share / 2) });
  return gifOf(await turnFrames(core, animation, half(0)), animation.palette, pixelsOf, half(0.5));
}
