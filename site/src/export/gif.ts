import { GIFEncoder, nearestColorIndex, quantize } from "gifenc/dist/gifenc.esm.js";
import { askScene } from "../board/ask-scene.ts";
import { distinct, legendOf } from "../board/Legend.tsx";
import type { Palette } from "../board/palette.ts";
import type { Scene, Subject } from "../board/scene.ts";
import type { Job } from "../engine/ask.ts";
import type { Core } from "../engine/core.ts";
import { boardMessages, type Language } from "../text/messages.ts";
import { playMessages } from "../text/play.ts";
import { pictureOf } from "./picture.tsx";
import { rasterize } from "./raster.ts";

export interface Animation {
  /** One for each frame. */
  readonly subjects: readonly Subject[];
  readonly palette: Palette;
  readonly language: Language;
  readonly turnMs: number;
}

const mostWidth = 1000;
const lastTurnMs = 2000;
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

/** One frame a turn, with one legend for them all. */
export async function gifFile(core: Core, animation: Animation, job: Job<never>): Promise<Blob> {
  const { subjects, palette, language } = animation;
  let steps = 0;
  const advance = () => {
    job.stopped.throwIfAborted();
    job.report(++steps / (2 * subjects.length));
  };
  const scenes: Scene[] = [];
  for (const subject of subjects) {
    scenes.push(await askScene(core, subject, palette));
    advance();
  }
  const legend = distinct(scenes.flatMap((scene) => legendOf(scene, boardMessages[language])));

  async function paint(scene: Scene): Promise<ImageData> {
    const picture = pictureOf(scene, { language, legend, heading: playMessages[language].turn(scene.position.turn) });
    const context = await rasterize(picture, Math.min(1.5, mostWidth / picture.width));
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  }

  const middle = scenes[scenes.length >> 1];
  if (!middle) throw new Error("there are no turns to draw");
  const colours = coloursFor(palette, (await paint(middle)).data);
  const indicesOf = indexer(colours);
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const scene of scenes) {
    const { data, width, height } = await paint(scene);
    const indices = indicesOf(data);
    gif.writeFrame(
      indices.map((index, at) => (index === before?.[at] ? unchanged : index)),
      width,
      height,
      {
        palette: before ? undefined : Array.from({ length: 256 }, (_, index) => colours[index] ?? [0, 0, 0]),
        delay: scene === scenes.at(-1) ? lastTurnMs : animation.turnMs,
        transparent: before !== undefined,
        transparentIndex: unchanged,
        dispose: keepFrame,
      },
    );
    before = indices;
    advance();
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
