import { expect } from "@playwright/test";
import { testdata } from "./playground.ts";
import { quantile } from "./timing.ts";
import { linkWithGame, test } from "./workerd.ts";

const rounds = 30;

/** Requests go one at a time over loopback, so that the wait is nearly all the Worker's CPU time. */
async function time(url: string, init?: RequestInit): Promise<number> {
  const start = performance.now();
  const reply = await fetch(url, init);
  await reply.arrayBuffer();
  const took = performance.now() - start;
  expect(reply.status).toBe(200);
  return took;
}

test("the Worker's requests", async ({ origin }) => {
  const posting = (path: string) => ({ method: "POST", body: new Uint8Array(testdata(path)) });
  const requests: Record<string, [string, RequestInit?]> = {
    "figure of seed 25": ["/figure.svg?seed=25"],
    "the same with the bot's layer": ["/figure.svg?seed=25&layers=bot"],
    "analysis of the checkerboard": ["/analyze", posting("referee/checkerboard.txt")],
    "analysis of a replay": ["/analyze", posting("replays/site-shape.json")],
  };
  await time(`${origin}/embed.html`);
  console.log(`first figure, which starts Go: ${(await time(`${origin}/figure.svg?seed=25`)).toFixed(1)} ms`);
  for (const [name, [path, init]] of Object.entries(requests)) {
    const times: number[] = [];
    for (let i = 0; i < rounds; i++) times.push(await time(origin + path, init));
    console.log(`${name}: median ${quantile(times, 0.5).toFixed(1)} ms`);
  }
});

test("the Worker's heaviest bodies, at a tenth of its limit and at the limit", async ({ origin }) => {
  const filled = (piece: string) => (size: number) => piece.repeat(size / piece.length);
  const bodies: Record<string, (size: number) => string> = {
    seedseed: filled("seed"),
    "bare numbers": filled("12 345 6 78 9 10 11 12\n"),
    "escaped lines": filled("1\\n"),
    "lines with tags": filled("a: b: c: d: e: f: g: 1\n"),
    "a game that unpacks to 500 times its link": (size) => linkWithGame(filled(" ")(size * 500)),
    "a game of nested JSON": (size) => linkWithGame(filled("[")(size * 4)),
  };
  await time(`${origin}/figure.svg?seed=25`);
  for (const [name, fill] of Object.entries(bodies)) {
    for (const size of [100_000, 1_000_000]) {
      const body = fill(size);
      const start = performance.now();
      const reply = await fetch(`${origin}/analyze`, { method: "POST", body });
      await reply.arrayBuffer();
      console.log(`${name}, ${body.length} bytes: ${reply.status} in ${(performance.now() - start).toFixed(0)} ms`);
      expect(reply.status).toBeLessThan(500);
    }
  }
});
