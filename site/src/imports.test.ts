import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

/** A folder imports only from those before it. docs/architecture.md has the same order. */
const order =
  "game engine sandbox text board address work ui play tools export embed share lessons lab mybot playground workshop".split(
    " ",
  );

const root = fileURLToPath(new URL(".", import.meta.url));
const folderOf = (path: string) => path.split(sep)[0] ?? "";

test("imports run one way", () => {
  const sources = readdirSync(root, { recursive: true, encoding: "utf8" }).filter(
    (path) => path.includes(sep) && /(?<!\.test)\.tsx?$/.test(path),
  );
  expect([...new Set(sources.map(folderOf))].sort()).toEqual(order.toSorted());
  const backwards = sources.flatMap((source) =>
    [...readFileSync(join(root, source), "utf8").matchAll(/(?:from |import |import\()"(\.[^"]+)"/g)]
      .map(([, path = ""]) => join(source, "..", path))
      .filter((target) => !order.slice(0, order.indexOf(folderOf(source)) + 1).includes(folderOf(target)))
      .map((target) => `${source} imports ${target}`),
  );
  expect(backwards).toEqual([]);
});
