import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, extname, join } from "node:path";
import { pageOf } from "./page.ts";
import { plainOf } from "./plain.ts";
import { readPost } from "./read.ts";

export const isPage = (out: string): boolean => /\.html?$/i.test(out);

/** Writes nothing unless all of it can be made. Resolves to its warnings. */
export async function buildPost(file: string, out: string): Promise<string> {
  const [folder, stem] = [dirname(out), basename(out, extname(out))];
  const post = await readPost(file, folder);
  const { markdown: text, pictures } = isPage(out)
    ? { markdown: await pageOf(post, stem), pictures: new Map<string, Blob>() }
    : await plainOf(post, stem);
  await mkdir(folder, { recursive: true });
  for (const [name, picture] of pictures) await writeFile(join(folder, name), Buffer.from(await picture.arrayBuffer()));
  await writeFile(out, text);
  return post.warnings;
}
