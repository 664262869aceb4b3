import { useLayoutEffect, useState } from "preact/hooks";
import { dark, light, type Palette } from "../board/palette.ts";
import type { Picture } from "../export/picture.tsx";
import { svgAddress } from "../export/raster.ts";
import { picturesOf } from "../export/stills.ts";
import { frameOf } from "../game/study.ts";
import { choices } from "./choices.ts";
import type { Prepared } from "./prepare.ts";
import { figureLanguage, shareText } from "./words.ts";

export const chosenPalette = (): Palette => (choices.value.theme === "dark" ? dark : light);

/** The work's picture, or one for each of its steps, in the chosen colours and language. */
export const stillsOf = ({ stills }: Prepared): [Picture, ...Picture[]] =>
  picturesOf(stills, chosenPalette(), figureLanguage.value);

export const stillOf = (prepared: Prepared): Picture => stillsOf(prepared)[0];

/** A file's name, without its ending. It differs between figures, so that an author's downloads do not collide. */
export function nameOf({ link, work }: Prepared): string {
  const hash = [...link].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 36 ** 4, 0);
  return `scrapline-turn${frameOf(work.study).position.turn}-${hash.toString(36).padStart(4, "0")}`;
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
        <img key={address} src={address} alt={shareText.value.preview} {...{ width, height }} />
      ))}
    </div>
  );
}
