#!/usr/bin/env node
import { createReadStream, existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, extname } from "node:path";
import { parseArgs } from "node:util";
import { Fault } from "../src/engine/fault.ts";
import { frameOf } from "../src/game/study.ts";
import { stepsOf } from "../src/view/steps.ts";
import type { Input } from "./api.d.ts";
import { optionNames, renderingOf } from "./figure.ts";
import { forms } from "./files.ts";
import { badOption, describe } from "./options.ts";
import { version } from "./public/package.json";

const endings = Object.keys(forms).join(", ");
const usage = `Usage: scrapline-render FILE [--ATTRIBUTE VALUE]... [--out figure.svg]

FILE is any file that Scrapline reads, - for standard input, or a seed or a link itself.

  --out FILE     what to write: ${endings}. Without it, an SVG is printed.
                 Steps give numbered pictures: figure-1.svg, figure-2.svg...
  --until TURN   the last turn of a game's GIF, which starts at --turn
  --delay MS     how long each frame of a GIF stays
  --help, --version

The attributes are those of <scrapline-board>:
  ${optionNames.map((name) => `--${name}`).join(" ")}`;

/** The command line itself is at fault. */
class Misuse extends Error {}

function parse(words: readonly string[]) {
  const valued = [...optionNames, "out", "until", "delay"].map((name) => [name, { type: "string" }] as const);
  const options = {
    ...Object.fromEntries(valued),
    help: { type: "boolean", short: "h" },
    version: { type: "boolean" },
  } as const;
  // A negative seed would pass for a flag.
  const args = words.map((word, i) =>
    /^-\d+$/.test(word) && !/^--\w+$/.test(words[i - 1] ?? "") ? `seed=${word}` : word,
  );
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new Misuse(error instanceof Error ? error.message.replace(/\. To specify a positional.*/s, "") : "");
  }
}

/** One byte past the reader's limit is enough for it to refuse a file. */
const mostBytes = (32 << 20) + 1;

async function inputOf(file: string): Promise<Input> {
  if (!existsSync(file) && /^(-?\d+$|seed=)|:\/\/|[#&?](board|seed)=/.test(file)) return file;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size >= mostBytes) break;
  }
  return Buffer.concat(chunks);
}

function numberIn(name: string, text: string | undefined, least: number, most: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw badOption(name, text, `${least} to ${most}`);
}

async function run(words: readonly string[]): Promise<void> {
  const { values, positionals } = parse(words);
  if (values.help || values.version) return console.log(values.help ? usage : version);
  const [file, extra] = positionals;
  if (file === undefined) throw new Misuse("give a file, a seed or a link");
  if (extra !== undefined) throw new Misuse(`“${extra}” is one word too many; put a value with spaces in quotes`);
  const { out, until, delay, ...attributes } = values as Record<string, string | undefined>;
  const ending = out === undefined ? ".svg" : extname(out).toLowerCase();
  const make = forms[ending];
  if (!make) throw new Misuse(`--out must end in one of ${endings}`);
  if (ending !== ".gif" && (until ?? delay) !== undefined) throw new Misuse("--until and --delay are for a .gif");

  const figure = await renderingOf(await inputOf(file), attributes);
  if (until !== undefined && stepsOf(figure.work.view).length > 0)
    throw new Misuse("--until is for a game, and this figure has steps");
  const pace = {
    until: numberIn("until", until, frameOf(figure.work.study).position.turn, 999),
    delay: numberIn("delay", delay, 20, 60_000),
  };
  const files = await Promise.all(
    (await make(figure, pace)).map(async (file) => Buffer.from(await file.arrayBuffer())),
  );
  if (out === undefined) return void process.stdout.write(files[0] ?? "");
  await mkdir(dirname(out), { recursive: true });
  for (const [index, bytes] of files.entries()) {
    const number = String(index + 1).padStart(String(files.length).length, "0");
    const path: string = files.length > 1 ? out.replace(/\.\w+$/, `-${number}$&`) : out;
    await writeFile(path, bytes);
    if (path !== out) console.log(path);
  }
}

await run(process.argv.slice(2)).catch((error: Error) => {
  const cause = error instanceof Fault ? `${describe(error)} (${error.code})` : error.message;
  console.error(`scrapline-render: ${cause}${error instanceof Misuse ? "\nSee scrapline-render --help." : ""}`);
  process.exitCode = error instanceof Misuse ? 2 : 1;
});
