import { computed, signal } from "@preact/signals";
import { describe, expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { gameFrom } from "../game/game.ts";
import type { Position, XY } from "../game/position.ts";
import { studyOf } from "../game/study.ts";
import { changed, historyOf, undone } from "../work/history.ts";
import { workOf } from "../work/work.ts";
import { type Brush, carry, defaultBrush, paint, resize, type Symmetry } from "./brush.ts";
import { createDrawing } from "./drawing.ts";

const core = await loadCore();

/** Boards are board text, with a slash between rows. Writing one also has the core check that it is possible. */
const board = async (rows: string) => (await core.read(`matter 10 10\n${rows.replaceAll("/", "\n")}`)).position;
const rowsOf = async (position: Position) =>
  (await core.write(position, "board", "")).trim().split("\n").slice(1).join(" / ").replace(/ +/g, " ");
const along = (...xs: number[]) => xs.map((x): XY => [x, 0]);

describe("paint", () => {
  const every = ". 6 6b 6b2 6r2 6b* 6r*";
  test.each<[Partial<Brush>, string]>([
    [{ tool: "robots" }, "8b1 6b1 6b1 6b3 6b1 6b1 6b1"],
    [{ tool: "robots", side: "red", robots: 9999 }, "8r9999 6r9999 6r9999 6r9999 6r9999 6r9999 6r9999"],
    [{ tool: "recycler" }, "8b* 6b* 6b* 6b* 6b* 6b* 6b*"],
    [{ tool: "owner", side: "red" }, "8r 6r 6r 6r2 6r2 6r* 6r*"],
    [{ tool: "scrap", scrap: 3 }, "3 3 3b 3b2 3r2 3b* 3r*"],
    [{ tool: "grass" }, ". . . . . . ."],
    [{ tool: "erase", scrap: 3 }, "8 6 6 6 6 6 6"],
  ])("%o on every kind of tile", async (brush, want) => {
    const painted = paint(await board(every), along(0, 1, 2, 3, 4, 5, 6), { ...defaultBrush, ...brush });
    expect(await rowsOf(painted)).toBe(want);
  });

  test("a stroke that crosses itself, the middle and its twin paints each tile once", async () => {
    const brush: Brush = { ...defaultBrush, tool: "robots", symmetry: "mirror" };
    expect(await rowsOf(paint(await board("8 8 8 8 8"), along(1, 0, 1, 2, 3), brush))).toBe("8b1 8b1 8b1 8r1 8r1");
  });
});

test.each<[string, string, number[], Symmetry, string]>([
  ["a lone tile is given up", "4b2 6 7", [0, 1, 2], "none", "4 6 7b2"],
  ["a tile in a territory is not", "4b 5b* 6r", [1, 2], "none", "4b 5b 6b*"],
  ["robots join their own side's", "4b2 6b1", [0, 1], "none", "4b 6b3"],
  ["a piece stops short of grass and of the foe", "4b2 6 . 7r1", [0, 1, 2, 3], "none", "4 6b2 . 7r1"],
  ["a stack stays within the limit", "4b2 6b9999", [0, 1], "none", "4b2 6b9999"],
  ["coming back changes nothing", "4b2 6 7", [0, 1, 0], "none", "4b2 6 7"],
  ["the twin moves too", "4b1 6 7 6 4r1", [0, 1], "mirror", "4 6b1 7 6r1 4"],
  ["crossing onto the twin's way leaves it", "4b1 6 4r1", [0, 1], "mirror", "4 6b1 4r1"],
  ["another kind of piece is no twin", "4b1 6 7 6 4r*", [0, 1], "mirror", "4 6b1 7 6 4r*"],
])("carry: %s", async (_, from, xs, symmetry, want) => {
  expect(await rowsOf(carry(await board(from), along(...xs), symmetry))).toBe(want);
});

test("resize keeps the top left", async () => {
  expect(await rowsOf(resize(await board("1b1 2 3 / 4 . 6"), { width: 2, height: 3 }))).toBe("1b1 2 / 4 . / 8 8");
});

async function drawingOn(rows: string) {
  const history = signal(historyOf(workOf(studyOf(gameFrom(await board(rows))))));
  const drawing = createDrawing(
    {
      work: computed(() => history.value.present),
      change(update) {
        history.value = changed(history.value, update(history.value.present));
      },
    },
    () => {},
  );
  return { history, drawing, ...drawing.gestures };
}

test("a stroke that changes nothing is no step, and an undo in mid-stroke ends the stroke", async () => {
  const { history, drawing, begin, extend, end } = await drawingOn(". 8 8 8");
  drawing.setBrush({ tool: "grass" });
  for (const x of [0, 3]) {
    begin([x, 0]);
    end();
  }
  expect(history.value.past).toHaveLength(1);
  begin([1, 0]);
  history.value = undone(history.value);
  extend([2, 0]);
  end();
  expect(await rowsOf(drawing.position.value)).toBe(". 8 8 8");
});

test("a piece that is let go off the board stays where it was, but paint counts", async () => {
  const { drawing, begin, extend, end } = await drawingOn("8b1 8 8");
  for (const [tool, from] of [
    ["move", 0],
    ["grass", 1],
  ] as const) {
    drawing.setBrush({ tool });
    begin([from, 0]);
    extend([2, 0]);
    end(true);
  }
  expect(await rowsOf(drawing.position.value)).toBe("8b1 . .");
});

test("a board that is cropped and grown again is whole, and grows by the usual scrap", async () => {
  const { drawing } = await drawingOn("1b1 2 3r1");
  drawing.setBrush({ scrap: 4 });
  for (const width of [2, 1, 4]) drawing.resize({ width });
  expect(await rowsOf(drawing.position.value)).toBe("1b1 2 3r1 8");
});
