import { useLayoutEffect, useState } from "preact/hooks";
import { dark, light, type Palette } from "../board/palette.ts";
import { type Picture, pictureOf } from "../export/picture.tsx";
import { svgAddress } from "../export/raster.ts";
import { choices } from "./choices.ts";
import type { Prepared } from "./prepare.ts";
import { figureLanguage, words } from "./words.ts";

export const chosenPalette = (): Palette => (choices.value.theme === "dark" ? dark : light);

/** The subject's picture, in the chosen colours and language. */
export function stillOf({ scene, link }: Prepared): Picture {
  return pictureOf({ ...scene, palette: chosenPalette() }, { language: figureLanguage.value, link });
}

/** A file's name, without its ending. It differs between figures, so that an author's downloads do not collide. */
export function nameOf({ link, scene: { position } }: Prepared): string {
  const hash = [...link].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 36 ** 4, 0);
  return `scrapline-turn${position.turn}-${hash.toString(36).padStart(4, "0")}`;
}

export function Still({ prepared }: { prepared: Prepared }) {
  const [picture, setPicture] = useState<(Picture & { address: string }) | null>(null);
  // Making a picture is a render of its own, which must not happen within this one.
  useLayoutEffect(() => {
    const still = stillOf(prepared);
    const address = svgAddress(still);
    setPicture({ ...still, address });
    return () => URL.revokeObjectURL(address);
  }, [prepared, chosenPalette(), figureLanguage.value]);
  if (!picture) return null;
  const { address, width, height } = picture;
  return (
    <div class="preview">
      <img src={address} alt={words.value.preview} {...{ width, height }} />
    </div>
  );
}
