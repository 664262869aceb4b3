import { Refusal } from "./refusal.ts";

// Far below the core's own limits, as a Worker has 128 MB in all. A log of 200 turns on the largest map fits.
const mostMegabytes = 1;
const mostLines = 80_000;

const isGzip = (bytes: Uint8Array) => bytes[0] === 0x1f && bytes[1] === 0x8b;

async function collect(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<Uint8Array<ArrayBuffer>> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const reader = stream.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > mostMegabytes << 20) {
      throw new Refusal(413, "fileLimit", `the file is larger than the limit of ${mostMegabytes} MB`);
    }
    chunks.push(part.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** A file is unpacked here, not by the core, so that the limits hold for what comes out. */
async function unpack(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  if (!isGzip(bytes)) return bytes;
  const damaged = new Refusal(400, "badArchive", "the gzip file is damaged, or holds another");
  const unpacked = await collect(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).catch(
    (error) => Promise.reject(error instanceof Refusal ? error : damaged),
  );
  if (isGzip(unpacked)) throw damaged;
  return unpacked;
}

/** Each way in which the core lets a line end, in bytes read as Latin-1 and without NULs, so that UTF-16 counts too. */
const lineEnd = /\r\r?\n|[\r\n]|\\n|`n|\\x0a|\\u000a|<br|<\/(?:tr|li|div|p)>|\xe2\x80[\xa8\xa9]|\xc2\x85/gi;

function countLines(bytes: Uint8Array): number {
  const text = Array.from(bytes, (byte) => (byte ? String.fromCharCode(byte) : "")).join("");
  return text.match(lineEnd)?.length ?? 0;
}

/** The file that a request brings. */
export async function bodyOf({ body }: Request): Promise<Uint8Array> {
  const bytes = body ? await unpack(await collect(body)) : new Uint8Array();
  if (countLines(bytes) > mostLines) {
    throw new Refusal(413, "lineLimit", `the file has more than the limit of ${mostLines} lines`);
  }
  return bytes;
}
