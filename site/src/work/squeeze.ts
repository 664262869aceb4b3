/** Deflated, and in letters and digits alone so that Markdown and chat apps leave it whole. */
export async function squeeze(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replace(/=/g, "").replace(/[Z+/]/g, (sign) => `Z${"Z+/".indexOf(sign)}`);
}

/** Null if the text has more than so many bytes. Rejects if the letters are damaged. */
export async function unsqueeze(letters: string, mostBytes: number): Promise<string | null> {
  const base64 = letters.replace(/Z([012])/g, (_, index: string) => "Z+/".charAt(Number(index)));
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= mostBytes; ) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  return null;
}
