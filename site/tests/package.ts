import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "./blog.ts";
import { inRepository } from "./files.ts";

const { version } = JSON.parse(readFileSync(inRepository("site/package/public/package.json"), "utf8"));

// Playwright sets it. The commands would inherit it, and warn on standard error if the user has set NO_COLOR.
delete process.env.FORCE_COLOR;

/** An author's empty folder, far from the repository, with `make dist`'s package installed in it. */
export class Project {
  readonly folder = mkdtempSync(join(tmpdir(), "scrapline-package-"));

  constructor() {
    this.write("package.json", '{ "type": "module" }');
    const flags = ["--prefer-offline", "--no-audit", "--no-fund"];
    execFileSync("npm", ["install", ...flags, inRepository(`dist/scrapline-${version}.tgz`)], { cwd: this.folder });
  }

  path = (name: string): string => join(this.folder, name);
  read = (name: string): Buffer => readFileSync(this.path(name));
  write = (name: string, text: string): void => writeFileSync(this.path(name), text);

  run(program: string, words: readonly string[], input = "") {
    return spawnSync(program, words, { cwd: this.folder, input, encoding: "utf8", maxBuffer: 1 << 28 });
  }

  /** The command, as npx finds it. */
  render = (...words: string[]) => this.run(this.path("node_modules/.bin/scrapline-render"), words);

  post = (...words: string[]) => this.run(this.path("node_modules/.bin/scrapline-post"), words);

  /** Runs a module in Node, and returns the JSON that it prints. */
  script(source: string) {
    this.write("script.js", source);
    return JSON.parse(execFileSync("node", ["script.js"], { cwd: this.folder, encoding: "utf8", maxBuffer: 1 << 28 }));
  }
}

export const test = base.extend<object, { project: Project }>({
  project: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern
    async ({}, use) => {
      const project = new Project();
      await use(project);
      rmSync(project.folder, { recursive: true });
    },
    { scope: "worker", timeout: 120_000 },
  ],
});
