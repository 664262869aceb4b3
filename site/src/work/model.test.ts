import fc from "fast-check";
import { expect, test } from "vitest";
import { bareTile, withTile, xyOf } from "../game/position.ts";
import { frameOf, goTo, lineOf, renamed, withDrawing, withOrders, withTurn } from "../game/study.ts";
import { packBackup, unpackBackup } from "./backup.ts";
import type { Version } from "./store.ts";
import { blankWork, TestBrowser, type TestTab } from "./test-browser.ts";
import { inStudy, inView, type Work } from "./work.ts";

// Every edit leaves a number of its own in its work. The model is the set of numbers that were not undone or deleted.

const edits: Record<string, (n: number) => (work: Work) => Work> = {
  draw: (n) =>
    inStudy((study) => {
      const { position } = frameOf(study);
      return withDrawing(study, withTile(position, xyOf(position, n), bareTile(99)));
    }),
  mark: (n) => (work) =>
    inView({ marks: [...work.view.marks, { kind: "label", at: [0, 0], colour: "ink", text: `#${n}` }] })(work),
  order: (n) => inStudy((study) => withOrders(study, "blue", `${study.orders.get(frameOf(study))?.blue ?? ""}#${n}`)),
  play: (n) =>
    inStudy((study) => {
      const frame = frameOf(study);
      return withTurn(study, {
        position: frame.position,
        commands: { blue: study.orders.get(frame)?.blue ?? "", red: `#${n}` },
      });
    }),
  name: (n) => inStudy((study) => renamed(study, study.line, `${lineOf(study).name}#${n}`)),
};

