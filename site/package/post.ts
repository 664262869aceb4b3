#!/usr/bin/env node
import { existsSync, realpathSync, watchFile } from "node:fs";
import { parseArgs } from "node:util";
import { buildPost, isPage } from "./post/build.ts";
import { PostFaults } from "./post/read.ts";
import { version } from "./public/package.json";

const usage = `Usage: scrapline-post POST.md --out FILE [--watch]

Makes a post of a Markdown file, whose \`\`\`scrapline blocks are its figures.

  --out post.html   one page with live figures, which works from a disk
  --out post.md     plain Markdown, with a PNG or a GIF beside it for each figure
  --watch           builds again on each save
  --help, --version`;

function misuse(cause: string): never {
  console.error(`scrapline-post: ${cause}\nSee scrapline-post --help.`);
  process.exit(2);
}

function parse() {
  const flag = { type: "boolean" } as const;
  const options = { out: { type: "string" }, watch: flag, help: { ...flag, short: "h" }, version: flag } as const;
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    return misuse(error instanceof Error ? error.message.replace(/\. To specify a positional.*/s, "") : "");
  }
}

/** Resolves to whether it was written. */
function build(file: string, out: string): Promise<boolean> {
  return buildPost(file, out).then(
    (warnings) => {
      if (warnings) console.error(warnings);
      return true;
    },
    (error: Error) => {
      console.error(error instanceof PostFaults ? error.message : `scrapline-post: ${error.message}`);
      return false;
    },
  );
}

/** It polls, because an editor that saves by replacing the file ends any other kind of watch. */
function watch(file: string, out: string): void {
  let last = Promise.resolve();
  const rebuild = () => {
    last = last.then(async () => console.log((await build(file, out)) ? `Wrote ${out}` : `${out} is unchanged`));
  };
  watchFile(file, { interval: 200 }, rebuild);
  rebuild();
}

const { values, positionals } = parse();
if (values.help || values.version) console.log(values.help ? usage : version);
else {
  const [[file, extra], { out }] = [positionals, values];
  if (file === undefined || extra !== undefined) misuse("give one Markdown file");
  if (out === undefined || !(isPage(out) || /\.(md|markdown)$/i.test(out)))
    misuse("give --out, ending in .html or .md");
  if (existsSync(file) && existsSync(out) && realpathSync(file) === realpathSync(out))
    misuse("--out is the post itself");
  if (values.watch) watch(file, out);
  else if (!(await build(file, out))) process.exitCode = 1;
}
