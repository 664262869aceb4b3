import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { packBackup } from "./backup.ts";
import { mergedAchievements } from "./progress.ts";
import { readBackup } from "./read-backup.ts";

const core = await loadCore();
const stored = (name: string) => readFileSync(new URL(`../../../testdata/stored/${name}`, import.meta.url), "utf8");
const clean = stored("works-v1.json");
const read = (content: string | Uint8Array) => readBackup(core, new Blob([Buffer.from(content)]));
const reordered = JSON.stringify({ works: JSON.parse(clean).works, scraplineWorks: 1 }, null, 2);

const forms = {
  gzipped: gzipSync(clean),
  reordered,
  "reordered and gzipped": gzipSync(reordered),
  "with a byte order mark and CRLF": `\ufeff\r\n${reordered.replaceAll("\n", "\r\n")}`,
  "in UTF-16": Buffer.from(`\ufeff${clean}`, "utf16le"),
};

test.each(Object.entries(forms))("a backup %s gives the same works", async (_, content) => {
  expect(packBackup((await read(content))?.versions ?? [])).toBe(clean);
});

test("a stored backup keeps the time of a work's name", async () => {
  const named = stored("works-named-v1.json");
  expect(packBackup((await read(named))?.versions ?? [])).toBe(named);
});

test("a stored backup keeps its progress, which merges with what is there", async () => {
  const file = stored("works-progress-v1.json");
  const { versions, progress } = (await read(file)) ?? expect.fail();
  expect(packBackup(versions, progress)).toBe(file);
  expect(mergedAchievements(progress, { lessons: ["game", "late"], level: 1, botLevel: 4 })).toEqual({
    ...{ lessons: ["game", "chains", "late"], puzzles: ["1a2b3c"] },
    ...{ level: 3, botLevel: 4 },
  });
});

test("other files are left to the core, even if they speak of backups", async () => {
  const study = JSON.stringify({ ...JSON.parse(stored("study-v1.json")), name: '"scraplineWorks": 1' });
  for (const content of ["", "8b1 8r1", study, gzipSync(study)]) expect(await read(content)).toBeNull();
});

test("a backup that is cut short is damaged", async () => {
  await expect(read(clean.slice(0, -20))).rejects.toThrow("damaged");
});

test("a work that would not open is refused, by the limit that it breaks", async () => {
  const file = JSON.parse(clean);
  file.works[0].lines[0].frames[0].position[6] = 500;
  await expect(read(JSON.stringify(file))).rejects.toThrow(/scrap.*99/);
});

test("too many positions are refused before any is parsed", async () => {
  const text = `{"works":[{"lines":[{"frames":[${'{"changes":[]},'.repeat(600_000)}{}]}]}],"scraplineWorks":1}`;
  const parse = vi.spyOn(JSON, "parse");
  await expect(read(gzipSync(text))).rejects.toThrow("limit of 500000 positions");
  expect(parse).not.toHaveBeenCalled();
  parse.mockRestore();
});
