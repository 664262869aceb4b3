import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { afterAll, expect, test } from "vitest";
import { loadCore } from "../../../build/node-core.ts";
import { inRepository } from "../../../tests/files.ts";
import { doorEn } from "../../text/door.en.ts";
import { readWork } from "../../work/read.ts";
import { bookmarkletOf, replayIn } from "./bookmarklet.ts";

const core = await loadCore();
const replay = readFileSync(inRepository("testdata/replays/site-shape.json"), "utf8");
const say = doorEn.contest.failures;
const [open, secret, gone, dropped, odd] = [1, 2, 3, 4, 5];
const owner = 77;

const contest = createServer(async (request, response) => {
  const [id, user] = JSON.parse(await text(request));
  const isRight = `${request.method} ${request.url} ${request.headers["content-type"]}`;
  if (isRight !== "POST /services/gameResult/findByGameId application/json") return response.writeHead(404).end();
  if (id === dropped) return request.socket.destroy();
  if (id === odd) return response.end("<html>Back soon</html>");
  if (id === gone) return response.writeHead(422).end('{"code":"NOT_FOUND"}');
  const mayRead = id === open || (user === owner && request.headers.cookie === `user=${owner}`);
  return mayRead ? response.end(replay) : response.writeHead(422).end('{"code":"UNAUTHORIZED"}');
});
await once(contest.listen(0, "127.0.0.1"), "listening");
afterAll(() => void contest.close());

/** Presses the bookmark on a page of the mock, and gives what it says, or the address that it goes to. */
function press(pathname: string, userId?: number): Promise<string> {
  const origin = `http://127.0.0.1:${(contest.address() as AddressInfo).port}`;
  const source = decodeURIComponent(bookmarkletOf("https://scrapline.example/", say).replace("javascript:", ""));
  return new Promise((resolve) => {
    const page = {
      alert: resolve,
      location: Object.defineProperty({ pathname }, "href", { set: resolve }),
      window: { session: userId && { codinGamer: { userId } } },
      fetch: (path: string, init: RequestInit) =>
        fetch(origin + path, { ...init, headers: { ...init.headers, ...(userId && { cookie: `user=${userId}` }) } }),
    };
    new Function(...Object.keys(page), source)(...Object.values(page));
  });
}

test.each([
  [`/replay/${open}`, undefined],
  [`/share-replay/${open}`, 5],
  [`/replay/${secret}`, owner],
])("on %s, as user %s, it opens the game", async (path, user) => {
  const address = await press(path, user);
  expect(address).toMatch(/^https:\/\/scrapline\.example\/#replay=/);
  expect(await readWork(core, replayIn(address) ?? expect.fail())).toEqual(await readWork(core, new Blob([replay])));
});

test.each([
  ["/home", owner, say.noReplay],
  [`/replay/${secret}`, undefined, say.signIn],
  [`/replay/${secret}`, 5, say.notYours],
  [`/replay/${gone}`, owner, say.noGame],
  [`/replay/${odd}`, owner, say.noGame],
  [`/replay/${dropped}`, owner, say.unreachable],
])("on %s, as user %s, it says why not", async (path, user, message) => {
  expect(await press(path, user)).toBe(message);
});

test("an address that is cut short is refused", async () => {
  const address = await press(`/replay/${open}`);
  for (const length of [1000, 1001, 1002, 1003]) {
    await expect(readWork(core, replayIn(address.slice(0, length)) ?? expect.fail())).rejects.toThrow(
      /damaged|cut short/,
    );
  }
});

test.each(["https://www.codingame.com/replay/688123456", "codingame.com/share-replay/688123456"])(
  "%s is answered with the bookmarklet",
  async (address) => {
    await expect(readWork(core, new Blob([address]))).rejects.toThrow(/688123456.*bookmarklet/);
  },
);
