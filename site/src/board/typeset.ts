// A picture is laid out without a DOM, and is then shown in whatever fonts its reader has. So each character gets the
// room that it takes in the widest common ones, DejaVu Sans and Verdana.

export type Weight = "regular" | "bold";

/** In ems. The first row that matches a character, or the letter under its accent, is that character's. */
const widths: readonly (readonly [pattern: RegExp, regular: number, bold: number])[] = [
  [/^[\p{Mn}\p{Cf}]/u, 0, 0],
  [/^[ \u00a0ijl.,'’]/, 0.36, 0.4],
  [/^[rI:;!()[\]"-]/, 0.47, 0.54],
  [/^[ftJ/]/, 0.54, 0.6],
  [/^[cksvxyz“”–]/, 0.6, 0.67],
  [/^[mwM%@©®¼½¾мфжшщыюљњæœ]/, 1.08, 1.16],
  [/^[WЖШЩЮЉЊŒÆ—…‰]/, 1.36, 1.46],
  [/^[a-z\d]/, 0.65, 0.72],
  [/^[A-Z]/, 0.8, 0.86],
  [/^[!-~\u00a1-\u017fα-ωа-џ]/, 0.86, 0.92],
  [/^[\u0370-\u04ff\u1100-\u11ff\u3000-\u9fff\uff00-\uffef]/, 1.02, 1.06],
];

/** Emoji, signs and other scripts. */
const otherWidth = 1.45;

function widthOfCharacter(character: string, weight: Weight): number {
  const [, regular = otherWidth, bold = otherWidth] =
    widths.find(([pattern]) => pattern.test(character.normalize("NFD"))) ?? [];
  return weight === "bold" ? bold : regular;
}

/** The most that a text should take, in ems. */
export const widthOf = (text: string, weight: Weight = "regular"): number =>
  [...text].reduce((width, character) => width + widthOfCharacter(character, weight), 0);

/** A word, or a Japanese letter, with its spaces and the signs that may not end or begin a line. */
const wordPattern =
  /[「『（【]*(?:[^ \u2e80-\ud7ff\uff00-\uffef]+|[^ ])[\p{M}、。，．・：；）」』】！？ー～〜っゃゅょッャュョァィゥェォ]* */gu;

const charactersOf = (word: string) => Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);

/** Breaks a text into lines of at most some ems. Only a word that is longer than a line is broken itself. */
export function wrap(text: string, ems: number, weight: Weight = "regular"): string[] {
  const fits = (line: string) => widthOf(line.trimEnd(), weight) <= ems;
  const pieces = (text.match(wordPattern) ?? []).flatMap((word) => (fits(word) ? word : charactersOf(word)));
  const lines: string[] = [];
  for (const piece of pieces) {
    const line = lines.pop() ?? "";
    lines.push(...(line && !fits(line + piece) ? [line.trimEnd(), piece] : [line + piece]));
  }
  return lines;
}
