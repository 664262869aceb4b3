// A saved HTML file carries the core within it, and so does the package: as text, gzipped and in base64.

export const carrierId = "scrapline-core";

/** The element of a saved HTML file that holds the core. Its `data-site` is the site that saved it, or empty. */
export const carrier = (): HTMLElement | null => globalThis.document?.getElementById(carrierId) ?? null;

export async function pack(data: Blob): Promise<string> {
  const bytes = await new Response(data.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
}

export function unpack(text: string): Promise<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
