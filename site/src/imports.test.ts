import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

/** A folder imports only from those before it. docs/architecture.md has the same order. */
const order =
  "game engine sandbox text view board layers keys address work ui play tools exercise export embed share lessons lab practice mybot playground workshop".split(
    " ",
  );

const root = fileURLToPath(new URL(".", import.meta.url));
const folderOf = (path: string) => path.split(sep)[0] ?? "";

const sources = readdirSync(root, { recursive: true, encoding: "utf8" }).filter(
  (path) => path.includes(sep) && !path.includes("generated") && /(?<!\.test)\.tsx?$/.test(path),
);

test("no exported name is declared twice", () => {
  const declaration = /^export (?:abstract |async )?(?:const|function|class|interface|type) (\w+)/gm;
  const homes = new Map<string, string[]>();
  for (const source of sources) {
    const names = Array.from(readFileSync(join(root, source), "utf8").matchAll(declaration), ([, name = ""]) => name);
    for (const name of names) homes.set(name, [...(homes.get(name) ?? []), source]);
  }
  expect([...homes].filter(([, files]) => files.length > 1).map((entry) => entry.join(": "))).toEqual([]);
});

test("imports run one way", () => {
  expect([...new Set(sources.map(folderOf))].sort()).toEqual(order.toSorted());
  const backwards = sources.flatMap((source) =>
    [...readFileSync(join(root, source), "utf8").matchAll(/(?:from |import |import\()"(\.[^"]+)"/g)]
      .map(([, path = ""]) => join(source, "..", path))
      .filter((target) => !order.slice(0, order.indexOf(folderOf(source)) + 1).includes(folderOf(target)))
      .map((target) => `${source} imports ${target}`),
  );
  expect(backwards).toEqual([]);
});
