import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { deflateSync } from "node:zlib";
import { test as base } from "./blog.ts";
import { inRepository } from "./files.ts";

// The Cloudflare Worker as `make worker` leaves it, in workerd, whose configuration gives it no network.

export const folder = inRepository("dist/worker/");

/** A link whose game is any text, packed as the page packs one. */
export function linkWithGame(text: string): string {
  const base64 = deflateSync(text).toString("base64").replaceAll("=", "");
  return `#v=1&board=fcuk1fdKLAaTbtaNcUAMXA&game=${base64.replace(/[Z+/]/g, (sign) => `Z${"Z+/".indexOf(sign)}`)}`;
}

export const test = base.extend<object, { origin: string }>({
  origin: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern
    async ({}, use) => {
      const flags = ["serve", "workerd.capnp", "--socket-addr", "http=127.0.0.1:0", "--control-fd", "3"];
      const program = inRepository("site/node_modules/.bin/workerd");
      const workerd = spawn(program, flags, { cwd: folder, stdio: ["ignore", "inherit", "inherit", "pipe"] });
      const [line] = await once(createInterface(workerd.stdio[3] as Readable), "line");
      await use(`http://127.0.0.1:${JSON.parse(line).port}`);
      workerd.kill();
    },
    { scope: "worker" },
  ],
});