function numbersIn({ study, view }: Work): Set<number> {
  const frames = study.lines.flatMap((line) => line.frames);
  const texts = [
    view.marks,
    [...study.orders.values()],
    study.lines.map(({ name }) => name),
    frames.map(({ commands }) => commands),
  ];
  return new Set([
    ...[...JSON.stringify(texts).matchAll(/#(\d+)/g)].map(([, n]) => Number(n)),
    ...frames.flatMap(({ position }) => position.tiles.flatMap(({ scrap }, n) => (scrap === 99 ? [n] : []))),
  ]);
}

class User {
  readonly browser = new TestBrowser();
  tabs = [this.browser.load()];
  readonly wanted = new Set<number>();
  #made = 0;
  /** The edits that each work in a tab's memory should undo next, and redo. */
  readonly #stacks = new Map<unknown, { done: number[]; undone: number[] }>();
  #deleted: { version: Version; wanted: number[] } | null = null;
  #backup: { text: string; wanted: number[] } | null = null;

  #stackOf({ tab }: TestTab) {
    const stack = this.#stacks.get(tab.shown.value) ?? { done: [], undone: [] };
    this.#stacks.set(tab.shown.value, stack);
    return stack;
  }

  /** Undo and redo change exactly the edit that is next, and with none they leave the work as it is. */
  #travel(at: TestTab, way: "undo" | "redo"): void {
    const [{ done, undone }, open] = [this.#stackOf(at), at.tab.shown.value];
    const goesForward = way === "redo" && at.tab.canRedo.value && undone.length === 0;
    const numbers = numbersIn(at.tab.work.value);
    at.tab[way]();
    const n = (way === "undo" ? done : undone).pop();
    const after = open && numbersIn(open.version.value.work);
    if (n !== undefined && !goesForward) {
      if (way === "redo" && !after?.has(n)) return void undone.push(n);
      (way === "undo" ? undone : done).push(n);
      for (const set of [numbers, this.wanted]) set[way === "undo" ? "delete" : "add"](n);
    }
    expect(after).toEqual(numbers);
  }

  #replace(at: TestTab, next: () => TestTab[]): void {
    if (!at.close()) return;
    this.tabs = this.tabs.flatMap((tab) => (tab === at ? next() : tab));
    if (this.tabs.length === 0) this.tabs.push(this.browser.load());
  }

  readonly acts: Record<string, (at: TestTab, pick: number) => unknown> = {
    ...Object.fromEntries(
      Object.entries(edits).map(([name, edit]) => [
        name,
        (at: TestTab) => {
          const n = this.#made++;
          at.tab.change(edit(n));
          this.wanted.add(n);
          Object.assign(this.#stackOf(at), { undone: [] }).done.push(n);
        },
      ]),
    ),
    look: ({ tab }, pick) =>
      tab.change(inStudy((study) => goTo(study, pick % 3, study.lines[pick % study.lines.length]?.number))),
    undo: (at) => this.#travel(at, "undo"),
    redo: (at) => this.#travel(at, "redo"),
    // A file, a seed and a new map differ only in how they are read.
    open: ({ tab }) => tab.begin(async () => ({ work: blankWork() })),
    openBadFile: ({ tab }) => tab.begin(() => Promise.reject(new Error("unreadable"))),
    link: (at) => at.followLink(),
    back: (at) => at.go(-1),
    forward: (at) => at.go(1),
    reload: (at) => this.#replace(at, () => [this.browser.load(at.visits)]),
    close: (at) => this.#replace(at, () => []),
    newTab: () => this.tabs.push(this.browser.load()),
    duplicateTab: (at) => this.tabs.push(this.browser.load(structuredClone(at.visits))),
    fillStore: (_, pick) => Object.assign(this.browser.full, { store: true, local: pick % 2 === 0 }),
    freeStore: () => Object.assign(this.browser.full, { store: false, local: false }),
    myWork: async ({ tab, library }, pick) => tab.resume((await this.#entry(library, pick)) ?? ""),
    rename: async ({ library }, pick) => library.rename((await this.#entry(library, pick)) ?? "", `name ${pick}`),
    delete: async ({ tab, library }, pick) => {
      const version = await tab.remove((await this.#entry(library, pick)) ?? "");
      this.#deleted = version && { version, wanted: [...numbersIn(version.work)].filter((n) => this.wanted.delete(n)) };
    },
    undelete: async ({ library }) => {
      await library.restore(this.#deleted ? [this.#deleted.version] : []);
      for (const n of this.#deleted?.wanted ?? []) this.wanted.add(n);
    },
    download: async ({ library }) => {
      const versions = await library.backup();
      this.#backup = { text: packBackup(versions), wanted: versions.flatMap(({ work }) => [...numbersIn(work)]) };
    },
    bringBack: async ({ library }) => {
      await library.restore(this.#backup ? unpackBackup(JSON.parse(this.#backup.text)) : []);
      const stillMade = (n: number) => ![...this.#stacks.values()].some(({ done }) => done.includes(n));
      for (const n of this.#backup?.wanted.filter(stillMade) ?? []) this.wanted.add(n);
    },
  };

  async #entry(library: TestTab["library"], pick: number): Promise<string | undefined> {
    const entries = await library.list();
    return entries[pick % entries.length]?.id;
  }

  /** The edits that neither a new tab's My work nor an open tab's would lead to. */
  async lost(): Promise<number[]> {
    const missingFrom = (numbers: number[], works: Work[]) =>
      numbers.filter((n) => !works.some((work) => numbersIn(work).has(n)));
    let lost = missingFrom([...this.wanted], await this.browser.works());
    for (const { library } of this.tabs) {
      if (lost.length > 0)
        lost = missingFrom(
          lost,
          (await library.backup()).map(({ work }) => work),
        );
    }
    return lost;
  }
}

const names = [...Object.keys(new User().acts), ...Object.keys(edits), "undo", "reload"];
/** What a user can do before the page has saved what they did just before. */
const hasty = [...Object.keys(edits), "look", "reload", "close", "open", "link", "back"];
const step = fc.record({
  tab: fc.nat(2),
  pick: fc.nat(5),
  act: fc.constantFrom(...names),
  atOnce: fc.option(fc.constantFrom(...hasty), { freq: 2 }),
  ticks: fc.nat(4),
});

test("after any step, every edit that was not undone or deleted can be reached", { timeout: 3_600_000 }, async () => {
  const run = fc.asyncProperty(fc.array(step, { maxLength: 35, size: "max" }), async (steps) => {
    const user = new User();
    for (const { tab, pick, act, atOnce, ticks } of steps) {
      await Promise.all(user.tabs.map((each) => each.settled()));
      const at = user.tabs[tab % user.tabs.length] ?? expect.fail();
      await user.acts[act]?.(at, pick);
      if (atOnce && (act in edits || act === "look")) {
        for (let i = 0; i < ticks; i++) await new Promise((done) => setImmediate(done));
        await user.acts[atOnce]?.(at, pick);
      }
      await Promise.all(user.tabs.map((each) => each.settled()));
      expect(await user.lost()).toEqual([]);
    }
  });
  await fc.assert(run, { seed: Number(process.env.RANDOM_SEED ?? 1), numRuns: Number(process.env.RANDOM_RUNS ?? 150) });
});
