import { existsSync, readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { openDocument } from "../engine/play.ts";
import { bring } from "./bring.ts";
import { frameOf, lineOf, type Study } from "./study.ts";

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
  ])("opens as a study, %s", async (_, source) => {
    const { study, view } = await bring(core, source);
    expect(study.lines.map(({ name, frames }) => `${name}:${frames.length}`)).toEqual([":4", ":2", "Spawn first:3"]);
    expect(await tilesOf(study)).toBe("8b 8b2 8r1 8r 8r / 6 6 . 6 6");
    expect(study.pending).toEqual({ frame: frameOf(study), commands: { blue: "MOVE 2 1 0 2 0" } });
    expect(view?.pinned?.turn).toBe(1);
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
    expect(view?.pinned?.turn).toBe(1);
  });

  test("is refused as a link if its game is cut short", async () => {
    await expect(bring(core, link.slice(0, -20))).rejects.toMatchObject({ code: "gameDamaged" });
  });
});
