import { useLayoutEffect, useState } from "preact/hooks";
import { dark, light, type Palette } from "../board/palette.ts";
import type { Scene } from "../board/scene.ts";
import { type Picture, pictureOf, slidePictures } from "../export/picture.tsx";
import { svgAddress } from "../export/raster.ts";
import { choices } from "./choices.ts";
import type { Prepared } from "./prepare.ts";
import { figureLanguage, words } from "./words.ts";

export const chosenPalette = (): Palette => (choices.value.theme === "dark" ? dark : light);

export const inChosenColours = (scene: Scene): Scene => ({ ...scene, palette: chosenPalette() });

/** The subject's picture, or one for each of its steps, in the chosen colours and language. */
export function stillsOf({ scene, slides, link }: Prepared): [Picture, ...Picture[]] {
  const options = { language: figureLanguage.value, link };
  const [first = pictureOf(inChosenColours(scene), options), ...rest] = slidePictures(
    slides.map(inChosenColours),
    options,
  );
  return [first, ...rest];
}

export const stillOf = (prepared: Prepared): Picture => stillsOf(prepared)[0];

/** A file's name, without its ending. It differs between figures, so that an author's downloads do not collide. */
export function nameOf({ link, scene: { position } }: Prepared): string {
  const hash = [...link].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 36 ** 4, 0);
  return `scrapline-turn${position.turn}-${hash.toString(36).padStart(4, "0")}`;
}

export function Still({ prepared }: { prepared: Prepared }) {
  const [pictures, setPictures] = useState<(Picture & { address: string })[]>([]);
  // Making a picture is a render of its own, which must not happen within this one.
  useLayoutEffect(() => {
    const stills = stillsOf(prepared).map((still) => ({ ...still, address: svgAddress(still) }));
    setPictures(stills);
    return () => {
      for (const { address } of stills) URL.revokeObjectURL(address);
    };
  }, [prepared, chosenPalette(), figureLanguage.value]);
  return (
    <div class="preview stills">
      {pictures.map(({ address, width, height }) => (
        <img key={address} src={address} alt={words.value.preview} {...{ width, height }} />
      ))}
    </div>
  );
}
