import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { Painter } from "../src/export/gif.ts";
import type { Picture } from "../src/export/picture.tsx";

const load = (path: string) => readFile(createRequire(import.meta.url).resolve(path));

/** The computer's own fonts are never used, so that a picture is the same on any. */
const fontsOf = (family: string, subsets: readonly string[]) =>
  subsets.flatMap((subset) =>
    [400, 700].map((weight) => `@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff2`),
  );
const latin = fontsOf("inter", ["latin"]);
const others = [...fontsOf("inter", ["latin-ext", "cyrillic", "greek"]), ...fontsOf("biz-udpgothic", ["japanese"])];

await initWasm(load("@resvg/resvg-wasm/index_bg.wasm"));

async function draw<Result>(
  { svg }: Picture,
  scale: number,
  take: (image: ReturnType<InstanceType<typeof Resvg>["render"]>) => Result,
): Promise<Result> {
  // Fonts are unpacked anew for each picture, and most need only the first.
  const fonts = /[^\0-\xff\u2000-\u206f\u2212]/.test(svg) ? [...latin, ...others] : latin;
  const font = { fontBuffers: await Promise.all(fonts.map(load)) };
  const drawing = new Resvg(svg, { fitTo: { mode: "zoom", value: scale }, font });
  const image = drawing.render();
  const result = take(image);
  image.free();
  drawing.free();
  return result;
}

export const pngOf = (picture: Picture, scale: number): Promise<Blob> =>
  draw(picture, scale, (image) => new Blob([new Uint8Array(image.asPng())]));

export const pixelsOf: Painter = (picture, scale) =>
  draw(picture, scale, ({ pixels, width, height }) => ({ data: new Uint8ClampedArray(pixels), width, height }));
