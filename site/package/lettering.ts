import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { create, type Font } from "fontkitten";
import { widthOf } from "../src/board/typeset.ts";

// resvg's own fallback drops the bold, and gives up on a whole line at one character that no font has.
// So each line is set in one family, and is given only characters that the family has.

interface Family {
  /** Regular and bold. */
  readonly files: readonly [Buffer, Buffer];
  readonly font: Font;
}

export const loadInstalled = (path: string): Promise<Buffer> => readFile(createRequire(import.meta.url).resolve(path));

async function loadFamily(name: string, stem: string): Promise<Family> {
  const load = (weight: string) => loadInstalled(`@expo-google-fonts/${name}/${weight}/${stem}_${weight}.ttf`);
  const files = await Promise.all([load("400Regular"), load("700Bold")]);
  return { files, font: create(files[0]) as Font };
}

/** The computer's own fonts are never used, so that a picture is the same on any. */
const usual = await loadFamily("m-plus-1p", "MPLUS1p");
const forRareKanji = await loadFamily("biz-udpgothic", "BIZUDPGothic");

const lacks = ({ font }: Family, character: string): boolean =>
  [...character].some((part) => !font.hasGlyphForCodePoint(part.codePointAt(0) ?? 0));

const segmenter = new Intl.Segmenter();

function charactersOf(text: string): string[] {
  const visible = text.normalize().replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return Array.from(segmenter.segment(visible.replace(/[^\S\u3000\u00a0]/g, " ")), ({ segment }) => segment);
}

/** The layout does not allow for so wide a font as that of the rare kanji, whose lines shrink to the room that they have. */
function shrunk(attributes: string, line: string): string {
  const { font } = forRareKanji;
  const ems = font.glyphsForString(line).reduce((sum, glyph) => sum + glyph.advanceWidth, 0) / font.unitsPerEm;
  return attributes.replace(/(?<=font-size=")[\d.]+/, (size) =>
    String(Number(size) * Math.min(1, widthOf(line) / ems)),
  );
}

export interface Lettering {
  readonly svg: string;
  /** The font files that it needs. */
  readonly fonts: Buffer[];
  /** The characters that have become boxes. */
  readonly missing: string[];
}

/** Makes a picture's words ready for resvg. */
export function letter(picture: string): Lettering {
  const used = new Set([usual]);
  const missing: string[] = [];
  const svg = picture.replace(/<text\b([^>]*)>([^<]*)/g, (_, attributes: string, text: string) => {
    const characters = charactersOf(text);
    const gapsIn = (family: Family) => characters.filter((character) => lacks(family, character));
    const family = gapsIn(forRareKanji).length < gapsIn(usual).length ? forRareKanji : usual;
    used.add(family);
    missing.push(...gapsIn(family));
    const line = characters.map((character) => (lacks(family, character) ? "□" : character)).join("");
    return `<text font-family="${family.font.familyName}"${family === usual ? attributes : shrunk(attributes, line)}>${line}`;
  });
  return { svg, fonts: [...used].flatMap(({ files }) => files), missing };
}
