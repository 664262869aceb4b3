import { existsSync, readdirSync, readFileSync } from "node:fs";
import { deflateSync, gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { type Caller, openDocument } from "../engine/play.ts";
import { frameOf, goTo, lineOf, momentBefore, type Study, withDrawing, withOrders, withPlayer } from "../game/study.ts";
import { gameLinkOf, shortLinkOf } from "./link.ts";
import { readWork } from "./read.ts";

const core = await loadCore();
const root = new URL("../../../", import.meta.url);
const stored = (name: string) => readFileSync(new URL(`testdata/stored/${name}`, root), "utf8");
const tilesOf = async (study: Study) =>
  (await core.write(frameOf(study).position, "board", "")).trim().split("\n").slice(-2).join(" / ").replace(/ +/g, " ");

/** The project's samples of a kind, or all of them where the full set is at hand. */
function samples(kind: string): [name: string, file: URL][] {
  const folder = ["../shared/data/", "testdata/"].map((at) => new URL(`${at}${kind}/`, root)).find(existsSync);
  return folder ? readdirSync(folder).flatMap((name) => (name[0] === "." ? [] : [[name, new URL(name, folder)]])) : [];
}
const bring = async (from: Caller, source: string | Blob) =>
  (await readWork(from, typeof source === "string" ? new Blob([source]) : source)).work;
const bringFile = (file: URL) => bring(core, new Blob([readFileSync(file)]));

test("every pasted form gives the clean position, or the line at fault", async () => {
  const clean = frameOf((await bringFile(new URL("testdata/pasted/clean.txt", root))).study).position;
  const refused: Record<string, object> = { "bad-owner.txt": { line: 12 }, "cut-short.txt": { code: "cutShort" } };
  for (const [name, file] of samples("pasted")) {
    if (refused[name]) await expect(bringFile(file), name).rejects.toMatchObject(refused[name]);
    else
      expect(frameOf((await bringFile(file)).study).position, name).toMatchObject({
        tiles: clean.tiles,
        matter: clean.matter,
      });
  }
});

test.each(samples("replays").filter(([name]) => name.endsWith(".stdin.txt.gz")))(
  "a replay gives %s",
  async (_, file) => {
    const { study } = await bringFile(new URL(file.href.replace(".stdin.txt.gz", ".json")));
    const turns = await Promise.all(
      study.lines[0].frames.slice(0, -1).map(({ position }) => core.write(position, "protocol", "")),
    );
    const input = turns.map((text, turn) => (turn === 0 ? text : text.slice(text.indexOf("\n") + 1))).join("");
    expect(input.trim()).toBe(gunzipSync(readFileSync(file)).toString().trim());
  },
);

test("a file past the core's limit is refused unread, in the core's words", async () => {
  const file = new Uint8Array((32 << 20) + 1);
  const refusal = { code: "fileLimit", message: "the file is larger than the limit of 32 MB" };
  await expect(bring({ call: () => expect.fail("it was read") }, new Blob([file]))).rejects.toMatchObject(refusal);
  await expect(openDocument(core, file)).rejects.toMatchObject(refusal);
});

describe("what version 1 stored", () => {
  const file = stored("study-v1.json");
  const utf16 = new Blob([Buffer.from(`\ufeff${file}`, "utf16le")]);

  test.each([
    ["as saved", file],
    ["in a code fence", `My study:\n\`\`\`json\n${JSON.stringify(JSON.parse(file), null, 2)}\n\`\`\``],
    ["in UTF-16", utf16],
    ["gzipped", new Blob([gzipSync(file)])],
  ])("opens as a study, %s", async (_, source) => {
    const { study, view } = await bring(core, source);
    expect(study.lines.map(({ name, frames }) => `${name}:${frames.length}`)).toEqual([":4", ":2", "Spawn first:3"]);
    expect(await tilesOf(study)).toBe("8b 8b2 8r1 8r 8r / 6 6 . 6 6");
    expect([...study.orders]).toEqual([[frameOf(study), { blue: "MOVE 2 1 0 2 0" }]]);
    expect(view.pinned).toMatchObject({ turn: 1 });
  });

  test("is the same line on show to the core's reader of studies", async () => {
    const [{ study }, { game, index }] = [await bring(core, file), await openDocument(core, file)];
    const positions = ({ frames }: Pick<typeof game, "frames">) => frames.map(({ position }) => position);
    expect([positions(game), index]).toEqual([positions(lineOf(study)), study.index]);
  });

  test("is refused as a study if it is cut short, or has an impossible tile", async () => {
    await expect(bring(core, file.slice(0, -40))).rejects.toMatchObject({ code: "studyDamaged" });
    await expect(bring(core, file.replace("1,20,8,", "1,20,800,"))).rejects.toThrow(/800/);
  });

  const link = stored("game-link-v1.txt").trim();

  test.each([
    ["as copied", link],
    ["in Markdown", `See [this game](${link}).`],
    ["in HTML", `<a href="${link.replaceAll("&", "&amp;")}">a game</a>`],
  ])("opens as a link with a whole game, %s", async (_, source) => {
    const { study, view } = await bring(core, source);
    expect(study.lines[0].frames.map(({ commands }) => commands?.blue)).toEqual([
      undefined,
      "MOVE 1 0 0 1 0",
      "SPAWN 1 1 0",
    ]);
    expect(await tilesOf(study)).toBe("8b 8b2 8r1 8r 8r / 6 6 . 6 6");
    expect(view.pinned).toMatchObject({ turn: 1 });
  });

  test("opens as a link's board, with a warning, if its game is cut short", async () => {
    const { work, warnings } = await readWork(core, new Blob([link.slice(0, -20)]));
    expect([await tilesOf(work.study), warnings]).toMatchObject([
      "8b 8b2 8r1 8r 8r / 6 6 . 6 6",
      [{ code: "gameDamaged" }],
    ]);
  });

  test("is refused as a link whose game would fill the memory", async () => {
    const bomb = deflateSync(Buffer.alloc(50 << 20, " "))
      .toString("base64")
      .replace(/=/g, "")
      .replace(/[Z+/]/g, (sign) => `Z${"Z+/".indexOf(sign)}`);
    await expect(bring(core, link.replace(/game=.*/, `game=${bomb}`))).rejects.toMatchObject({ code: "gameLimit" });
  });

  test("goes into a link again with the orders of every turn and the players", async () => {
    const first = await bring(core, link);
    const ordered = withOrders(
      goTo(withOrders(first.study, "blue", "SPAWN 1 1 0;MESSAGE a&game=b#c"), 0),
      "red",
      "WAIT",
    );
    const work = { ...first, mode: "play" as const, study: withPlayer(ordered, "red", "mcts") };
    const again = await bring(core, await gameLinkOf(core, work, "https://example.com/"));
    expect(again).toEqual({ ...work, study: { ...work.study, lastEdit: undefined } });
    const board = await bring(core, await shortLinkOf(core, work, "https://example.com/"));
    expect([board.mode, board.study.players, [...board.study.orders.values()]]).toEqual([
      "play",
      { blue: "person", red: "mcts" },
      [{ red: "WAIT" }],
    ]);
  });
});

test("a replay opens on its orders, with both sides as recorded, from the side that the arena saved it for", async () => {
  const { study, view } = await bring(core, new File([stored("arena-game-v1.json")], "seed2-red.json"));
  expect([study.players, view.layers, view.side]).toEqual([{ blue: "recorded", red: "recorded" }, [], "red"]);
});

test("a seed goes on against the last opponent", async () => {
  const last = await bring(core, "25");
  const { work } = await readWork(core, new Blob(["60"]), { ...last, study: withPlayer(last.study, "red", "best") });
  expect(work.study.players).toEqual({ blue: "person", red: "best" });
});

test("the 401st mark of a link is named as past the limit", async () => {
  const { work, warnings } = await readWork(
    core,
    new Blob([`https://example.com/?seed=25&marks=${"highlight+1,1%3B".repeat(401)}`]),
  );
  expect([work.view.marks.length, warnings]).toMatchObject([400, [{ code: "marksLimit" }]]);
});

test.each([
  ["marks=circle+1,1", "marks"],
  ["marks=highlight+30,1", "marks"],
  ["crop=4,0", "crop"],
  ["layers=points,green", "layers"],
  ["side=green", "side"],
  ["tile=40,0", "tile"],
])("a link with %s says so", async (keys, name) => {
  const { warnings } = await readWork(core, new Blob([`https://example.com/?seed=25&${keys}`]));
  expect(warnings).toMatchObject([{ code: "badAttribute", args: { name } }]);
});

test("a link of what changed has the board and the orders as they were", async () => {
  const first = await bring(core, stored("game-link-v1.txt"));
  const view = { ...first.view, layers: ["changes"] };
  const { position } = frameOf(first.study);
  const drawn = withDrawing(first.study, { ...position, matter: { blue: 99, red: 0 } });
  for (const study of [first.study, drawn, withOrders(first.study, "blue", "SPAWN 1 0 0")]) {
    for (const linkOf of [gameLinkOf, shortLinkOf]) {
      const again = (await bring(core, await linkOf(core, { ...first, study, view }, "https://example.com/"))).study;
      expect(momentBefore(again)?.position).toEqual(momentBefore(study)?.position);
      expect(momentBefore(again)?.position === frameOf(again).position).toBe(
        momentBefore(study)?.position === frameOf(study).position,
      );
    }
  }
  expect(await gameLinkOf(core, { ...first, study: drawn }, "")).not.toContain("was=");
});
