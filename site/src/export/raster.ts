import type { Picture } from "./picture.tsx";

export const svgFile = ({ svg }: Picture): Blob => new Blob([svg], { type: "image/svg+xml" });

/** The caller revokes it, which tells the browser that it need not keep the image. */
export const svgAddress = (picture: Picture): string => URL.createObjectURL(svgFile(picture));

/** Paints a picture on a canvas of its own. */
export async function rasterize(picture: Picture, scale: number): Promise<OffscreenCanvasRenderingContext2D> {
  const image = new Image();
  image.src = svgAddress(picture);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(Math.round(picture.width * scale), Math.round(picture.height * scale));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the browser gave no canvas");
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}

export async function pixelsOf(picture: Picture, scale: number): Promise<ImageData> {
  const context = await rasterize(picture, scale);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}
