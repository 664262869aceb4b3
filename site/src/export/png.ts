import type { Picture } from "./picture.tsx";
import { rasterize } from "./raster.ts";

/** The core's reader looks for a text chunk of this name. */
const keyword = "Scrapline";
/** The signature and the IHDR chunk, with which every PNG starts. */
const headLength = 33;

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

const bigEndian = (value: number) => Uint8Array.of(value >> 24, value >> 16, value >> 8, value);

export const pngScale = 2;

/** A PNG that carries its picture's link. */
export function withLink(png: Blob, { link = "" }: Picture): Blob {
  const chunk = new TextEncoder().encode(`tEXt${keyword}\0${link}`);
  const parts = [bigEndian(chunk.length - "tEXt".length), chunk, bigEndian(crc32(chunk))];
  return new Blob([png.slice(0, headLength), ...parts, png.slice(headLength)], { type: "image/png" });
}

export async function pngFile(picture: Picture): Promise<Blob> {
  return withLink(await (await rasterize(picture, pngScale)).canvas.convertToBlob(), picture);
}
