import { describe, expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { resolveTurn } from "../engine/play.ts";
import { bySide, gameFrom } from "../game/game.ts";
import { fieldsOf } from "../game/packed.ts";
import {
  commandsOf,
  frameOf,
  goTo,
  lineOf,
  partingTurn,
  renamed,
  type Study,
  studyOf,
  withDrawing,
  withOrders,
  withoutLine,
  withRetry,
  withTurn,
} from "../game/study.ts";
import { startsOf } from "../play/playout.ts";
import { type Standing, swingsOf } from "../play/trend.ts";
import { packWork, unpackWork } from "./file.ts";
import { workOf } from "./work.ts";

const core = await loadCore();
const board = async (text: string) => (await core.read(text)).position;

async function play(study: Study, ...lines: string[]): Promise<Study> {
  let now = study;
  for (const blue of lines)
    now = withTurn(now, (await resolveTurn(core, frameOf(now).position, { blue, red: "WAIT" })).frame);
  return now;
}

const lengths = ({ lines }: Study) => lines.map(({ frames }) => frames.length);
const lone = studyOf(gameFrom(await board("8b1 8 8 8 8 8r1")));
const game = await play(lone, "MOVE 1 0 0 1 0", "MOVE 1 1 0 2 0", "WAIT");
const branched = await play(goTo(game, 1), "SPAWN 1 1 0");
const drawing = await board("turn 2\n8b 8b5 8 8 8 8r1");

describe("a second try", () => {
  const recorded = goTo(game, 1);
  const tried = withOrders(withRetry(recorded, "blue"), "blue", "SPAWN 1 1 0");

  test("has orders of its own, which are not stored", () => {
    expect(commandsOf(withRetry(recorded, "blue")).blue).toBe("");
    expect(commandsOf(tried).blue).toBe("SPAWN 1 1 0");
    expect(packWork(workOf(tried))).toEqual(packWork(workOf(recorded)));
  });

  test("leaves the record as it was, however it ends", async () => {
    const endings = [withRetry(tried, null), goTo(goTo(tried, 2), 1), goTo(await play(tried, "SPAWN 1 1 0"), 1, 0)];
    for (const after of endings) expect(commandsOf(withOrders(after, "red", "")).blue).toBe("MOVE 1 1 0 2 0");
  });
});

describe("a study", () => {
  test("branches on other orders, and keeps the original", () => {
    expect(lengths(branched)).toEqual([4, 3]);
    expect(branched.lines[0]).toBe(game.lines[0]);
    expect([branched.line, branched.index, partingTurn(lineOf(branched))]).toEqual([1, 2, 2]);
  });

  test("goes to the line that has those orders already", async () => {
    const again = await play(goTo(branched, 1), " MOVE 1 1 0 2 0;WAIT;");
    expect([lengths(again), again.line, again.index]).toEqual([[4, 3], 0, 2]);
  });

  test("branches once for any number of strokes on a turn, and not at all on a lone board", async () => {
    const twice = withDrawing(withDrawing(goTo(game, 1), await board("turn 2\n8b1 8r1")), drawing);
    expect([lengths(twice), partingTurn(lineOf(twice))]).toEqual([[4, 2], 2]);
    expect(frameOf(twice).position).toBe(drawing);
    expect(lengths(withDrawing(lone, drawing))).toEqual([1]);
  });

  test("keeps a variation whole when its parent is deleted, and keeps its last line", () => {
    const orphan = withoutLine(branched, 0);
    expect(orphan.lines).toEqual([{ ...branched.lines[1], parent: undefined, shared: 0 }]);
    expect(withoutLine(orphan, 1)).toBe(orphan);
    expect(withoutLine(branched, 1).line).toBe(0);
  });

  test("is played out from where both lines are, once they have parted", async () => {
    const turns = ({ lines }: Study, index: number) =>
      startsOf([lines[0], lines[1] ?? lines[0]], index).map(({ position }) => position.turn);
    const longer = await play(branched, "WAIT", "WAIT");
    expect([0, 2, 3, 4].map((index) => turns(longer, index).join())).toEqual(["3,3", "3,3", "4,4", "4,4"]);
    expect(turns(await play(branched, "nonsense"), 3)).toEqual([3, 3]);
  });

  test("plays two variations out each from after its own change, even once the original is deleted", async () => {
    const two = await play(goTo(await play(goTo(game, 0), "WAIT"), 2, 0), "SPAWN 1 2 0");
    for (const study of [two, unpackWork(JSON.parse(JSON.stringify(packWork(workOf(withoutLine(two, 0)))))).study]) {
      const [early, late] = [lineOf(study, 1), lineOf(study, 2)];
      for (const index of [0, 1, 3]) expect(startsOf([early, late], index)).toEqual([early.frames[1], late.frames[3]]);
      expect([early, late].map(partingTurn)).toEqual([1, 3]);
    }
  });

  test("keeps the orders of every turn, until that turn is played", async () => {
    const ordered = withOrders(goTo(withOrders(goTo(game, 1), "blue", "SPAWN 1 1 0"), 2), "red", "SPAWN 1 5 0");
    const later = await play(ordered, "BUILD 0 0");
    expect([1, 2].map((index) => commandsOf(goTo(later, index, 0)))).toEqual([
      { blue: "SPAWN 1 1 0", red: "" },
      { blue: "WAIT", red: "WAIT" },
    ]);
  });
});

describe("a study's file", async () => {
  const named = renamed(withDrawing(goTo(branched, 1), drawing), 1, " <b>守り</b> ");
  const study = withOrders(goTo(withOrders(named, "red", "MOVE 1 5 0"), 0), "blue", "");
  const saved = JSON.stringify(packWork(workOf(study)));
  const open = (text: string) => unpackWork(fieldsOf(JSON.parse(text)));

  test("gives back all that was saved", () => {
    const opened = open(saved);
    expect(opened).toEqual(workOf({ ...study, lastEdit: undefined }));
    expect(opened.study.lines[1]?.frames[1]).toBe(opened.study.lines[0].frames[1]);
  });

  test.each([
    ['"scraplineStudy":1', '"scraplineStudy":2', "studyVersion"],
    ['"shared":2', '"shared":9', "studyDamaged"],
    ['"parent":0', '"parent":7', "studyDamaged"],
    ['"number":1', '"number":0', "studyDamaged"],
    ['"changes":[', '"changes":[900,1,', "studyDamaged"],
    ['"position":[6', '"position":[7', "studyDamaged"],
  ])("with %s made %s is refused", (good, bad, code) => {
    expect(() => open(saved.replace(good, bad))).toThrow(expect.objectContaining({ code }));
  });
});

test("the largest swings are marked, but not two side by side, nor small ones", () => {
  const leads = [0, 1, 10, 18, 18, 18, 13, 13, 13, 13, 13, 13, 15];
  const none = bySide(() => 0);
  const standings = leads.map(
    (blue): Standing => ({ tiles: none, robots: none, matter: none, predicted: { blue, red: 0 } }),
  );
  expect(swingsOf(standings)).toEqual([
    { index: 1, change: 9 },
    { index: 5, change: -5 },
  ]);
});
