/**
 * A generous guess at a text's width, in ems. A picture is laid out without a DOM, and is then shown in whatever
 * fonts its reader has.
 */
export function widthOf(text: string): number {
  let width = 0;
  for (const letter of text) {
    if (letter >= "\u2600") width += 1.02;
    else if (/[MWmw@%]/.test(letter)) width += 0.95;
    else if (/[ fijlrtI.,:;'’!()]/.test(letter)) width += 0.37;
    else width += /[A-Z]/.test(letter) ? 0.74 : 0.62;
  }
  return width;
}

/** A word with its spaces, a long word's next part, or a Japanese letter with the signs that may not begin a line. */
const piecePattern = /[^\s\u2e80-\uffff]{1,24}\s*|[「（]*\S[、。，．）」！？ー]*\s*/gu;

/** Breaks a text into lines of at most some ems. */
export function wrap(text: string, ems: number): string[] {
  const lines: string[] = [];
  for (const piece of text.match(piecePattern) ?? []) {
    const line = lines.pop() ?? "";
    lines.push(...(line && widthOf(line + piece.trimEnd()) > ems ? [line.trimEnd(), piece] : [line + piece]));
  }
  return lines;
}
