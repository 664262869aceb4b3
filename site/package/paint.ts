import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { Painter } from "../src/export/gif.ts";
import type { Picture } from "../src/export/picture.tsx";
import { letter, loadInstalled } from "./lettering.ts";
import { warn } from "./options.ts";

await initWasm(loadInstalled("@resvg/resvg-wasm/index_bg.wasm"));

/** One warning for all of a figure's pictures. */
export function warnOfBoxes(pictures: readonly Picture[]): void {
  const missing = [...new Set(pictures.flatMap(({ svg }) => letter(svg).missing))];
  if (missing.length === 0) return;
  const message = `the fonts lack ${missing.join(" ")}, so □ is drawn instead; an SVG uses its reader's fonts`;
  warn({}, [{ code: "missingCharacters", message }]);
}

function draw<Result>(
  picture: Picture,
  scale: number,
  take: (image: ReturnType<InstanceType<typeof Resvg>["render"]>) => Result,
): Result {
  const { svg, fonts } = letter(picture.svg);
  const drawing = new Resvg(svg, { fitTo: { mode: "zoom", value: scale }, font: { fontBuffers: fonts } });
  const image = drawing.render();
  const result = take(image);
  image.free();
  drawing.free();
  return result;
}

export const pngOf = (picture: Picture, scale: number): Blob =>
  draw(picture, scale, (image) => new Blob([new Uint8Array(image.asPng())]));

export const paintPixels: Painter = async (picture, scale) =>
  draw(picture, scale, ({ pixels, width, height }) => ({ data: new Uint8ClampedArray(pixels), width, height }));
